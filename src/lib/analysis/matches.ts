import { chosenOne } from "../selection/filters.js";
import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, seriesOf, withMethod } from "../selection/selection.js";
import type { Tally } from "../statistics/kappa.js";
import { tallyOf } from "./agreement.js";
import { againstRater, againstReference, type Comparison } from "./comparison.js";

export interface Match {
  series: Series;
  /** The rater that stands in place of the reference, if one does. */
  against?: Series;
  comparison: Comparison;
  tally: Tally;
}

export interface Matches {
  against?: Series;
  /** The one rater that the setting `judge` names. */
  judge?: Series;
  /** Those that share an item with what they are held against. */
  matches: Match[];
}

/** Every rater by the shown method. The rater filter picks who is judged, not what they are held against. */
export function everyRater(selection: Selection): Series[] {
  const series = seriesOf(selection.catalogue, selection.criterion);
  const { models, humans } = withMethod({ ...selection, series }, selection.method);
  return [...models, ...humans];
}

/** Each rater's categories against the reference's, or those of the rater `against`. Without either, the first rater's. */
export const matchesOf = perSelection((selection): Matches => {
  const { state, catalogue, criterion } = selection;
  const shown = [...selection.models, ...selection.humans];
  const [againstId, judgeId] = ["against", "judge"].map((key) => chosenOne(state, key, catalogue.raters)?.id);
  const named = everyRater(selection).find(({ id }) => id === againstId);
  if (againstId !== undefined && !named) return { matches: [] };
  const against = named ?? (criterion.referenced > 0 ? undefined : shown[0]);
  const others = shown.filter(({ id }) => id !== against?.id);
  const judge = others.find(({ id }) => id === judgeId);
  const list = judge ? [judge] : others;
  const comparisons = against
    ? againstRater(selection, list, against)
    : list.map((series) => againstReference(selection, series));
  const matches = list.map((series, slot) => {
    const comparison = comparisons[slot];
    return { series, against, comparison, tally: tallyOf(selection, comparison) };
  });
  return { against, judge, matches: matches.filter(({ tally }) => tally.sums.count > 0) };
});
