// Whether the page is being laid out for paper.
import { signal } from "@preact/signals";
import { options } from "preact";

const paper = matchMedia("print");
export const printing = signal(paper.matches);

/** Firefox copies the page as soon as `beforeprint` returns, so Preact may not draw later. */
function drawAtOnce(onPaper: boolean): void {
  const draws: (() => void)[] = [];
  options.debounceRendering = (draw) => draws.push(draw);
  printing.value = onPaper;
  delete options.debounceRendering;
  for (const draw of draws) draw();
}

addEventListener("beforeprint", () => drawAtOnce(true));
addEventListener("afterprint", () => drawAtOnce(false));
paper.addEventListener("change", ({ matches }) => drawAtOnce(matches));
