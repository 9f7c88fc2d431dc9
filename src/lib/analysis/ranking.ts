import { clearSign, testable } from "../statistics/interval.js";
import { difference, type Resampled } from "../statistics/jackknife.js";

export interface Ranking<T> {
  /** Those with a value, the best first. */
  order: T[];
  /** The first, and all that it cannot be told apart from. */
  level: T[];
  /** Whether the first and the last differ by more than noise. */
  separated: boolean;
  /** Whether the first and the last have data enough to tell. */
  tested: boolean;
}

/**
 * Ranks by paired differences. The extremes were picked by looking, so each difference is corrected for all the
 * pairs that could have been picked, in all the `rankings` that were tried.
 */
export function rank<T>(
  entries: T[],
  of: (entry: T) => Resampled,
  first: "highest" | "lowest",
  rankings = 1,
): Ranking<T> {
  const sign = first === "highest" ? 1 : -1;
  const scored = entries
    .map((entry) => ({ entry, resampled: of(entry) }))
    .filter(({ resampled }) => typeof resampled.value === "number")
    .sort((a, b) => sign * ((b.resampled.value as number) - (a.resampled.value as number)));
  const comparisons = (rankings * scored.length * (scored.length - 1)) / 2;
  const behind = scored.map(
    ({ resampled }) => clearSign(difference(scored[0].resampled, resampled), comparisons) === sign,
  );
  const order = scored.map(({ entry }) => entry);
  return {
    order,
    level: order.filter((_, index) => !behind[index]),
    separated: behind.at(-1) ?? false,
    tested: scored.length > 0 && testable(scored[0].resampled, scored[scored.length - 1].resampled),
  };
}
