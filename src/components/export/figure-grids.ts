import { show } from "../../lib/text/format.js";
import type { Figure } from "../blocks.js";
import type { HeatmapSpec } from "../charts/chart-spec.js";
import { readableColumns, rowsShown } from "../markup/readable-columns.js";
import type { Grid, GridColumn } from "./latex-grid.js";

const MAX_LABELS = 3;

/** A figure as grids, and the sentences that say how to read them. */
export interface Gridded {
  grids: Grid[];
  key: string[];
}

/** A heatmap stays a matrix. Any other figure is its table. */
export function gridsOf(figure: Figure): Gridded {
  const { chart } = figure;
  const panels = chart?.type === "multiples" ? chart.panels : chart ? [{ chart, title: "", note: "" }] : [];
  const matrices = panels.flatMap(({ chart, title, note }) =>
    chart.type === "heatmap" ? [{ chart, title: [title, note].filter(Boolean).join(": ") }] : [],
  );
  if (matrices.length === 0) return tableOf(figure);
  const [{ cells, ramp }] = matrices.map((each) => each.chart);
  const holds = cells.some(({ count }) => count !== undefined) ? "Number of items" : ramp.label;
  return {
    grids: matrices.map((each) => matrixOf(each.chart, each.title)),
    key: [figure.subtitle ?? "", `Cells: ${holds}.`],
  };
}

function matrixOf({ rows, columns, cells, ramp, rowAxis, columnAxis }: HeatmapSpec, title: string): Grid {
  const texts = columns.map(() => rows.map(() => ({ text: "" })));
  for (const { row, column, value, count } of cells) {
    texts[column][row].text =
      count !== undefined ? show(count, "count") : value === null ? "–" : show(value, ramp.format);
  }
  const corner = rowAxis && columnAxis ? `${rowAxis} \\ ${columnAxis}` : "";
  return {
    title,
    labels: 1,
    matrix: true,
    columns: [
      { head: corner, numeric: false, cells: rows.map((text) => ({ text })) },
      ...columns.map((head, column) => ({ head, numeric: true, cells: texts[column] })),
    ],
  };
}

function bracketed(interval: string): string {
  return interval && `[${interval.replace(" to ", ", ")}]`;
}

function tableOf(figure: Figure): Gridded {
  const rows = rowsShown(figure);
  const all = readableColumns(figure).map(({ label, numeric, value, interval }): GridColumn => {
    return {
      head: label,
      numeric,
      cells: rows.map((row) => ({ text: value(row), interval: bracketed(interval(row)) })),
    };
  });
  const intervals = all.some(({ cells }) => cells.some(({ interval }) => interval));
  const key = intervals ? ["Brackets hold 95% intervals."] : [];
  if (rows.length === 1 && all.length > 4) return { grids: [onItsSide(all)], key };
  // Words that every row repeats are said once.
  const constant = all.filter(
    ({ numeric, cells }) => rows.length > 1 && !numeric && cells.every(({ text }) => text === cells[0].text),
  );
  const said = constant.length < all.length ? constant : [];
  const columns = all.filter((column) => !said.includes(column));
  const labels = Math.min(
    MAX_LABELS,
    Math.max(
      1,
      columns.findIndex(({ numeric }) => numeric),
    ),
  );
  return {
    grids: [{ labels, columns }],
    key: [...said.map(({ head, cells }) => `${head}: ${cells[0].text}.`), ...key],
  };
}

function onItsSide(columns: GridColumn[]): Grid {
  const values = columns.map(({ cells }) => cells[0]);
  return {
    labels: 1,
    columns: [
      { head: "", numeric: false, cells: columns.map(({ head }) => ({ text: head })) },
      { head: "Value", numeric: columns.every(({ numeric }) => numeric), cells: values },
    ],
  };
}
