/**
 * On a short scale many items have the same counts by category, so a panel can take them all at once. An item's
 * counts are packed as the digits of one number, its pattern: with 9 raters, counts of 2, 0 and 7 are 702.
 */

import type { Selection, Series } from "../selection/selection.js";
import { latestOf } from "../selection/study-data.js";
import type { Panel } from "../statistics/panel-agreement.js";
import { categoryCount } from "./agreement.js";

const UNKNOWN = -1;
/** Whole numbers below this are exact, with room to spare. */
const MAX_KEY = 2 ** 48;

/** Whether a pattern and a cluster fit exactly in one number. */
export function fitsPattern({ scale, catalogue }: Selection, raters: Series[]): boolean {
  if (scale.type === "continuous") return false;
  const patterns = radixFor(raters) ** categoryCount(scale);
  return patterns * catalogue.clusters.groups < MAX_KEY;
}

/** The items of one pattern in one cluster are of a kind. Its key holds both. */
interface Kinds {
  /** By item. */
  kindOf: Int32Array;
  byKey: Map<number, number>;
}

export function addByPattern(selection: Selection, raters: Series[], items: Int32Array, panel: Panel): void {
  const clusters = selection.catalogue.clusters.groups;
  const { kindOf, byKey } = kindsOf(selection, raters, items);
  const alike = new Int32Array(byKey.size);
  for (let at = 0; at < items.length; at++) alike[kindOf[items[at]]]++;
  const keys: number[] = [];
  for (const [key, kind] of byKey) if (alike[kind] > 0) keys.push(key);

  const counts = new Int32Array(panel.size);
  // Sorted, so that the last digit of a sum does not hang on which filters came before.
  for (const key of Float64Array.from(keys).sort()) {
    const ratings = unpack(Math.floor(key / clusters), radixFor(raters), counts);
    // Only a continuous scale needs the sum of the scores and of their squares.
    if (ratings > 0) panel.add(key % clusters, counts, ratings, 0, 0, alike[byKey.get(key) as number]);
  }
}

/** No category can have more ratings on an item than there are raters. */
function radixFor(raters: Series[]): number {
  return raters.length + 1;
}

/** Filled in for at least these items. */
function kindsOf(selection: Selection, raters: Series[], items: Int32Array): Kinds {
  const { start, series, category } = selection.frame;
  const [categories, { groups }] = [categoryCount(selection.scale), selection.catalogue.clusters];
  const kinds = keptKinds(selection, raters);
  const [{ kindOf, byKey }, clusters] = [kinds, selection.keys.cluster];
  const worth = worthOfRatings(selection, raters);
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (kindOf[item] !== UNKNOWN) continue;
    let pattern = 0;
    for (let entry = start[item], end = start[item + 1]; entry < end; entry++) {
      pattern += worth[series[entry] * categories + category[entry]];
    }
    const key = pattern * groups + clusters[item];
    kindOf[item] = byKey.get(key) ?? byKey.size;
    if (kindOf[item] === byKey.size) byKey.set(key, byKey.size);
  }
  return kinds;
}

/** An item's kind holds under every filter on items, so it is kept until the raters or the clusters change. */
function keptKinds({ frame, catalogue, keys }: Selection, raters: Series[]): Kinds {
  return latestOf(frame, `patterns of ${raters[0].kind}`, [keys.cluster, ...raters.map(({ index }) => index)], () => ({
    kindOf: new Int32Array(catalogue.items).fill(UNKNOWN),
    byKey: new Map(),
  }));
}

/** What one rating adds to a pattern, by its series and category. Other raters' ratings add nothing. */
function worthOfRatings({ catalogue, scale }: Selection, raters: Series[]): Float64Array {
  const categories = categoryCount(scale);
  const worth = new Float64Array(catalogue.series.length * categories);
  for (const { index } of raters) {
    for (let category = 0; category < categories; category++) {
      worth[index * categories + category] = radixFor(raters) ** category;
    }
  }
  return worth;
}

/** Writes a pattern's digits into `counts`, and returns their sum. */
function unpack(pattern: number, radix: number, counts: Int32Array): number {
  let rest = pattern;
  let ratings = 0;
  for (let category = 0; category < counts.length; category++) {
    counts[category] = rest % radix;
    ratings += counts[category];
    rest = Math.floor(rest / radix);
  }
  return ratings;
}
