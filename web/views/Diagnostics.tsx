// A list of errors or notes. Choosing one moves the cursor to its place.

import { goTo } from "../editor/editor.ts";
import type { Diagnostic } from "../engine/index.ts";
import "./Diagnostics.css";

interface Props {
  label: string;
  items: Diagnostic[];
  onChoose?: (item: Diagnostic) => void;
}

/** A finding on a whole file stands at its name, and names it itself. */
function Place({ line, column, inFile }: Diagnostic) {
  if (inFile?.line === 0) return null;
  return (
    <>
      {inFile?.path && <span class="file">{inFile.path} </span>}
      <span class="place">
        Line {inFile?.line ?? line}, column {column}
      </span>{" "}
    </>
  );
}

export function Diagnostics({ label, items, onChoose = goTo }: Props) {
  return (
    <ul class="diagnostics" aria-label={label}>
      {items.map((item) => (
        <li key={item}>
          {item.line ? (
            <button type="button" onClick={() => onChoose(item)}>
              <Place {...item} />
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
