import { clearSign } from "./interval.js";
import { difference, type Resampled } from "./jackknife.js";
import { orderOf } from "./kendall.js";
import type { Estimate } from "./value.js";

/**
 * Each value's rank, 1 for the highest, with intervals that hold for all at once (Mogstad, Romano, Shaikh and Wilhelm
 * 2024): a value is behind all that are clearly higher, and ahead of all that are clearly lower.
 */
export function rankIntervals(values: Resampled[]): Estimate[] {
  const defined = values.filter(({ value }) => typeof value === "number");
  const pairs = (defined.length * (defined.length - 1)) / 2;
  return values.map((own) => {
    const { value } = own;
    if (typeof value === "string") return { value: null, low: null, high: null, reason: value };
    const signs = defined.map((other) => (other === own ? 0 : clearSign(difference(own, other), pairs)));
    return {
      value: 1 + defined.filter((other) => orderOf(other.value as number, value) > 0).length,
      low: 1 + signs.filter((sign) => sign < 0).length,
      high: defined.length - signs.filter((sign) => sign > 0).length,
    };
  });
}
