import { bisectLeft, bisectRight, cumsum } from "d3-array";
import { perSelection } from "../selection/per-selection.js";
import { selectedRows } from "../selection/selected-rows.js";
import { type Selection, type Series, withMethod } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { Means, meanOf } from "../statistics/mean.js";
import type { Value } from "../statistics/value.js";
import { EPSILON, stepsOf } from "../study/scale.js";
import { againstReference } from "./comparison.js";
import { type Grouping, TOGETHER } from "./grouping.js";

/** Min-max scaled scores have an order and proportions, but their level is set by their two extremes. */
export function isScaled(selection: Selection, method = selection.method): boolean {
  return selection.catalogue.methods.some(({ id, minMax }) => id === method && minMax);
}

export function anyScaled(selection: Selection): boolean {
  return selection.methods.some((method) => isScaled(selection, method));
}

/** The selection under a method whose scores have a level of their own, if the filters leave one. */
export const levelled = perSelection((selection): Selection | undefined => {
  if (!isScaled(selection)) return selection;
  const method = selection.methods.find((each) => !isScaled(selection, each));
  return method === undefined ? undefined : withMethod(selection, method);
});

/**
 * The errors to expect if each rater's scores were dealt at random among its items on this side of the splits.
 * They are exact means over all such deals, for each group of the selected items.
 */
export function shuffledErrors(
  selection: Selection,
  list: Series[],
  groups: Grouping = TOGETHER,
): Record<"mae" | "misaligned", Value>[] {
  const { scale } = selection;
  const threshold = selection.threshold - EPSILON;
  const [distances, misses] = [new Means(groups.size, 1), new Means(groups.size, 1)];
  for (const series of list) {
    const comparison = againstReference(selection, series);
    const { item, reference } = comparison;
    const { scores, steps, totals } = sortedScores(selection, series);
    const n = scores.length;
    for (const row of selectedRows(selection, comparison)) {
      const group = groups.of?.[item[row]] ?? 0;
      if (group < 0) continue;
      const below = bisectLeft(scores, reference[row]);
      distances.add(group, 0, (reference[row] * (2 * below - n) + totals[n] - 2 * totals[below]) / n);
      const place = stepsOf(scale, reference[row]);
      misses.add(group, 0, (bisectRight(steps, place - threshold) + n - bisectLeft(steps, place + threshold)) / n);
    }
  }
  return Array.from({ length: groups.size }, (_, group) => ({
    mae: meanOf(distances.cell(group).total),
    misaligned: meanOf(misses.cell(group).total),
  }));
}

function sortedScores(selection: Selection, series: Series): Record<"scores" | "steps" | "totals", Float64Array> {
  const { frame, keys, items, scale } = selection;
  const side = keys.split[items[0]];
  return perFrame(frame, `sorted scores ${series.index} ${side}`, () => {
    const { length, item, score } = againstReference(selection, series);
    const scores = score
      .subarray(0, length)
      .filter((_, row) => keys.split[item[row]] === side)
      .sort();
    return { scores, steps: scores.map((value) => stepsOf(scale, value)), totals: cumsum([0, ...scores]) };
  });
}
