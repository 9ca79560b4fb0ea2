// A tick changes the answer and the notes above it, and must not move from under the finger.
import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives a function that holds an element where it is on the screen, until the page has settled. */
export function useHeldStill(settled: boolean): (element: Element) => void {
  const held = useRef<{ element: Element; top: number }>(undefined);
  useLayoutEffect(() => {
    if (!held.current) return;
    const { element, top } = held.current;
    // By the next frame, the other views have changed too.
    requestAnimationFrame(
      () => element.isConnected && scrollBy(0, element.getBoundingClientRect().top - top),
    );
    if (settled) held.current = undefined;
  });
  return (element) => {
    held.current = { element, top: element.getBoundingClientRect().top };
  };
}
