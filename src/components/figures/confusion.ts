import { sum } from "d3-array";
import { categoryLabels, type Scale } from "../../lib/study/scale.js";
import type { RichRow } from "../../lib/tables/rows.js";
import { show } from "../../lib/text/format.js";
import type { HeatmapSpec } from "../charts/chart-spec.js";

/** A larger matrix is given as a table. */
export const MAX_DRAWN_CATEGORIES = 12;

interface MatrixOptions {
  shares: boolean;
  rowAxis: string;
  columnAxis: string;
  href?(row: number, column: number): string | undefined;
}

/** Short enough to stand over a cell: a point's number where its label is a gloss on it. */
export function shortLabels(scale: Scale): string[] {
  const glossed = scale.type === "ordinal" && scale.points.some((point, position) => point !== position);
  return glossed ? scale.points.map((point) => show(point, "plain")) : categoryLabels(scale);
}

/** A square confusion matrix. Colour always shows the row's share, so that matrices can be compared. */
export function matrixChart(
  labels: string[],
  matrix: number[][],
  { shares, rowAxis, columnAxis, href }: MatrixOptions,
): HeatmapSpec {
  return {
    type: "heatmap",
    rows: labels,
    columns: labels,
    rowAxis,
    columnAxis,
    ramp: { kind: "sequential", domain: [0, 1], format: "percent", label: "Share of the row" },
    cells: matrix.flatMap((counts, row) =>
      counts.map((count, column) => {
        const value = sum(counts) > 0 ? count / sum(counts) : null;
        return {
          row,
          column,
          value,
          text: shares ? undefined : count >= 10_000 ? `${Math.round(count / 1000)}k` : String(count),
          tip: `${rowAxis} ${labels[row]}, ${columnAxis} ${labels[column]}: ${show(count, "count")}${value === null ? "" : ` (${show(value, "percent")} of the row)`}`,
          href: count > 0 ? href?.(row, column) : undefined,
        };
      }),
    ),
  };
}

/** The cells that hold any item. */
export function matrixRows(scale: Scale, { id, name }: { id: string; name: string }, matrix: number[][]): RichRow[] {
  const labels = categoryLabels(scale);
  return matrix.flatMap((counts, row) =>
    counts.flatMap((count, column) =>
      count === 0 ? [] : [{ rater: id, name, reference: labels[row], rating: labels[column], count }],
    ),
  );
}
