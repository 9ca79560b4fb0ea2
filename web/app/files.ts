// Opens files, joins them, and takes one out again. The editor's text holds them all.
import { replaceText, replaceWork, undoEdit } from "../editor/editor.ts";
import {
  ask,
  type Diagnostic,
  decode,
  holdsRound,
  joinFiles,
  MAX_BYTES,
  type NamedText,
  type TableShape,
} from "../engine/index.ts";
import { PUZZLE_RULES, presentWork, type Settings, type Work } from "../state/inputs.ts";
import { showNotice, showProblem } from "../state/notice.ts";
import { canAddFile, solve, solved } from "../state/results.ts";
import { carryTicks } from "../state/ticks.ts";
import { showRound } from "../state/tools.ts";
import { reportEngineFailure } from "../state/track.ts";

export const TOO_LARGE = "is larger than the limit of 32 MiB. Your table has not changed.";

/** Should the engine fail, the text is let in all the same. */
export const tableShapeOf = (text: string): Promise<TableShape> =>
  ask("tableShape", text).catch(() => ({
    whole: false,
    rows: 2,
    headerLines: 0,
    header: "",
    error: "",
  }));

let lastArrival: Promise<unknown> = Promise.resolve();

/** Pastes and files are taken in the order in which they came, however long each takes. */
export function inTurn(take: () => unknown): void {
  lastArrival = lastArrival.then(take).catch(reportError);
}

/** Its message is meant for the user. */
class Refusal extends Error {}

function showRefusal(error: unknown): void {
  if (error instanceof Refusal) showProblem(error.message);
  else reportEngineFailure(error);
}

async function readFile(file: File): Promise<NamedText> {
  if (file.size > MAX_BYTES) throw new Refusal(`${file.name} ${TOO_LARGE}`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) throw new Refusal(`${file.name} could not be read.`);
  if (file.type.startsWith("image/"))
    throw new Refusal(
      `${file.name} was not opened. It is a picture, and prices are read only from text.`,
    );
  const text = decode(bytes);
  const { whole, rows, error } = await tableShapeOf(text);
  if (!whole && rows === 0 && !holdsRound(text))
    throw new Refusal(`${file.name} was not opened. ${error}`);
  return { name: file.name, text };
}

/** A file with the test loop's output is shown as such, and is not among them. */
async function tablesIn(files: File[]): Promise<NamedText[]> {
  const all = await Promise.all(files.map(readFile));
  const rounds = all.filter(({ text }) => holdsRound(text));
  for (const { text } of rounds) showRound(text);
  return all.filter((each) => !rounds.includes(each));
}

/** Those that the text has with these choices, whatever the amount, the lock-in and the period. */
async function errorsIn(text: string, choices: Partial<Settings>): Promise<Diagnostic[]> {
  const { report } = await solve(text, { ...PUZZLE_RULES, ...choices });
  return report.ok ? [] : report.errors;
}

export const asksForColumn = ({ code }: Diagnostic): boolean => code === "one-security";

/** Other errors, such as a typo, are for the user to correct in the editor. */
async function checkJoined(text: string, choices: Partial<Settings>): Promise<void> {
  if (text.length > MAX_BYTES) throw new Refusal(`The text of all files together ${TOO_LARGE}`);
  const errors = await errorsIn(text, choices);
  const fault = errors.find(({ code }) => ["no-dates", "no-common-month"].includes(code));
  if (fault) throw new Refusal(`${fault.message} Your table has not changed.`);
}

/** A tick stays with its column, whatever that is called now. A decimal mark stays while needed. */
async function choicesAfter(work: Work, text: string, removed?: number) {
  const productsIn = async (table: string, products: string[] | null) =>
    (await solve(table, { ...work.settings, products })).contents?.products ?? [];
  let { products, decimal } = work.settings;
  if (products) {
    const before = await productsIn(work.text, products);
    const after = await productsIn(text, null);
    // A text whose errors hide its products can only keep their names.
    if (before.length > 0 && after.length > 0)
      products = carryTicks(
        before.filter(({ file }) => file !== removed),
        after,
      );
  }
  const unaided = decimal ? await errorsIn(text, { products }) : [];
  if (!unaided.some(({ code }) => code === "ambiguous-decimal")) decimal = null;
  return { products, decimal };
}

function changeFiles(work: Work, text: string, choices: Partial<Settings>): void {
  if (presentWork().text !== work.text) return;
  const settings = { ...work.settings, ...choices };
  replaceWork({ ...work, text, settings, fileName: undefined, example: undefined });
}

export async function openFiles(files: File[]): Promise<void> {
  try {
    const [first, ...others] = await tablesIn(files);
    if (!first) return;
    const couldAdd = canAddFile.value;
    if (others.length === 0) {
      replaceText(first.text, first.name);
    } else {
      const text = joinFiles([first, ...others]);
      await checkJoined(text, {});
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
    const added = joinFiles(await tablesIn(files));
    if (!added) return;
    const work = presentWork();
    const { text, fileName: name } = work;
    const joined = (name ? joinFiles([{ name, text }]) : text.replace(/\n?$/, "\n")) + added;
    const choices = await choicesAfter(work, joined);
    await checkJoined(joined, choices);
    // The reader obeys ticks, so it would not ask about the new files itself.
    const question = choices.products && (await errorsIn(added, {})).find(asksForColumn);
    const offered =
      choices.products && (await solve(joined, { ...PUZZLE_RULES, ...choices })).contents;
    const known = solved.latest.value?.contents?.products.length;
    const waits = offered?.products
      .slice(known)
      .find((each) => each.goesWithCurrency && !each.inPlay);
    changeFiles(work, joined, choices);
    if (question) showProblem(`${question.inFile?.path}: ${question.message}`);
    else if (waits)
      showProblem(
        `“${waits.name}” is not ticked: a plan needs one currency. Choose it under the answer.`,
      );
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
  const work = presentWork();
  await choicesAfter(work, rest, index).then(
    (choices) => changeFiles(work, rest, choices),
    showRefusal,
  );
}
