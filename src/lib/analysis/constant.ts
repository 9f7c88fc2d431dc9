import { least, median, range, sum } from "d3-array";
import { kept, type Selection, type Series } from "../selection/selection.js";
import type { Sums } from "../statistics/sums.js";
import { EPSILON, type Scale } from "../study/scale.js";
import { againstReference, Comparison, stepsBetween } from "./comparison.js";
import { errorSums } from "./errors.js";

const GRID = 40;

/** The answers worth trying as a constant: the scale's points, or a grid and the median of what it is held against. */
export function constantsOn(scale: Scale, targets: () => number[]): number[] {
  if (scale.type !== "continuous") return scale.points;
  const grid = range(GRID + 1).map((step) => scale.min + ((scale.max - scale.min) * step) / GRID);
  return [median(targets()) ?? scale.min, ...grid];
}

export interface Constant {
  rating: number;
  sums: Sums;
}

/** The one answer that errs least if given to every selected item that these raters are held to account on. */
export function bestConstant(
  selection: Selection,
  list: Series[],
  measure: "mae" | "misaligned",
): Constant | undefined {
  const { scale, frame, threshold } = selection;
  const covered = new Uint8Array(selection.mask.length);
  for (const series of list) {
    const { item, length } = againstReference(selection, series);
    for (let row = 0; row < length; row++) covered[item[row]] = 1;
  }
  const items = kept(selection.items, (item) => covered[item] === 1 && !Number.isNaN(frame.reference[item]));
  if (items.length === 0) return undefined;
  const alike = itemsAlike(selection, items);
  const error = (rating: number, item: number): number => {
    if (measure === "mae") return Math.abs(rating - frame.reference[item]);
    const steps = stepsBetween(scale, rating, frame.reference[item], !frame.given[item]);
    return Number(Math.abs(steps) >= threshold - EPSILON);
  };
  const rating = least(
    constantsOn(scale, () => Array.from(items, (item) => frame.reference[item])),
    (each) => sum(alike, ({ item, count }) => count * error(each, item)),
  ) as number;
  const comparison = new Comparison(scale, items.length);
  for (const item of items)
    comparison.add(item, rating, frame.reference[item], undefined, undefined, !frame.given[item]);
  return { rating, sums: errorSums(selection, [comparison]) };
}

/** One item of each kind of reference, and how many are like it. */
function itemsAlike({ frame }: Selection, items: Int32Array): { item: number; count: number }[] {
  const kinds = [0, 1].map(() => new Map<number, { item: number; count: number }>());
  for (const item of items) {
    const byReference = kinds[frame.given[item]];
    const found = byReference.get(frame.reference[item]);
    if (found) found.count++;
    else byReference.set(frame.reference[item], { item, count: 1 });
  }
  return kinds.flatMap((byReference) => [...byReference.values()]);
}
