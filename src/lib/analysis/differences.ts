import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { scaleRange } from "../study/scale.js";

const FINE_BINS = 4096;

/** Visits the absolute differences between two models' scores on an item; `pairs` of them have that size. */
export function eachDifference(
  selection: Selection,
  models: Series[],
  items: Iterable<number>,
  visit: (size: number, pairs: number) => void,
): void {
  const slots = slotsOf(selection.catalogue, models);
  const { start, series, score } = selection.frame;
  const room = new Float64Array(models.length);
  for (const item of items) {
    let size = 0;
    for (let entry = start[item]; entry < start[item + 1]; entry++)
      if (slots[series[entry]] >= 0) room[size++] = score[entry];
    const scores = room.subarray(0, size).sort();
    // Equal scores are taken together, so that a Likert item costs its categories and not its pairs.
    const runs: number[] = [];
    for (let at = 0; at < scores.length; at++) if (at === 0 || scores[at] !== scores[at - 1]) runs.push(at);
    runs.push(scores.length);
    for (let a = 0; a < runs.length - 1; a++) {
      const count = runs[a + 1] - runs[a];
      if (count > 1) visit(0, (count * (count - 1)) / 2);
      for (let b = a + 1; b < runs.length - 1; b++)
        visit(scores[runs[b]] - scores[runs[a]], count * (runs[b + 1] - runs[b]));
    }
  }
}

/**
 * A percentile of the differences, interpolated, or the least difference above zero where that is 0.
 * A histogram first finds where it lies, so that memory does not grow with the number of pairs.
 */
export function differencePercentile(
  selection: Selection,
  models: Series[],
  items: Int32Array,
  share: number,
): number | undefined {
  const [least, most] = scaleRange(selection.scale);
  const binOf = (size: number): number => Math.min(FINE_BINS - 1, Math.floor((size / (most - least || 1)) * FINE_BINS));
  const bins = new Float64Array(FINE_BINS);
  let [total, smallest] = [0, Infinity];
  eachDifference(selection, models, items, (size, pairs) => {
    bins[binOf(size)] += pairs;
    total += pairs;
    if (size > 1e-9 && size < smallest) smallest = size;
  });
  if (smallest === Infinity) return undefined;
  const rank = (total - 1) * share;
  let [first, below] = [0, 0];
  while (below + bins[first] <= Math.floor(rank)) below += bins[first++];
  let last = first;
  for (let reach = below + bins[first]; reach <= Math.ceil(rank); reach += bins[last]) last++;
  const near = new Map<number, number>();
  eachDifference(selection, models, items, (size, pairs) => {
    if (binOf(size) >= first && binOf(size) <= last) near.set(size, (near.get(size) ?? 0) + pairs);
  });
  const sorted = [...near].sort(([a], [b]) => a - b);
  const at = (position: number): number => {
    let reach = below;
    for (const [size, pairs] of sorted) {
      reach += pairs;
      if (reach > position) return size;
    }
    return sorted[sorted.length - 1][0];
  };
  const [lower, upper] = [at(Math.floor(rank)), at(Math.ceil(rank))];
  const percentile = lower + (rank - Math.floor(rank)) * (upper - lower);
  return percentile > 1e-9 ? percentile : smallest;
}
