// What a tool says. A new verdict comes into view.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  /** The engine's answer, if there is one. */
  of: object | "" | undefined;
  busy: boolean;
  /** If what it judges is pasted, anywhere on the page: how often that has happened. */
  pastes?: number;
  children: ComponentChildren;
}

export function Verdict({ of, busy, pastes, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const typing = box.current?.parentElement?.querySelector("input:focus, textarea:focus");
    // Under a field in use, its first line alone, so that the field stays in view too.
    const shown = pastes !== undefined ? box.current : typing && box.current?.firstElementChild;
    if (of) shown?.scrollIntoView({ block: "nearest" });
  }, [of, pastes]);
  return (
    <div class="verdict" ref={box} aria-live="polite" aria-busy={!!of && busy}>
      {children}
    </div>
  );
}
