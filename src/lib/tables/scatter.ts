import { againstReference } from "../analysis/comparison.js";
import { modelErrors } from "../analysis/model-ranking.js";
import { selectedRows } from "../selection/selected-rows.js";
import type { Selection, Series } from "../selection/selection.js";
import { Bins } from "../statistics/bins.js";
import { scaleRange } from "../study/scale.js";
import * as column from "./columns.js";
import { METHOD, RATER } from "./shared-columns.js";
import { table } from "./table.js";

const [FINE_GRID, COARSE_GRID, MANY_MODELS] = [41, 21, 12];

/** Scores are snapped to a grid, so that the table does not grow with the study. */
export function gridSize(selection: Selection): number {
  return modelErrors(selection).length > MANY_MODELS ? COARSE_GRID : FINE_GRID;
}

function cases(selection: Selection): { series: Series; reference: number; score: number; count: number }[] {
  if (selection.scale.type === "nominal") return [];
  const size = gridSize(selection);
  const grid = new Bins(scaleRange(selection.scale), size);
  const middles = grid.counts.map((_, bin) => Number(grid.edge(bin + 0.5).toPrecision(3)));
  return modelErrors(selection).flatMap(({ series }) => {
    const comparison = againstReference(selection, series);
    const counts = new Array<number>(size * size).fill(0);
    for (const row of selectedRows(selection, comparison)) {
      counts[grid.indexOf(comparison.reference[row]) * size + grid.indexOf(comparison.score[row])]++;
    }
    return counts.flatMap((count, cell) =>
      count === 0 ? [] : [{ series, reference: middles[Math.floor(cell / size)], score: middles[cell % size], count }],
    );
  });
}

export const scatter = table(cases, {
  name: "scatter",
  about: "Each model's scores against the reference, counted on a grid",
  columns: {
    rater: RATER,
    method: METHOD,
    reference: column.number("Reference", ({ reference }) => reference),
    score: column.number("Score", ({ score }) => score),
    n: column.count("Items", ({ count }) => count),
  },
});
