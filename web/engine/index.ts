// The page's one door to the package. The engine's calls go through `ask`, to the worker.
export type {
  Details,
  Diagnosis,
  FileInText,
  ForcedPlan,
  Product,
  RowsFit,
  TableShape,
  Workings,
} from "#engine";
export { currenciesOf, currenciesOnOffer, productsIn } from "../../wasm/js/currencies.ts";
export { decode, MAX_BYTES } from "../../wasm/js/decode.ts";
export { excerptOf, percent, plainTotal, runsInWords } from "../../wasm/js/format.ts";
export type { Solution, TypedOptions } from "../../wasm/js/internal.ts";
export { joinFiles, type NamedText } from "../../wasm/js/join.ts";
export { packFiles, seedIn, TERMINALS } from "../../wasm/js/pack.ts";
export {
  type Attempt,
  holdsRound,
  lastRoundIn,
  type Round,
  trialsOf,
} from "../../wasm/js/round.ts";
export type * from "../../wasm/js/types.ts";
export { ask, NOT_STARTED } from "./client.ts";
