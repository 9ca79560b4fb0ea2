// Downloads a pack of tests, made from a seed.
import { useSignal } from "@preact/signals";
import { strToU8, zipSync } from "fflate";
import { isSeed, SHELL_LOOP } from "../../engine/index.ts";
import { makePack } from "../../state/tools.ts";
import { reportBreakdown } from "../../state/track.ts";
import { download } from "../share.ts";

async function downloadPack(seed: string): Promise<void> {
  const files = Object.entries(await makePack(seed));
  // A fixed time, so that a seed gives the same zip on any day.
  const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])), {
    mtime: "2009-01-01T12:00",
  });
  download(`invest-tests-${seed}.zip`, "application/zip", zip as Uint8Array<ArrayBuffer>);
}

export function Pack() {
  const seed = useSignal("1");
  const valid = isSeed(seed.value);
  return (
    <>
      <p>
        Puzzle inputs with their answers: the edges, ties, the largest answer, random tables, and a
        short one for each known mistake. An index says which test catches what.
      </p>
      <div class="row bottom">
        <label>
          Seed
          <input
            type="text"
            inputMode="numeric"
            aria-invalid={!valid}
            value={seed.value}
            onInput={(event) => {
              seed.value = event.currentTarget.value.trim();
            }}
          />
        </label>
        <button
          type="button"
          disabled={!valid}
          onClick={() => downloadPack(seed.value).catch(reportBreakdown)}
        >
          Download the tests
        </button>
      </div>
      {!valid && (
        <p class="bad" role="alert">
          The seed must be a whole number.
        </p>
      )}
      <p>
        Unzip them beside your program, and run <code>oj test -c ./solution -d .</code> or:
      </p>
      <pre>{SHELL_LOOP}</pre>
    </>
  );
}
