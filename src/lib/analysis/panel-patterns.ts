/**
 * On a short scale many items have the same counts by category, so a panel can take them all at once. An item's
 * counts are packed as the digits of one number, its pattern: with 9 raters, counts of 2, 0 and 7 are 702.
 */

import type { Selection, Series } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import type { Panel } from "../statistics/panel-agreement.js";
import { categoryCount } from "./agreement.js";

const UNKNOWN = -1;
const UNRATED = 0;
/** Whole numbers below this are exact, with room to spare. */
const MAX_KEY = 2 ** 48;

/** Whether a pattern and a cluster fit exactly in one number. */
export function fitsPattern({ scale, catalogue }: Selection, raters: Series[]): boolean {
  if (scale.type === "continuous") return false;
  const patterns = radixFor(raters) ** categoryCount(scale);
  return patterns * catalogue.clusters.groups < MAX_KEY;
}

export function addByPattern(selection: Selection, raters: Series[], items: Int32Array, panel: Panel): void {
  const clusters = selection.catalogue.clusters.groups;
  const patterns = patternsOf(selection, raters, items);
  const alike = new Map<number, { items: number }>();
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (patterns[item] === UNRATED) continue;
    const key = patterns[item] * clusters + selection.keys.cluster[item];
    const found = alike.get(key);
    if (found) found.items++;
    else alike.set(key, { items: 1 });
  }

  const counts = new Int32Array(panel.size);
  for (const [key, same] of alike) {
    const pattern = Math.floor(key / clusters);
    const ratings = unpack(pattern, radixFor(raters), counts);
    // Only a continuous scale needs the sum of the scores and of their squares.
    panel.add(key % clusters, counts, ratings, 0, 0, same.items);
  }
}

/** No category can have more ratings on an item than there are raters. */
function radixFor(raters: Series[]): number {
  return raters.length + 1;
}

/** By item, filled in for at least these items. */
function patternsOf(selection: Selection, raters: Series[], items: Int32Array): Float64Array {
  const { start, series, category } = selection.frame;
  const categories = categoryCount(selection.scale);
  const patterns = keptPatterns(selection, raters);
  const worth = worthOfRatings(selection, raters);
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (patterns[item] !== UNKNOWN) continue;
    let pattern = UNRATED;
    for (let entry = start[item], end = start[item + 1]; entry < end; entry++) {
      pattern += worth[series[entry] * categories + category[entry]];
    }
    patterns[item] = pattern;
  }
  return patterns;
}

/** A pattern holds under every filter on items, so each is kept until the raters change. */
function keptPatterns({ frame, catalogue }: Selection, raters: Series[]): Float64Array {
  const kept = perFrame(frame, `patterns of ${raters[0].kind}`, () => ({
    raters: "",
    patterns: new Float64Array(catalogue.items),
  }));
  const these = raters.map(({ index }) => index).join();
  if (kept.raters !== these) {
    kept.raters = these;
    kept.patterns.fill(UNKNOWN);
  }
  return kept.patterns;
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
