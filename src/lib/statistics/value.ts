/** A statistic's value or, where it is undefined, the reason in words. Never NaN. */
export type Value = number | string;

/** A value with its 95% interval. `reason` says why the value, or else the interval, is missing. */
export interface Estimate {
  value: number | null;
  low: number | null;
  high: number | null;
  reason?: string;
}

/** A value for which no interval is given. */
export type Point = Pick<Estimate, "value" | "reason">;

export const NOTHING_RATED = "there are no ratings to compare";

/** A difference of equal sums can be left as -2.2e-16. */
export function withoutResidue(value: number): number {
  return Math.abs(value) < 1e-13 ? 0 : value;
}

export function point(value: Value): Point {
  return typeof value === "number" ? { value } : { value: null, reason: value };
}

export function ratio(numerator: number, denominator: number): Value {
  return denominator > 0 ? numerator / denominator : NOTHING_RATED;
}
