import { perSelection } from "../selection/per-selection.js";
import { kept, type Selection, type Series, slotsOf } from "../selection/selection.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import { type Level, Panel } from "../statistics/panel-agreement.js";
import type { Estimate } from "../statistics/value.js";
import { categoryCount } from "./agreement.js";
import { addByPattern, fitsPattern } from "./panel-patterns.js";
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
  const [{ kind }] = list;
  // People often rate a small sample, so the rest need not be visited.
  const items = kind === "human" ? kept(itemsWithPeople(selection), (item) => mask[item] === 1) : selection.items;
  const panel = new Panel(categoryCount(scale), catalogue.clusters.groups);
  const add = fitsPattern(selection, list) ? addByPattern : addEach;
  add(selection, list, items, panel);

  const level = scale.type === "continuous" ? "interval" : scale.type;
  const coefficient = (statistic: Panel["fleiss"]): Estimate => coefficientInterval(jackknife(panel.sums, statistic));
  return {
    kind,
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
    let ratings = 0;
    let sum = 0;
    let squares = 0;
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
