import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { coefficientInterval } from "../statistics/interval.js";
import type { Tally } from "../statistics/kappa.js";
import type { Estimate } from "../statistics/value.js";
import { againstRater } from "./comparison.js";
import { errorSums, resample } from "./errors.js";
import { pairTallies } from "./pairs.js";

/** A page shows the pairs of this many raters. `report` has every pair. */
export const MAX_PAIRED_RATERS = 60;

export interface RatedPair {
  a: Series;
  b: Series;
  tally: Tally;
}

/** Each pair of some raters once, `a` before `b` by id. */
export function* pairsAmong(selection: Selection, raters: Series[]): Generator<RatedPair> {
  const list = raters.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  for (const [a, b, tally] of pairTallies(selection, list)) yield { a: list[a], b: list[b], tally };
}

/** The pairs that a page shows, those with no item in common included. */
export const ratedPairs = perSelection((selection): RatedPair[] => [
  ...pairsAmong(selection, [...selection.models, ...selection.humans].slice(0, MAX_PAIRED_RATERS)),
]);

/** The correlation of each pair that a page shows: their agreement, where scores have no level. */
export const pairCorrelations = perSelection((selection): { a: Series; b: Series; n: number; r: Estimate }[] => {
  const list = [...selection.models, ...selection.humans]
    .slice(0, MAX_PAIRED_RATERS)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return list.flatMap((a, at) => {
    const later = list.slice(at + 1);
    return againstRater(selection, later, a).map((comparison, slot) => {
      const sums = errorSums(selection, [comparison]);
      return { a, b: later[slot], n: sums.count, r: coefficientInterval(resample(selection, sums, "r")) };
    });
  });
});
