// A list of errors or notes. Choosing one moves the cursor to its place.

import { goTo } from "../editor/editor.ts";
import type { Diagnostic } from "../engine/index.ts";
import "./Diagnostics.css";

interface Props {
  label: string;
  items: Diagnostic[];
  onChoose?: (item: Diagnostic) => void;
}

export function Diagnostics({ label, items, onChoose = goTo }: Props) {
  return (
    <ul class="diagnostics" aria-label={label}>
      {items.map((item) => (
        <li key={item}>
          {item.line ? (
            <button type="button" onClick={() => onChoose(item)}>
              <span class="place">
                Line {item.line}, column {item.column}
              </span>{" "}
              {item.message}
            </button>
          ) : (
            <p>{item.message}</p>
          )}
        </li>
      ))}
    </ul>
  );
}
