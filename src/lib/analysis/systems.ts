import { perSelection } from "../selection/per-selection.js";
import { type Selection, withItems } from "../selection/selection.js";
import { pearson } from "../statistics/correlation.js";
import { interval, shareInterval } from "../statistics/interval.js";
import { jackknife, type Resampled, transformed } from "../statistics/jackknife.js";
import { kendall } from "../statistics/kendall.js";
import { meanOf } from "../statistics/mean.js";
import { rankIntervals } from "../statistics/rank-interval.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate, Value } from "../statistics/value.js";
import type { RaterInfo } from "../study/catalogue.js";
import { scaleRange } from "../study/scale.js";
import { valuesOf } from "../study/state.js";
import {
  judgesMarks,
  labelPositions,
  type Marks,
  markMeans,
  measuresOf,
  namedPeople,
  peoplesMarks,
  type SystemMeasure,
} from "./labels.js";
import { byWriter, netOfRaters, type RatedBy } from "./responses.js";

export function authorsOf({ catalogue }: Selection): RaterInfo[] {
  return catalogue.authors.map((rater) => catalogue.raters[rater]);
}

/** What authors are ranked by: the mean score where the scale has an order. Undefined where there is none to rank. */
export function rankedMeasure(selection: Selection): SystemMeasure | undefined {
  return selection.criterion.authored ? measuresOf(selection).at(-1) : undefined;
}

/** The people's marks, unless a filter keeps judges alone, and then each judge's. */
export function shownMarks(selection: Selection): Marks[] {
  if (!rankedMeasure(selection)) return [];
  const withPeople = valuesOf(selection.state, "rater").length === 0 || namedPeople(selection).length > 0;
  return [...(withPeople ? [peoplesMarks(selection)] : []), ...judgesMarks(selection)];
}

export function markEstimate({ scale }: Selection, sums: Sums, measure: SystemMeasure): Estimate {
  const mean = jackknife(sums, meanOf);
  return measure === "share" ? shareInterval(mean, sums.count) : interval(mean, scaleRange(scale));
}

function authorMeans(selection: Selection, marks: Marks, measure: SystemMeasure): Resampled[] {
  const means = markMeans(selection, marks, measure, byWriter(selection));
  return selection.catalogue.authors.map((_, author) => jackknife(means.cell(author), meanOf));
}

/** First is the highest score or, on a scale of words, the fewest failures. */
export function authorRanks(selection: Selection, marks: Marks, measure: SystemMeasure): Estimate[] {
  const sign = measure === "als" ? 1 : -1;
  return rankIntervals(
    authorMeans(selection, marks, measure).map((mean) => transformed(mean, (value) => sign * value)),
  );
}

export function scoresNetOfRaters(selection: Selection, by: RatedBy): Resampled[] {
  return netOfRaters(selection, by, (score) => score);
}

/** The authors' means by a judge and by the people, on the responses that both rated. */
export interface TwoRankings {
  marks: Required<Marks>;
  measure: SystemMeasure;
  /** By author. */
  judge: Resampled[];
  people: Resampled[];
  /** The authors that have both. */
  rated: number[];
}

export const twoRankings = perSelection((selection): TwoRankings[] => {
  const measure = rankedMeasure(selection);
  const labels = peoplesMarks(selection);
  if (!measure || labels.item.length === 0) return [];
  const positions = labelPositions(selection);
  return judgesMarks(withItems(selection, labels.item)).map((marks) => {
    const [als, share] = [labels.als, labels.share].map((values) =>
      Float64Array.from(marks.item, (item) => values[positions[item]]),
    );
    const theirs = { item: marks.item, als, share };
    const [judge, people] = [marks, theirs].map((each) => authorMeans(selection, each, measure));
    return {
      marks,
      measure,
      judge,
      people,
      rated: [...judge.keys()].filter((at) => typeof judge[at].value === "number"),
    };
  });
});

function meansOf({ judge, people, rated }: TwoRankings): [number[], number[]] {
  const values = (means: Resampled[]): number[] => rated.map((author) => means[author].value as number);
  return [values(judge), values(people)];
}

export function rankAgreement(rankings: TwoRankings): Value {
  return kendall(...meansOf(rankings));
}

/** It has no interval: noise in the means pulls it down, so one would miss a judge that is nearly perfect. */
export function meansCorrelation(rankings: TwoRankings): Value {
  return rankings.rated.length < 3 ? "there are fewer than three authors" : pearson(...meansOf(rankings));
}
