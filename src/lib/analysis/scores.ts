import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { interval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import { Means, meanOf } from "../statistics/mean.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate } from "../statistics/value.js";
import { scaleRange } from "../study/scale.js";
import { estimate } from "./errors.js";
import { byCluster, type Grouping } from "./grouping.js";

/** Mean scores whether or not items have a reference: cell `slot * groups.size + group`, or `group` if pooled. */
export function scoreMeans(
  selection: Selection,
  list: Series[],
  groups: Grouping,
  { pooled = false, clusters = byCluster(selection) as Grouping } = {},
): Means {
  const { frame, items } = selection;
  const slots = slotsOf(selection.catalogue, list);
  const means = new Means((pooled ? 1 : list.length) * groups.size, clusters.size);
  for (const item of items) {
    const group = groups.of?.[item] ?? 0;
    const cluster = clusters.of?.[item] ?? 0;
    for (let entry = frame.start[item]; group >= 0 && entry < frame.start[item + 1]; entry++) {
      const slot = slots[frame.series[entry]];
      if (slot >= 0) means.add(pooled ? group : slot * groups.size + group, cluster, frame.score[entry]);
    }
  }
  return means;
}

/** For each list of raters, how many of its scores fall in each bin. */
export function scoreCounts(
  { frame, items, catalogue }: Selection,
  lists: Series[][],
  bins: number,
  binOf: (entry: number) => number,
): number[][] {
  const slots = slotsOf(catalogue, []);
  for (const [slot, list] of lists.entries()) for (const { index } of list) slots[index] = slot;
  const counts = lists.map(() => new Array<number>(bins).fill(0));
  for (const item of items) {
    for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
      const slot = slots[frame.series[entry]];
      if (slot >= 0) counts[slot][binOf(entry)]++;
    }
  }
  return counts;
}

/** The scores that an item has from the series whose slot is not -1. */
export function scoresOn({ frame }: Selection, slots: Int32Array, item: number): number[] {
  const scores: number[] = [];
  for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
    if (slots[frame.series[entry]] >= 0) scores.push(frame.score[entry]);
  }
  return scores;
}

/** ALS on the items that have a reference, so that it can stand beside the reference's; on all where none has. */
export function alsOf(selection: Selection, errors: Sums, scores: Sums): Estimate {
  if (errors.count > 0 || selection.scale.type === "nominal") return estimate(selection, errors, "als");
  return interval(jackknife(scores, meanOf), scaleRange(selection.scale));
}
