// Whether the page is being laid out for paper.
import { useLayoutEffect, useState } from "preact/hooks";

export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(matchMedia("print").matches);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("beforeprint", () => setPrinting(true), options);
    addEventListener("afterprint", () => setPrinting(false), options);
    matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches), options);
    return () => listening.abort();
  }, []);
  return printing;
}
