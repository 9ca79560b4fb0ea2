// Marks a table that shows a mistake as not the user's own, and leads back to that.

import { replaceWork } from "../editor/editor.ts";
import { entries } from "../state/inputs.ts";
import { keepFocusNear } from "./focus.ts";

export function ExampleMark() {
  const { example } = entries.value;
  if (!example?.title) return null;
  const goBack = (event: { currentTarget: HTMLElement }) => {
    keepFocusNear(event);
    replaceWork(example.backTo);
  };
  return (
    <p class="flag screen-only">
      This table is an example: {example.title}.{" "}
      <button type="button" class="link" onClick={goBack}>
        Back to my table
      </button>
    </p>
  );
}
