// Downloads a pack of tests, made from a seed.
import { useSignal } from "@preact/signals";
import { strToU8, zipSync } from "fflate";
import { seedIn } from "../../engine/index.ts";
import { makePack } from "../../state/tools.ts";
import { reportEngineFailure } from "../../state/track.ts";
import { download } from "../share.ts";

async function downloadPack(seed: string): Promise<void> {
  const files = Object.entries(await makePack(seed));
  // A fixed time, so that a seed gives the same zip on any day.
  const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])), {
    mtime: "2009-01-01T12:00",
  });
  download(`invest-tests-${seed}.zip`, "application/zip", zip as Uint8Array<ArrayBuffer>);
}

export function Pack({ firstSeed }: { firstSeed: string }) {
  const typed = useSignal(firstSeed);
  const seed = seedIn(typed.value);
  return (
    <div class="row bottom">
      <label>
        Seed
        <input
          type="text"
          inputMode="numeric"
          size={8}
          aria-invalid={!seed}
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </label>
      <button
        type="button"
        disabled={!seed}
        onClick={() => seed && downloadPack(seed).catch(reportEngineFailure)}
      >
        Download the tests
      </button>
      {!seed && (
        <p class="bad" role="alert">
          The seed must be a whole number.
        </p>
      )}
    </div>
  );
}
