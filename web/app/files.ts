// Opens files, joins them, and takes one out again. The editor's text holds them all.
import { replaceText, replaceWork, undoEdit } from "../editor/editor.ts";
import {
  ask,
  decode,
  joinFiles,
  MAX_BYTES,
  type NamedText,
  type Report,
  type TableShape,
} from "../engine/index.ts";
import { isExample, presentWork } from "../state/inputs.ts";
import { showNotice, showProblem } from "../state/notice.ts";
import { isDated, solved } from "../state/results.ts";

export const TOO_LARGE = "is larger than the limit of 32 MiB. Your table has not changed.";

/** Should the engine fail, the text is let in all the same. */
export const tableShapeOf = (text: string): Promise<TableShape> =>
  ask("tableShape", text).catch(() => ({ whole: false, rows: 2, error: "" }));

const reportOn = (text: string): Promise<Report | undefined> =>
  ask("solveInDetail", text, {}).then(
    ({ report }) => report,
    () => undefined,
  );

/** Its message is meant for the user. */
class Refusal extends Error {}

function showRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  showProblem(error.message);
}

async function readFile(file: File): Promise<NamedText> {
  if (file.size > MAX_BYTES) throw new Refusal(`${file.name} ${TOO_LARGE}`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) throw new Refusal(`${file.name} could not be read.`);
  const text = decode(bytes);
  const { whole, rows, error } = await tableShapeOf(text);
  if (!whole && rows === 0) throw new Refusal(`${file.name} was not opened. ${error}`);
  return { name: file.name, text };
}

/** Other errors, such as a typo, are for the user to correct in the editor. */
async function checkJoined(text: string): Promise<Report | undefined> {
  if (text.length > MAX_BYTES) throw new Refusal(`The text of all files together ${TOO_LARGE}`);
  const report = await reportOn(text);
  const errors = report?.ok === false ? report.errors : [];
  const fault = errors.find(({ code }) => ["no-dates", "no-common-month"].includes(code));
  if (fault) throw new Refusal(`${fault.message} Your table has not changed.`);
  return report;
}

/** Keeps the period and the ticks. A new product is ticked unless the reader leaves it out. */
function changeFiles(text: string, report: Report | undefined): void {
  const work = presentWork();
  const known = solved.latest.value?.report.allProducts ?? [];
  const isTicked = (name: string) =>
    known.includes(name)
      ? work.settings.products?.includes(name)
      : !report?.leftOut?.some(({ product }) => product === name);
  const ticked = (work.settings.products && report?.allProducts?.filter(isTicked)) ?? [];
  const settings = { ...work.settings, products: ticked.length > 0 ? ticked : null };
  replaceWork({ ...work, text, settings, fileName: undefined, example: undefined });
}

export async function openFiles(files: File[]): Promise<void> {
  try {
    const [first, ...others] = await Promise.all(files.map(readFile));
    if (!first) return;
    const couldAdd = isDated.value && !isExample.value;
    if (others.length === 0) {
      replaceText(first.text, first.name);
    } else {
      const text = joinFiles([first, ...others]);
      await checkJoined(text);
      replaceText(text);
    }
    const act = () => {
      undoEdit();
      addFiles(files);
    };
    if (couldAdd)
      showNotice({ text: "This replaced your table.", action: { name: "Join them instead", act } });
  } catch (error) {
    showRefusal(error);
  }
}

export async function addFiles(files: File[]): Promise<void> {
  try {
    if (files.length === 0) return;
    const added = joinFiles(await Promise.all(files.map(readFile)));
    const { text, fileName: name } = presentWork();
    const joined = (name ? joinFiles([{ name, text }]) : text.replace(/\n?$/, "\n")) + added;
    changeFiles(joined, await checkJoined(joined));
  } catch (error) {
    showRefusal(error);
  }
}

export async function removeFile(index: number): Promise<void> {
  const { text, contents } = solved.current.value ?? {};
  const [file, next] = contents?.files.slice(index) ?? [];
  if (!text || !file) return;
  const rest = text
    .split("\n")
    .toSpliced(file.firstLine - 1, (next?.firstLine ?? Infinity) - file.firstLine)
    .join("\n");
  const report = await reportOn(rest);
  if (presentWork().text === text) changeFiles(rest, report);
}
