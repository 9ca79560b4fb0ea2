// A canvas with one pixel for each of the screen's, redrawn when its size or its painter changes.
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Canvas.css";

/** Sizes are in the screen's pixels; `scale` of them make one CSS pixel. */
export interface Surface {
  pen: CanvasRenderingContext2D;
  width: number;
  height: number;
  scale: number;
}

export function Canvas({ paint }: { paint: (surface: Surface) => void }) {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const observer = new ResizeObserver(() => {
      // Browsers allow no taller canvas, which a thousand lanes would need.
      const scale = Math.min(devicePixelRatio, 16_000 / canvas.clientHeight);
      const width = Math.round(canvas.clientWidth * scale);
      const height = Math.round(canvas.clientHeight * scale);
      const pen = Object.assign(canvas, { width, height }).getContext("2d");
      if (pen && width > 0) paint({ pen, width, height, scale });
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [paint]);
  return <canvas ref={element} />;
}
