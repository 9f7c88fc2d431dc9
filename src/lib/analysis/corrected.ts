import { greatest, median } from "d3-array";
import { chosenOne, positiveNumber } from "../selection/filters.js";
import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { tCritical } from "../statistics/distributions.js";
import { testable } from "../statistics/interval.js";
import { standardError } from "../statistics/jackknife.js";
import {
  type CorrectedMean,
  correctedMean,
  type Judged,
  type Measure,
  SHARE,
} from "../statistics/prediction-powered.js";
import type { Value } from "../statistics/value.js";
import { UsageError } from "../study/errors.js";
import { type Scale, scaleRange } from "../study/scale.js";
import { isSurvey } from "./baseline.js";
import { judgesMarks, labelPositions, measuresOf, peoplesMarks, type SystemMeasure } from "./labels.js";
import { byWriter } from "./responses.js";
import { isSample, type Sign } from "./sample-check.js";

export const DEFAULT_MARGIN = 0.05;
/** Student's two-sided critical value at this level is the one-sided one for a power of 80%. */
const POWER_LEVEL = 0.4;

/** There is nothing to correct where people labelled everything, or nothing. A survey's means are no labels. */
export function isCorrectable(selection: Selection): boolean {
  const { criterion } = selection;
  return criterion.partlyLabelled && !isSurvey(criterion) && measuresOf(selection).length > 0 && isSample(selection);
}

/** The judge that the setting `judge` names or, without one, the judge that rated most. */
export function leadingJudge(selection: Selection): Series | undefined {
  const named = chosenOne(selection.state, "judge", selection.catalogue.raters);
  const all = judgesMarks(selection);
  return (all.find(({ judge }) => judge.id === named?.id) ?? greatest(all, ({ item }) => item.length))?.judge;
}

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

/** Every selected item that a judge rated, with the people's label where it has one. */
export function judgedItems(
  selection: Selection,
  judge: Series,
  measure: SystemMeasure,
): { measure: Measure; items: (Judged & { item: number })[] } {
  const marks = judgesMarks(selection).find((each) => each.judge.index === judge.index);
  const [labels, positions] = [peoplesMarks(selection)[measure], labelPositions(selection)];
  const items =
    marks &&
    Array.from(marks.item, (item, row) => ({
      item,
      cluster: selection.keys.cluster[item],
      judge: marks[measure][row],
      label: positions[item] < 0 ? null : labels[positions[item]],
    }));
  return { measure: measureOn(selection.scale, measure), items: items ?? [] };
}

export function correctedOverall(selection: Selection, judge: Series, measure: SystemMeasure): CorrectedMean {
  const judged = judgedItems(selection, judge, measure);
  return correctedMean(judged.items, judged.measure, selection.catalogue.clusters.groups);
}

const knownByAuthor = perSelection(() => new Map<string, CorrectedMean[]>());

/** Each author is corrected by its own labels, since a judge may err differently on each. */
export function correctedByAuthor(selection: Selection, judge: Series, measure: SystemMeasure): CorrectedMean[] {
  const [known, key] = [knownByAuthor(selection), `${judge.index} ${measure}`];
  if (!known.has(key)) {
    const judged = judgedItems(selection, judge, measure);
    const { size, of } = byWriter(selection);
    const lists = Array.from({ length: size }, (): Judged[] => []);
    for (const each of judged.items) lists[of[each.item]]?.push(each);
    known.set(
      key,
      lists.map((list) => correctedMean(list, judged.measure, selection.catalogue.clusters.groups)),
    );
  }
  return known.get(key) as CorrectedMean[];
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
