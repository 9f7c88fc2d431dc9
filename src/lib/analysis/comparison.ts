import { perSelection } from "../selection/per-selection.js";
import { selectedItems } from "../selection/selected-rows.js";
import { kept, narrow, type Selection, type Series, withItems } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { categoryEdges, categoryOf, EPSILON, type Scale, stepsOf } from "../study/scale.js";
import { HeldOut } from "./held-out.js";
import { itemsWithPeople, peopleOf } from "./people.js";

/** One rater's scores beside what they are held against, on the items that have both, before any filter. */
export class Comparison {
  length = 0;
  readonly item: Int32Array;
  readonly score: Float64Array;
  readonly reference: Float64Array;
  /** Score less reference, in the unit of thresholds. On a nominal scale, 1 for any difference. */
  readonly steps: Float64Array;
  readonly category: Uint8Array;
  readonly referenceCategory: Uint8Array;
  /** 1 where the reference is a median between that category and the next, and so counts half in each. */
  readonly halfway: Uint8Array;
  readonly #scale: Scale;
  readonly #edges: number[];

  constructor(scale: Scale, capacity: number) {
    this.item = new Int32Array(capacity);
    this.score = new Float64Array(capacity);
    this.reference = new Float64Array(capacity);
    this.steps = new Float64Array(capacity);
    this.category = new Uint8Array(capacity);
    this.referenceCategory = new Uint8Array(capacity);
    this.halfway = new Uint8Array(capacity);
    this.#scale = scale;
    this.#edges = categoryEdges(scale);
  }

  /** `median` marks a reference that is the people's median. */
  add(
    item: number,
    score: number,
    reference: number,
    category?: number,
    referenceCategory?: number,
    median = false,
  ): void {
    if (Number.isNaN(reference)) return;
    const at = this.length++;
    this.item[at] = item;
    this.score[at] = score;
    this.reference[at] = reference;
    this.steps[at] = stepsBetween(this.#scale, score, reference, median);
    this.category[at] = category ?? categoryOf(this.#edges, score);
    this.referenceCategory[at] = referenceCategory ?? categoryOf(this.#edges, reference);
    this.halfway[at] = Number(median && isBetweenPoints(this.#scale, stepsOf(this.#scale, reference)));
  }

  /** Whether a row counts, wholly or by half, in a cell of the confusion matrix. */
  isIn(row: number, referenceCategory: number, category: number): boolean {
    const above = referenceCategory - this.referenceCategory[row];
    return this.category[row] === category && above >= 0 && above <= this.halfway[row];
  }
}

function isBetweenPoints(scale: Scale, place: number): boolean {
  return scale.type === "ordinal" && Math.abs(place - Math.round(place)) > EPSILON;
}

/** The category of a mean of several ratings, unless it lies half way between two. */
function nearestPoint(scale: Scale, mean: number): number | undefined {
  const place = stepsOf(scale, mean);
  return scale.type === "ordinal" && Math.abs((place % 1) - 0.5) > EPSILON ? Math.round(place) : undefined;
}

/** A median between two points is half a step from each, however unevenly the points are spaced. */
export function stepsBetween(scale: Scale, score: number, reference: number, median = false): number {
  if (scale.type === "nominal") return Number(score !== reference);
  const place = stepsOf(scale, reference);
  const between = median && isBetweenPoints(scale, place);
  return stepsOf(scale, score) - (between ? Math.floor(place) + 0.5 : place);
}

/** A series against the reference. A person is held against the other people, unless the reference is given. */
export function againstReference(selection: Selection, series: Series): Comparison {
  // A recheck mostly asks for the models alone.
  const people = peopleOf(selection)[series.index] >= 0;
  return perFrame(selection.frame, `comparisons ${people}`, () => compareAll(selection, people))[series.index];
}

/** Those with a score and a reference, and those that people rated: people who tie have none, yet each still has the others. */
function comparableItems(selection: Selection): Int32Array {
  const { frame, catalogue } = selection;
  return perFrame(frame, "comparable items", () => {
    const rated = new Uint8Array(catalogue.items);
    for (const item of itemsWithPeople(selection)) rated[item] = 1;
    const items: number[] = [];
    for (let item = 0; item < catalogue.items; item++) {
      const scored = frame.start[item + 1] > frame.start[item];
      if (rated[item] || (scored && !Number.isNaN(frame.reference[item]))) items.push(item);
    }
    return Int32Array.from(items);
  });
}

/**
 * The part of a selection on which raters can be held to account, or all of it if there is none.
 * It is often a small sample, so a test on it is quick to repeat, and it may be on fewer articles.
 */
export const comparable = perSelection((selection): Selection => {
  const all = comparableItems(selection);
  const items = selectedItems(selection, { item: all, length: all.length });
  return items.length === 0 ? selection : withItems(selection, items);
});

/** By series, for the people or for the rest. */
function compareAll(selection: Selection, people: boolean): Comparison[] {
  const { frame, catalogue, scale } = selection;
  const { start, reference, given } = frame;
  const wanted = Uint8Array.from(peopleOf(selection), (person) => Number(person >= 0 === people));
  const items = comparableItems(selection);
  const sizes = new Int32Array(catalogue.series.length);
  for (const item of items) {
    for (let entry = start[item]; entry < start[item + 1]; entry++)
      sizes[frame.series[entry]] += wanted[frame.series[entry]];
  }
  const comparisons = Array.from(sizes, (size) => new Comparison(scale, size));
  const heldOut = new HeldOut(selection);
  for (const item of items) {
    const holdsOut = people && !given[item];
    if (holdsOut) heldOut.turnTo(item);
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      const series = frame.series[entry];
      if (!wanted[series]) continue;
      const against = holdsOut ? heldOut.consensus(entry) : reference[item];
      const nearest = frame.meanOfPeople && !given[item] ? nearestPoint(scale, against) : undefined;
      const halfway = !given[item] && nearest === undefined;
      comparisons[series].add(item, frame.score[entry], against, frame.category[entry], nearest, halfway);
    }
  }
  return comparisons;
}

/** Each of some series against another rater, on the selected items. */
export function againstRater(selection: Selection, list: Series[], other: Series): Comparison[] {
  const { frame, items, scale } = selection;
  const { start, series, score, category } = frame;
  const anchors: [item: number, entry: number][] = [];
  for (const item of items) {
    for (let entry = start[item]; entry < start[item + 1]; entry++)
      if (series[entry] === other.index) anchors.push([item, entry]);
  }
  const sizes = new Int32Array(selection.catalogue.series.length);
  for (const [item] of anchors) for (let entry = start[item]; entry < start[item + 1]; entry++) sizes[series[entry]]++;
  const comparisons = list.map(({ index }) => new Comparison(scale, sizes[index]));
  const bySeries: Comparison[] = [];
  for (const [slot, { index }] of list.entries()) bySeries[index] = comparisons[slot];
  for (const [item, anchor] of anchors) {
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      bySeries[series[entry]]?.add(item, score[entry], score[anchor], category[entry], category[anchor]);
    }
  }
  return comparisons;
}

/** A test for the selected items that every one of these comparisons covers. */
export function coveredByAll(selection: Selection, comparisons: Comparison[]): (item: number) => boolean {
  const counts = new Uint16Array(selection.mask.length);
  for (const comparison of comparisons) for (const item of selectedItems(selection, comparison)) counts[item]++;
  return (item) => counts[item] === comparisons.length;
}

/** A rater is left out of a ranking if it would leave the rest fewer items than this, and than a quarter of theirs. */
const ENOUGH_SHARED = 100;

/**
 * The items on which to rank some raters, and which of them can be ranked there. The best covered come first.
 * `itemsOf` gives the selected items that one covers.
 */
export function sharedItems<T>(
  selection: Selection,
  entries: T[],
  itemsOf: (entry: T) => Int32Array,
): { shared: Selection; ranked: T[] } {
  const covers = entries
    .map((entry) => ({ entry, items: itemsOf(entry) }))
    .filter(({ items }) => items.length > 0)
    .sort((a, b) => b.items.length - a.items.length);
  const ranked = new Set<T>();
  const counts = new Uint16Array(selection.mask.length);
  for (const { entry, items } of covers) {
    const left = kept(items, (item) => counts[item] === ranked.size);
    const needed = ranked.size < 2 ? 1 : Math.min(ENOUGH_SHARED, covers[0].items.length / 4);
    if (left.length < needed) continue;
    ranked.add(entry);
    for (const item of left) counts[item]++;
  }
  return {
    shared: narrow(selection, (item) => counts[item] === ranked.size),
    ranked: entries.filter((entry) => ranked.has(entry)),
  };
}
