import { perSelection } from "../selection/per-selection.js";
import { narrow, type Selection, type Series } from "../selection/selection.js";
import { shareInterval } from "../statistics/interval.js";
import { difference, jackknife, type Resampled, transformed } from "../statistics/jackknife.js";
import { agreementOf, type Tally } from "../statistics/kappa.js";
import type { Estimate } from "../statistics/value.js";
import { resampleKappa, tallyOf } from "./agreement.js";
import { againstRater, againstReference, coveredByAll } from "./comparison.js";
import { isScaled } from "./scaling.js";
import { weightingOf } from "./weighting.js";

/** One judge by two methods, such as two orders or two prompts. */
export interface TwoWays {
  first: Series;
  second: Series;
}

/** Each judge's first method against each of its others, with its answers by the two on the items that have both. */
export const twoWaysOf = perSelection((selection): (TwoWays & { tally: Tally })[] => {
  const judges = selection.series.filter(({ kind, method }) => kind === "model" && !isScaled(selection, method));
  return judges.flatMap((second) => {
    const first = judges.find(({ rater }) => rater === second.rater) as Series;
    if (first === second) return [];
    const tally = tallyOf(selection, againstRater(selection, [second], first)[0]);
    return tally.sums.count > 0 ? { first, second, tally } : [];
  });
});

export function changedShare({ sums }: Tally): Estimate {
  const changed = transformed(jackknife(sums, agreementOf), (same) => 1 - same);
  return shareInterval(changed, sums.count);
}

export interface TwoMatches {
  /** The items that have a reference and an answer by both methods. */
  count: number;
  accuracy: [first: Resampled, second: Resampled, gap: Resampled];
  kappa: [first: Resampled, second: Resampled, gap: Resampled];
}

/** How well each of the two methods matches the reference, on the same items. */
export function twoMatches(selection: Selection, { first, second }: TwoWays): TwoMatches {
  const comparisons = [first, second].map((series) => againstReference(selection, series));
  const shared = narrow(selection, coveredByAll(selection, comparisons));
  const tallies = comparisons.map((comparison) => tallyOf(shared, comparison));
  const paired = (measure: (tally: Tally) => Resampled): TwoMatches["kappa"] => {
    const [a, b] = tallies.map(measure);
    return [a, b, difference(a, b)];
  };
  return {
    count: tallies[0].sums.count,
    accuracy: paired(({ sums }) => jackknife(sums, agreementOf)),
    kappa: paired((tally) => resampleKappa(selection, tally, weightingOf(selection))),
  };
}
