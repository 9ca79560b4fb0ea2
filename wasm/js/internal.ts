// Calls that only the page makes. They are no part of the package's promises.

import { engine, settingsOf } from "./engine.js";
import type { Details, Lesson } from "./raw.js";
import type { Options } from "./types.js";

export type { Details, Lesson };

/** The figures behind the timeline, for a table that `solve` accepted. */
export async function details(table: string, options: Options): Promise<Details> {
  return (await engine()).details(table, settingsOf(options));
}

/** For each misreading, a small table on which it shows. */
export async function lessons(): Promise<Lesson[]> {
  return (await engine()).lessons();
}
