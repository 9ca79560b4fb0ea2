// The files that the text holds, each with a button that takes it out.
import { removeFile } from "../../app/files.ts";
import { goTo } from "../../editor/editor.ts";
import { joinedFiles } from "../../state/results.ts";
import "./Files.css";

export function Files() {
  if (joinedFiles.value.length < 2) return null;
  const remove = (index: number) => {
    // The button goes away, so the focus moves to the text.
    removeFile(index).then(() => goTo({ line: 1 }));
  };
  return (
    <ul class="files screen-only" aria-label="Files">
      {joinedFiles.value.map(({ path, firstLine: line }, index) => {
        const name = path || "First table";
        return (
          <li key={line}>
            <button type="button" title="Go to its first line" onClick={() => goTo({ line })}>
              {name}
            </button>
            <button type="button" aria-label={`Remove ${name}`} onClick={() => remove(index)}>
              ×
            </button>
          </li>
        );
      })}
    </ul>
  );
}
