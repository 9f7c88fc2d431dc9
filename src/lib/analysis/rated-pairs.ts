import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { addMoments, MOMENTS } from "../statistics/correlation.js";
import type { Tally } from "../statistics/kappa.js";
import { Sums } from "../statistics/sums.js";
import { emptyTally } from "./agreement.js";
import { crowdsOf, MOST_SHOWN_APART, shownApart } from "./crowd.js";
import { pairTallies, type Shared, sharingPairs } from "./pairs.js";

export interface RatedPair {
  a: Series;
  b: Series;
  tally: Tally;
}

export interface CorrelatedPair {
  a: Series;
  b: Series;
  /** The moments of their scores. */
  sums: Sums;
}

/** The raters whose pairs a page shows: no crowd, and only the models where the people would not fit beside them. */
export function pairedRaters(selection: Selection): Series[] {
  const apart = shownApart(selection);
  return apart.length > MOST_SHOWN_APART ? selection.models : apart;
}

/** By id. An unnamed rater is another person on each item, and so is in no pair. */
function pairable(raters: Series[]): Series[] {
  return raters.filter(({ unnamed }) => !unnamed).sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Every pair of `count` raters in order, with an empty sum for those that share no item. */
function* withUnshared<Sum>(count: number, shared: Generator<Shared<Sum>>, empty: Sum): Generator<Shared<Sum>> {
  let next = shared.next();
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) {
      if (next.done || next.value[0] !== a || next.value[1] !== b) yield [a, b, empty];
      else {
        yield next.value;
        next = shared.next();
      }
    }
  }
}

function* pairsAmong(selection: Selection, raters: Series[], unshared: boolean): Generator<RatedPair> {
  const list = pairable(raters);
  const shared = pairTallies(selection, list);
  const all = unshared ? withUnshared(list.length, shared, emptyTally(selection)) : shared;
  for (const [a, b, tally] of all) yield { a: list[a], b: list[b], tally };
}

/** The pairs that a page shows, those with no item in common included. */
export const shownPairs = perSelection((selection): RatedPair[] => [
  ...pairsAmong(selection, pairedRaters(selection), true),
]);

/** Each pair once, `a` before `b` by id. Most of a crowd's share no item, and those are left out. */
export function ratedPairs(selection: Selection): Iterable<RatedPair> {
  const all = [...selection.models, ...selection.humans];
  if (all.length <= MOST_SHOWN_APART) return shownPairs(selection);
  return pairsAmong(selection, all, crowdsOf(selection).length === 0);
}

/** Each pair that shares an item, for its correlation: their agreement, where scores have no level. */
export function* correlatedPairs(selection: Selection): Generator<CorrelatedPair> {
  const list = pairable([...selection.models, ...selection.humans]);
  const { score } = selection.frame;
  const shared = sharingPairs(selection, list, {
    start: (clusters) => new Sums(clusters, MOMENTS),
    add: ({ data }, cluster, first, second) => addMoments(data, cluster * MOMENTS, score[second], score[first]),
  });
  for (const [a, b, sums] of shared) yield { a: list[a], b: list[b], sums };
}
