import type { Selection, Series } from "../selection/selection.js";
import type { Sums } from "../statistics/sums.js";
import { againstReference } from "./comparison.js";
import { errorTable } from "./errors.js";
import { type Grouping, TOGETHER } from "./grouping.js";

export interface GroupErrors {
  group: number;
  sums: Sums;
}

/** The errors of some raters, pooled, for each group of items that has any. */
export function errorsBy(selection: Selection, list: Series[], groups: Grouping, clusters?: Grouping): GroupErrors[] {
  const table = errorTable(
    selection,
    list.map((series) => againstReference(selection, series)),
    groups,
    clusters,
  );
  return Array.from({ length: groups.size }, (_, group) => ({ group, sums: table.cell(group) })).filter(
    ({ sums }) => sums.count > 0,
  );
}

/** The cells of a group-by-rater heatmap. They carry no intervals, so clusters are not kept apart. */
export function errorCells(
  selection: Selection,
  list: Series[],
  groups: Grouping,
): (GroupErrors & { series: Series })[] {
  return list.flatMap((series) => errorsBy(selection, [series], groups, TOGETHER).map((cell) => ({ ...cell, series })));
}
