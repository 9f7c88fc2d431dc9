import { greatest, median, range, sum } from "d3-array";
import { chosenOne, positiveNumber } from "../selection/filters.js";
import { entryOf } from "../selection/frame.js";
import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { tCritical } from "../statistics/distributions.js";
import { testable } from "../statistics/interval.js";
import { standardError } from "../statistics/jackknife.js";
import {
  type CorrectedMean,
  correctedMean,
  JudgedSums,
  type Measure,
  SHARE,
} from "../statistics/prediction-powered.js";
import type { Value } from "../statistics/value.js";
import { UsageError } from "../study/errors.js";
import { type Scale, scaleRange } from "../study/scale.js";
import { hasSurveyMeans } from "./baseline.js";
import { labelPositions, measuresOf, peoplesMarks, type SystemMeasure } from "./labels.js";
import { byWriter, failsOf } from "./responses.js";
import { isSample, type Sign } from "./sample-check.js";

export const DEFAULT_MARGIN = 0.05;
/** Student's two-sided critical value at this level is the one-sided one for a power of 80%. */
const POWER_LEVEL = 0.4;

/** There is nothing to correct where people labelled everything, or nothing. */
export function isCorrectable(selection: Selection): boolean {
  const { criterion } = selection;
  return (
    criterion.partlyLabelled && !hasSurveyMeans(criterion) && measuresOf(selection).length > 0 && isSample(selection)
  );
}

/** The judge that the setting `judge` names or, without one, the judge that rated most. */
export function leadingJudge(selection: Selection): Series | undefined {
  const named = chosenOne(selection.state, "judge", selection.catalogue.raters);
  const all = judgesAtWork(selection);
  return (all.find(({ judge }) => judge.id === named?.id) ?? greatest(all, ({ rated }) => rated))?.judge;
}

/** The judges that rated any selected item: how many, and whose, by position in the catalogue's `authors`. */
export const judgesAtWork = perSelection((selection): { judge: Series; rated: number; authors: number[] }[] => {
  const { frame, catalogue, models, items } = selection;
  const [slots, writers] = [slotsOf(catalogue, models), byWriter(selection)];
  // A judge's first count is of the items that have no author.
  const width = writers.size + 1;
  const counts = new Int32Array(models.length * width);
  for (let at = 0; at < items.length; at++) {
    const column = writers.of[items[at]] + 1;
    for (let entry = frame.start[items[at]], end = frame.start[items[at] + 1]; entry < end; entry++) {
      const slot = slots[frame.series[entry]];
      if (slot >= 0) counts[slot * width + column]++;
    }
  }
  return models
    .map((judge, slot) => {
      const own = counts.subarray(slot * width, (slot + 1) * width);
      return { judge, rated: sum(own), authors: range(writers.size).filter((author) => own[author + 1] > 0) };
    })
    .filter(({ rated }) => rated > 0);
});

/** The margin to aim for, as a share of the scale's range. */
export function marginOf({ state }: Selection): number {
  const margin = positiveNumber(state, "margin") ?? DEFAULT_MARGIN;
  if (margin >= 1) throw new UsageError(`margin is a share of the scale, such as 0.05 for 5 points, not "${margin}".`);
  return margin;
}

export function marginFor(selection: Selection, { measure: { bounds } }: CorrectedMean): number {
  return marginOf(selection) * (bounds[1] - bounds[0]);
}

function measureOn(scale: Scale, measure: SystemMeasure): Measure {
  if (measure === "share") return SHARE;
  const [least, most] = scaleRange(scale);
  return {
    bounds: [least, most],
    step: scale.type === "continuous" ? 0 : (most - least) / (scale.points.length - 1 || 1),
  };
}

interface Corrections {
  overall: CorrectedMean;
  byAuthor: CorrectedMean[];
}

const known = perSelection(() => new Map<string, Corrections>());

function correctionsOf(selection: Selection, judge: Series, measure: SystemMeasure): Corrections {
  const key = `${judge.index} ${measure}`;
  const found = known(selection).get(key) ?? correct(selection, judge, measure);
  known(selection).set(key, found);
  return found;
}

function correct(selection: Selection, judge: Series, measure: SystemMeasure): Corrections {
  const { frame, keys, catalogue, items } = selection;
  const [labels, positions] = [peoplesMarks(selection)[measure], labelPositions(selection)];
  const [writers, fails] = [byWriter(selection), failsOf(selection.criterion)];
  const all = writers.size;
  const sums = new JudgedSums(all + 1, catalogue.clusters.groups);
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    const entry = entryOf(frame, item, judge.index);
    if (entry < 0) continue;
    const mark = measure === "share" ? fails(frame.score[entry]) : frame.score[entry];
    const label = positions[item] < 0 ? null : labels[positions[item]];
    sums.add(all, keys.cluster[item], mark, label);
    if (writers.of[item] >= 0) sums.add(writers.of[item], keys.cluster[item], mark, label);
  }
  const meanIn = (cell: number): CorrectedMean => correctedMean(sums.cell(cell), measureOn(selection.scale, measure));
  return { overall: meanIn(all), byAuthor: range(all).map(meanIn) };
}

export function correctedOverall(selection: Selection, judge: Series, measure: SystemMeasure): CorrectedMean {
  return correctionsOf(selection, judge, measure).overall;
}

/** Each author is corrected by its own labels, since a judge may err differently on each. */
export function correctedByAuthor(selection: Selection, judge: Series, measure: SystemMeasure): CorrectedMean[] {
  return correctionsOf(selection, judge, measure).byAuthor;
}

/** The sign that stands against a correction, if any. Uneven numbers of labels by author leave each author's fair. */
export function signAgainst(signs: Sign[], oneAuthor: boolean): Sign | undefined {
  return signs.find(({ key }) => !oneAuthor || key !== "author");
}

/**
 * The least difference between two authors that the ranking's test would find four times in five, if both were
 * measured as closely as one of them is or, without `author`, as the middle one.
 */
export function detectableDifference(means: CorrectedMean[], author?: number): Value {
  const count = means.filter(({ labelled }) => labelled > 0).length;
  if (count < 2) return "fewer than two authors have labels";
  const level = 0.05 / ((count * (count - 1)) / 2);
  const sizes = (author === undefined ? means : [means[author]])
    .filter(({ corrected }) => testable(corrected))
    .map(({ corrected }) => {
      const degrees = corrected.clusters - 1;
      return (tCritical(level, degrees) + tCritical(POWER_LEVEL, degrees)) * Math.SQRT2 * standardError(corrected);
    });
  return median(sizes) ?? "there are too few labels to tell";
}
