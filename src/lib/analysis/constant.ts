import { least, median, range, sum } from "d3-array";
import { selectedItems } from "../selection/selected-rows.js";
import { kept, type Selection, type Series } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import type { Sums } from "../statistics/sums.js";
import { EPSILON, type Scale } from "../study/scale.js";
import { againstReference, stepsBetween } from "./comparison.js";
import { addError, emptyErrors } from "./errors.js";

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
  const { scale, frame, keys, threshold } = selection;
  const covered = new Uint8Array(selection.mask.length);
  for (const series of list) {
    for (const item of selectedItems(selection, againstReference(selection, series))) covered[item] = 1;
  }
  const items = kept(selection.items, (item) => covered[item] === 1 && !Number.isNaN(frame.reference[item]));
  if (items.length === 0) return undefined;
  const { examples, kindOf } = kindsOfReference(selection);
  const counts = new Int32Array(examples.length);
  for (let row = 0; row < items.length; row++) counts[kindOf[items[row]]]++;
  const stepsOff = (rating: number, item: number): number =>
    stepsBetween(scale, rating, frame.reference[item], !frame.given[item]);
  const error = (rating: number, item: number): number =>
    measure === "mae"
      ? Math.abs(rating - frame.reference[item])
      : Number(Math.abs(stepsOff(rating, item)) >= threshold - EPSILON);
  const candidates = constantsOn(scale, () => Array.from(items, (item) => frame.reference[item]));
  const rating = least(candidates, (each) =>
    sum(examples, (item, kind) => counts[kind] && counts[kind] * error(each, item)),
  ) as number;
  const [sums, stepsByKind] = [emptyErrors(selection), examples.map((item) => stepsOff(rating, item))];
  for (let row = 0; row < items.length; row++) {
    const item = items[row];
    addError(
      sums.data,
      keys.cluster[item] * sums.width,
      rating,
      frame.reference[item],
      stepsByKind[kindOf[item]],
      threshold,
    );
  }
  return { rating, sums };
}

/** Many items have the same reference: one item of each kind, and by item its kind. */
function kindsOfReference({ frame }: Selection): { examples: number[]; kindOf: Int32Array } {
  return perFrame(frame, "kinds of reference", () => {
    const examples: number[] = [];
    const kindOf = new Int32Array(frame.reference.length);
    const byGiven = [0, 1].map(() => new Map<number, number>());
    for (let item = 0; item < kindOf.length; item++) {
      if (Number.isNaN(frame.reference[item])) continue;
      const kinds = byGiven[frame.given[item]];
      const kind = kinds.get(frame.reference[item]) ?? examples.length;
      if (kind === examples.length) kinds.set(frame.reference[item], examples.push(item) - 1);
      kindOf[item] = kind;
    }
    return { examples, kindOf };
  });
}
