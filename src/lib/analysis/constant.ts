import { least, median, range, rollup, sum } from "d3-array";
import type { Selection, Series } from "../selection/selection.js";
import type { Sums } from "../statistics/sums.js";
import { EPSILON, type Scale } from "../study/scale.js";
import { againstReference, Comparison, selectedRows, stepsBetween } from "./comparison.js";
import { errorSums } from "./errors.js";

const GRID = 40;

/** The answers worth trying as a constant: the scale's points, or a grid and the median of what it is held against. */
export function constantsOn(scale: Scale, targets: number[]): number[] {
  if (scale.type !== "continuous") return scale.points;
  const grid = range(GRID + 1).map((step) => scale.min + ((scale.max - scale.min) * step) / GRID);
  return [median(targets) ?? scale.min, ...grid];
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
    const comparison = againstReference(selection, series);
    for (const row of selectedRows(selection, comparison)) covered[comparison.item[row]] = 1;
  }
  const items = Array.from(selection.items).filter((item) => covered[item] && !Number.isNaN(frame.reference[item]));
  if (items.length === 0) return undefined;
  const alike = rollup(
    items,
    (same) => ({ item: same[0], count: same.length }),
    (item) => `${frame.given[item]} ${frame.reference[item]}`,
  );
  const error = (rating: number, item: number): number => {
    if (measure === "mae") return Math.abs(rating - frame.reference[item]);
    const steps = stepsBetween(scale, rating, frame.reference[item], !frame.given[item]);
    return Number(Math.abs(steps) >= threshold - EPSILON);
  };
  const references = items.map((item) => frame.reference[item]);
  const rating = least(constantsOn(scale, references), (each) =>
    sum(alike.values(), ({ item, count }) => count * error(each, item)),
  ) as number;
  const comparison = new Comparison(scale, items.length);
  for (const item of items)
    comparison.add(item, rating, frame.reference[item], undefined, undefined, !frame.given[item]);
  return { rating, sums: errorSums(selection, [comparison]) };
}
