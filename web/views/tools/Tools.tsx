// The three tools for someone whose own program disagrees. One is open at a time.
import { type ComponentChildren, createRef } from "preact";
import type { Solution } from "../../engine/index.ts";
import { realPrices } from "../../state/results.ts";
import { openTool, type ToolName } from "../../state/tools.ts";
import { Check } from "./Check.tsx";
import { TestProgram } from "./TestProgram.tsx";
import { Why } from "./Why.tsx";
import "./Tools.css";

interface ToolProps {
  id: ToolName;
  title: string;
  children: ComponentChildren;
}

function Tool({ id, title, children }: ToolProps) {
  const open = openTool.value === id;
  const toggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    if (currentTarget.open) openTool.value = id;
    else if (openTool.value === id) openTool.value = undefined;
  };
  return (
    <details open={open} onToggle={toggle}>
      <summary>{title}</summary>
      {open && <div class="body">{children}</div>}
    </details>
  );
}

const tools = createRef<HTMLDivElement>();

export function showTools(): void {
  tools.current?.querySelector("summary")?.focus();
  tools.current?.scrollIntoView();
}

export function Tools({ solution }: { solution: Solution | undefined }) {
  // No program is written for real prices.
  const puzzle = !realPrices.value;
  return (
    <div class="tools screen-only" ref={tools}>
      <h2>{puzzle ? "Does your program disagree?" : "Do you have a plan of your own?"}</h2>
      <div class="card">
        {puzzle && (
          <Tool id="why" title="Explain my answer">
            <Why solution={solution} />
          </Tool>
        )}
        <Tool id="check" title="Check my plan">
          <Check solution={solution} />
        </Tool>
        {(puzzle || openTool.value === "test") && (
          <Tool id="test" title="Test my program">
            <TestProgram />
          </Tool>
        )}
      </div>
    </div>
  );
}
