import * as Plot from "@observablehq/plot";
import { paint, wrap } from "./canvas.js";
import type { Ends } from "./chart-spec.js";

/** The room that ticks and their numbers take. */
const TICKS = 25;
const LINE = 14;

interface AxisWords {
  /** The bottom margin that they need. */
  height: number;
  marks(shift?: { dx: number }): Plot.Markish;
}

/** Under a horizontal axis: what its two ends mean, and then its name. Both wrap to the `room` that there is. */
export function axisWords(
  name: string,
  ends: Ends | undefined,
  { room, size = 12 }: { room: number; size?: number },
): AxisWords {
  const character = size * 0.52;
  const [low, high] = ends
    ? [`← ${ends[0]}`, `${ends[1]} →`].map((end) => wrap(end, room / 2 - 6, 2, character))
    : [[], []];
  const title = wrap(name, room, 3, character);
  const titleTop = TICKS + LINE * Math.max(low.length, high.length) + 2;
  const words = (lines: string[], options: Plot.TextOptions): Plot.Markish =>
    lines.length > 0 ? Plot.text([lines.join("\n")], { lineAnchor: "top", fontSize: size, ...options }) : null;
  return {
    height: titleTop + LINE * title.length + 2,
    marks: (shift) => [
      words(low, { frameAnchor: "bottom-left", dy: TICKS, fill: paint("muted") }),
      words(high, { frameAnchor: "bottom-right", dy: TICKS, fill: paint("muted") }),
      words(title, { frameAnchor: "bottom", dy: titleTop, ...shift }),
    ],
  };
}
