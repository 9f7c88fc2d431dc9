import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import type { Tally } from "../statistics/kappa.js";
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
