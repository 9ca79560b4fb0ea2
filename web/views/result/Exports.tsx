// Copies or downloads a table, in one of its formats.
import { useSignal } from "@preact/signals";
import { copy, download } from "../share.ts";

type Format = "CSV" | "JSON";

interface Props {
  /** Of the file, without its ending. */
  name: string;
  formats: { CSV: () => string; JSON?: () => string };
  stale: boolean;
}

export function Exports({ name, formats, stale }: Props) {
  const format = useSignal<Format>("CSV");
  const text = () => formats[format.value]?.() ?? "";
  // The byte-order mark tells Excel that the file is UTF-8.
  const save = () =>
    format.value === "CSV"
      ? download(`${name}.csv`, "text/csv", `\ufeff${text()}`)
      : download(`${name}.json`, "application/json", text());
  return (
    <div class="row push screen-only">
      {formats.JSON && (
        <select
          class="quiet"
          aria-label="Format"
          onChange={(event) => {
            format.value = event.currentTarget.value as Format;
          }}
        >
          <option>CSV</option>
          <option>JSON</option>
        </select>
      )}
      <button
        type="button"
        class="quiet"
        aria-label={`Copy the ${name}`}
        disabled={stale}
        onClick={() => copy(text(), `Copied the ${name}.`)}
      >
        Copy
      </button>
      <button
        type="button"
        class="quiet"
        aria-label={`Download the ${name}`}
        disabled={stale}
        onClick={save}
      >
        Download
      </button>
    </div>
  );
}
