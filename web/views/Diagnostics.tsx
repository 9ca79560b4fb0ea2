// A list of errors or notes. Choosing one moves the cursor to its place.

import { goTo } from "../editor/editor.ts";
import type { Diagnostic } from "../engine/index.ts";
import { joinedFiles } from "../state/results.ts";
import "./Diagnostics.css";

interface Props {
  label: string;
  items: Diagnostic[];
  onChoose?: (item: Diagnostic) => void;
}

/** Lines count within a file. A finding on a whole file stands at its name, and names it itself. */
function Place({ source, line = 0, column }: Diagnostic) {
  const files = source === "table" ? joinedFiles.value : [];
  const file = files.findLast(({ firstLine }) => firstLine <= line);
  if (file?.path && file.firstLine === line) return null;
  return (
    <>
      {file?.path && <span class="file">{file.path} </span>}
      <span class="place">
        Line {line - (file?.path ? file.firstLine : 0)}, column {column}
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
