import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import { type Level, Panel } from "../statistics/panel-agreement.js";
import type { Estimate } from "../statistics/value.js";
import { categoryCount } from "./agreement.js";
import { itemsWithPeople } from "./people.js";

const UNKNOWN = -1;

export type PanelRow = {
  kind: "human" | "model";
  raters: number;
  /** Items with two ratings or more. */
  n: number;
  level: Level;
} & Record<"agreement" | "alpha" | "alpha_nominal" | "fleiss" | "ac1", Estimate>;

/** How far the people agree among themselves, and the models. */
export const panelRows = perSelection((selection): PanelRow[] =>
  [selection.humans, selection.models].filter((list) => list.length > 0).map((list) => panelRow(selection, list)),
);

export function panelRow(selection: Selection, list: Series[]): PanelRow {
  const { mask, scale, catalogue } = selection;
  const items = list[0].kind === "human" ? itemsWithPeople(selection).filter((item) => mask[item]) : selection.items;
  const panel = new Panel(categoryCount(scale), catalogue.clusters.groups);
  if (fitsPattern(selection, list)) addByPattern(selection, list, items, panel);
  else addEach(selection, list, items, panel);
  const level = scale.type === "continuous" ? "interval" : scale.type;
  const coefficient = (statistic: Panel["fleiss"]): Estimate => coefficientInterval(jackknife(panel.sums, statistic));
  return {
    kind: list[0].kind,
    raters: ratersOf(selection, list, items),
    n: panel.items,
    level,
    agreement: interval(jackknife(panel.sums, panel.agreement), [0, 1]),
    alpha: coefficient((sums) => panel.alpha(sums, level)),
    alpha_nominal: coefficient((sums) => panel.alpha(sums, "nominal")),
    fleiss: coefficient(panel.fleiss),
    ac1: coefficient(panel.ac1),
  };
}

function addEach({ frame, keys, catalogue }: Selection, list: Series[], items: Int32Array, panel: Panel): void {
  const { start, series, category, score } = frame;
  const slots = slotsOf(catalogue, list);
  const counts = new Int32Array(panel.size);
  for (const item of items) {
    let [ratings, sum, squares] = [0, 0, 0];
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      if (slots[series[entry]] < 0) continue;
      counts[category[entry]]++;
      ratings++;
      sum += score[entry];
      squares += score[entry] ** 2;
    }
    if (ratings > 0) panel.add(keys.cluster[item], counts, ratings, sum, squares);
    counts.fill(0);
  }
}

/**
 * On a short scale many items have the same counts by category. An item's counts are packed as the digits of one
 * number, its pattern, so that items with one pattern and one cluster can be added to the panel at once.
 */
function addByPattern(selection: Selection, list: Series[], items: Int32Array, panel: Panel): void {
  const { keys, catalogue } = selection;
  const clusters = catalogue.clusters.groups;
  const patterns = patternsOf(selection, list, items);
  const alike = new Map<number, { items: number }>();
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (patterns[item] === 0) continue;
    const key = patterns[item] * clusters + keys.cluster[item];
    const found = alike.get(key);
    if (found) found.items++;
    else alike.set(key, { items: 1 });
  }
  const counts = new Int32Array(panel.size);
  for (const [key, same] of alike) {
    const ratings = unpack(Math.floor(key / clusters), radixFor(list), counts);
    panel.add(key % clusters, counts, ratings, 0, 0, same.items);
  }
}

/** No category can have more ratings on an item than there are raters. */
function radixFor(list: Series[]): number {
  return list.length + 1;
}

/** Whether a pattern and a cluster fit exactly in one number. */
function fitsPattern({ scale, catalogue }: Selection, list: Series[]): boolean {
  return scale.type !== "continuous" && radixFor(list) ** categoryCount(scale) * catalogue.clusters.groups < 2 ** 48;
}

/** By item. A pattern holds under every filter on items, so each is kept until the raters change. */
function patternsOf({ frame, catalogue, scale }: Selection, list: Series[], items: Int32Array): Float64Array {
  const { start, series, category } = frame;
  const kept = perFrame(frame, `patterns of ${list[0].kind}`, () => ({
    raters: "",
    patterns: new Float64Array(catalogue.items),
  }));
  const raters = list.map(({ index }) => index).join();
  if (kept.raters !== raters) kept.patterns.fill(UNKNOWN);
  kept.raters = raters;

  // What one rating adds to a pattern, by its series and category: 0 for a rater outside the list.
  const size = categoryCount(scale);
  const digits = new Float64Array(catalogue.series.length * size);
  for (const { index } of list) {
    for (let each = 0; each < size; each++) digits[index * size + each] = radixFor(list) ** each;
  }
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (kept.patterns[item] !== UNKNOWN) continue;
    let pattern = 0;
    for (let entry = start[item], end = start[item + 1]; entry < end; entry++) {
      pattern += digits[series[entry] * size + category[entry]];
    }
    kept.patterns[item] = pattern;
  }
  return kept.patterns;
}

/** Writes a pattern's digits into `counts`, and returns their sum. */
function unpack(pattern: number, radix: number, counts: Int32Array): number {
  let [rest, ratings] = [pattern, 0];
  for (let category = 0; category < counts.length; category++) {
    counts[category] = rest % radix;
    ratings += counts[category];
    rest = Math.floor(rest / radix);
  }
  return ratings;
}

/** How many of the list rated any of the items. */
function ratersOf({ frame, catalogue }: Selection, list: Series[], items: Int32Array): number {
  const unseen = slotsOf(catalogue, list);
  let seen = 0;
  for (let at = 0; at < items.length && seen < list.length; at++) {
    for (let entry = frame.start[items[at]]; entry < frame.start[items[at] + 1]; entry++) {
      if (unseen[frame.series[entry]] >= 0) seen++;
      unseen[frame.series[entry]] = -1;
    }
  }
  return seen;
}
