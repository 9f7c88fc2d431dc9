import type { Value } from "./value.js";

/** A row of sums that starts with n, Σx, Σy, Σx², Σy² and Σxy. */
export const MOMENTS = 6;

export function addMoments(sums: Float64Array, at: number, x: number, y: number): void {
  sums[at]++;
  sums[at + 1] += x;
  sums[at + 2] += y;
  sums[at + 3] += x * x;
  sums[at + 4] += y * y;
  sums[at + 5] += x * y;
}

export function pearsonOf(sums: Float64Array): Value {
  return pooledPearson(sums, 0, MOMENTS);
}

/** r once both sides have lost the mean of their stratum. The strata's moments lie end to end, from `start`. */
export function pooledPearson(sums: Float64Array, start: number, end = sums.length): Value {
  const { freedom, xx, yy, xy } = pooledMoments(sums, start, end);
  if (freedom < 2) return "there are too few items to correlate";
  if (xx === 0) return "the scores do not vary";
  if (yy === 0) return "the reference does not vary";
  return Math.max(-1, Math.min(1, xy / Math.sqrt(xx * yy)));
}

/** The standard deviation of x over that of y, once both have lost the mean of their stratum. */
export function pooledSpreadRatio(sums: Float64Array, start: number): Value {
  const { xx, yy } = pooledMoments(sums, start, sums.length);
  return yy > 0 ? Math.sqrt(xx / yy) : "the reference does not vary";
}

function pooledMoments(sums: Float64Array, start: number, end: number): Record<"freedom" | "xx" | "yy" | "xy", number> {
  let [freedom, xx, yy, xy, rawX, rawY] = [0, 0, 0, 0, 0, 0];
  for (let at = start; at < end; at += MOMENTS) {
    const n = sums[at];
    if (n < 2) continue;
    freedom += n - 1;
    xx += sums[at + 3] - sums[at + 1] ** 2 / n;
    yy += sums[at + 4] - sums[at + 2] ** 2 / n;
    xy += sums[at + 5] - (sums[at + 1] * sums[at + 2]) / n;
    rawX += sums[at + 3];
    rawY += sums[at + 4];
  }
  // What is left of a constant after rounding is not variation.
  return { freedom, xx: xx > 1e-12 * rawX + 1e-24 ? xx : 0, yy: yy > 1e-12 * rawY + 1e-24 ? yy : 0, xy };
}

export function pearson(xs: ArrayLike<number>, ys: ArrayLike<number>): Value {
  const sums = new Float64Array(MOMENTS);
  for (let index = 0; index < xs.length; index++) addMoments(sums, 0, xs[index], ys[index]);
  return pearsonOf(sums);
}

export function spearman(xs: Float64Array, ys: Float64Array): Value {
  return pearson(ranks(xs), ranks(ys));
}

/** Ties share their mean rank. */
export function ranks(values: Float64Array): Float64Array {
  const rankOf = new Map<number, number>();
  for (const value of values) rankOf.set(value, (rankOf.get(value) ?? 0) + 1);
  let below = 0;
  for (const value of Float64Array.from(rankOf.keys()).sort()) {
    const ties = rankOf.get(value) ?? 0;
    rankOf.set(value, below + (ties + 1) / 2);
    below += ties;
  }
  return values.map((value) => rankOf.get(value) ?? 0);
}
