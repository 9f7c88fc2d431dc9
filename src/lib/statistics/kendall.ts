import type { Value } from "./value.js";

/** Means that differ only by rounding are ties. */
const TIE = 1e-11;

export function orderOf(a: number, b: number): number {
  return Math.abs(a - b) < TIE ? 0 : Math.sign(a - b);
}

/** Kendall's τ-b (1945): pairs in the same order less pairs in the opposite one, over the pairs that are not tied. */
export function kendall(xs: number[], ys: number[]): Value {
  let [net, untiedX, untiedY] = [0, 0, 0];
  for (let a = 0; a < xs.length; a++) {
    for (let b = 0; b < a; b++) {
      const [x, y] = [orderOf(xs[a], xs[b]), orderOf(ys[a], ys[b])];
      net += x * y;
      untiedX += x * x;
      untiedY += y * y;
    }
  }
  return untiedX * untiedY > 0 ? net / Math.sqrt(untiedX * untiedY) : "one side has no order to compare";
}
