import { pearson } from "./correlation.js";
import { correlationP, Z_95 } from "./distributions.js";
import { type Estimate, type Point, point } from "./value.js";

export interface CaseCorrelation {
  n: number;
  r: Estimate;
  p: Point;
}

/** r over a few independent cases, such as models, with Fisher's interval. */
export function correlationOfCases(xs: number[], ys: number[]): CaseCorrelation {
  const n = xs.length;
  const r = pearson(xs, ys);
  if (typeof r === "string") return { n, r: { value: null, low: null, high: null, reason: r }, p: point(r) };
  const p = point(correlationP(r, n));
  if (n < 4) return { n, p, r: { value: r, low: null, high: null, reason: "no interval: fewer than four cases" } };
  const [low, high] = [-1, 1].map((sign) => Math.tanh(Math.atanh(r) + (sign * Z_95) / Math.sqrt(n - 3)));
  return { n, p, r: { value: r, low, high } };
}
