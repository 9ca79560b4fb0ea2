// The three tools for someone whose own program disagrees. One is open at a time.
import type { ComponentChildren } from "preact";
import type { Success } from "../../../wasm/js/index.ts";
import { tool } from "../../state/timeline.ts";
import { Check } from "./Check.tsx";
import { Pack } from "./Pack.tsx";
import { Why } from "./Why.tsx";

function Tool({
  id,
  title,
  children,
}: {
  id: NonNullable<typeof tool.value>;
  title: string;
  children: ComponentChildren;
}) {
  const open = tool.value === id;
  const toggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    if (currentTarget.open) tool.value = id;
    else if (tool.value === id) tool.value = undefined;
  };
  return (
    <details open={open} onToggle={toggle}>
      <summary>{title}</summary>
      {open && <div class="body">{children}</div>}
    </details>
  );
}

export function Tools({ report }: { report: Success | undefined }) {
  return (
    <div class="tools">
      <h2>Does your program disagree?</h2>
      <div class="card">
        <Tool id="why" title="Explain my answer">
          <Why solvable={!!report} />
        </Tool>
        <Tool id="check" title="Check my plan">
          <Check report={report} />
        </Tool>
        <Tool id="pack" title="Get a test pack">
          <Pack />
        </Tool>
      </div>
    </div>
  );
}
