import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import { type Level, Panel } from "../statistics/panel-agreement.js";
import type { Estimate } from "../statistics/value.js";
import { categoryCount } from "./agreement.js";
import { itemsWithPeople } from "./people.js";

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
  const countable =
    scale.type !== "continuous" && (list.length + 1) ** panel.size * catalogue.clusters.groups < 2 ** 48;
  (countable ? addByPattern : addEach)(selection, list, items, panel);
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

/** On a short scale many items have the same counts. Those are packed as the digits of one number, and added once. */
function addByPattern({ frame, keys, catalogue }: Selection, list: Series[], items: Int32Array, panel: Panel): void {
  const { start, series, category } = frame;
  const [radix, size, clusters] = [list.length + 1, panel.size, catalogue.clusters.groups];
  const digits = new Float64Array(catalogue.series.length * size);
  for (const { index } of list) for (let each = 0; each < size; each++) digits[index * size + each] = radix ** each;
  // An item's pattern holds until the raters change; -1 is one not yet worked out.
  const known = perFrame(frame, `patterns of ${list[0].kind}`, () => ({
    raters: "",
    of: new Float64Array(catalogue.items),
  }));
  const raters = list.map(({ index }) => index).join();
  if (known.raters !== raters) known.of.fill(-1);
  known.raters = raters;
  const patterns = new Map<number, { alike: number }>();
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    let pattern = known.of[item];
    if (pattern < 0) {
      pattern = 0;
      for (let entry = start[item], end = start[item + 1]; entry < end; entry++)
        pattern += digits[series[entry] * size + category[entry]];
      known.of[item] = pattern;
    }
    const key = pattern * clusters + keys.cluster[item];
    const found = patterns.get(key);
    if (found) found.alike++;
    else if (pattern > 0) patterns.set(key, { alike: 1 });
  }
  const counts = new Int32Array(size);
  for (const [key, { alike }] of patterns) {
    let ratings = 0;
    for (let each = 0, rest = Math.floor(key / clusters); each < size; each++, rest = Math.floor(rest / radix)) {
      counts[each] = rest % radix;
      ratings += counts[each];
    }
    panel.add(key % clusters, counts, ratings, 0, 0, alike);
  }
}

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
