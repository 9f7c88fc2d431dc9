/**
 * A criterion's scores as pages load them. Each row gives its place in the grid of items by series as a `step` from the
 * row before, which is nearly always 1 and so takes almost no room.
 */

import type { Catalogue, CriterionInfo } from "../study/catalogue.js";

export function packedTable(criterion: number): string {
  return `packed-${criterion}`;
}

/** On most scales of words a score is its category, and is not stored twice. */
export function scoreIsCategory({ scale }: CriterionInfo): boolean {
  return scale.type === "nominal" && scale.points.every((point, position) => point === position);
}

export function packedColumns(criterion: CriterionInfo): string[] {
  return ["step", "category", ...(scoreIsCategory(criterion) ? [] : ["score"])];
}

/** One file of stored scores, packed. Its first step is from the start of the grid. */
export function packedSql(catalogue: Catalogue, criterion: number, scores: string): string {
  return `SELECT ${packedColumns(catalogue.criteria[criterion])} FROM (
      SELECT *, (place - lag(place, 1, 0) OVER (ORDER BY place))::DOUBLE AS step
      FROM (SELECT *, i::BIGINT * ${catalogue.series.length} + series AS place FROM ${scores})
    ) ORDER BY place`;
}
