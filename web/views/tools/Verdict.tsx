// What a tool says. A new verdict comes into view, unless the user is at work elsewhere.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  /** The engine's answer, if there is one. */
  of: object | "" | undefined;
  busy: boolean;
  children: ComponentChildren;
}

export function Verdict({ of, busy, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Its first line alone, so that the field above it stays in view too.
    if (of && box.current?.closest("details")?.matches(":focus-within"))
      box.current.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [of]);
  return (
    <div class="verdict" ref={box} aria-live="polite" aria-busy={!!of && busy}>
      {children}
    </div>
  );
}
