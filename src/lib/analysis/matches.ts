import { chosenOne } from "../selection/filters.js";
import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, seriesOf, withMethod } from "../selection/selection.js";
import type { Tally } from "../statistics/kappa.js";
import { emptyTally, tallyOf } from "./agreement.js";
import { againstRater, againstReference, type Comparison } from "./comparison.js";
import { poolsCrowds, type Voice, voicesOf } from "./crowd.js";

export interface Match extends Voice {
  /** The rater that stands in place of the reference, if one does. */
  against?: Series;
  /** One for each member. */
  comparisons: Comparison[];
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
export function matchesOf(selection: Selection): Matches {
  return (poolsCrowds(selection) ? pooledMatches : singleMatches)(selection);
}

const singleMatches = perSelection((selection) => match(selection, false));

/** The same, with each crowd as one rater. */
export const pooledMatches = perSelection((selection) => match(selection, true));

function match(selection: Selection, pooled: boolean): Matches {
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
  const bySeries = new Map(list.map((series, slot) => [series, comparisons[slot]]));
  const matches = voicesOf(selection, list, pooled).map((voice) => {
    const own = voice.members.map((series) => bySeries.get(series) as Comparison);
    const tally = own.reduce((sum, comparison) => tallyOf(selection, comparison, sum), emptyTally(selection));
    return { ...voice, against, comparisons: own, tally };
  });
  return { against, judge, matches: matches.filter(({ tally }) => tally.sums.count > 0) };
}
