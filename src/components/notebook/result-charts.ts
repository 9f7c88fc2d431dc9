import { op, table } from "arquero";
import { extent } from "d3-array";
import { Bins } from "../../lib/statistics/bins.js";
import { counted, listed, show } from "../../lib/text/format.js";
import type { ChartSpec } from "../charts/chart-spec.js";
import { heatmapOf, histogramOf, MAX_COLUMNS, MAX_ROWS, rampAroundZero, rampFromZero } from "../charts/shapes.js";
import type { Result } from "./result.js";

export interface ResultDrawing {
  title: string;
  chart: ChartSpec;
  note?: string;
}

export type ChartName = "dots" | "heatmap" | "scatter" | "histogram";
/** The names of the columns that a chart draws. */
export type Channels = { row?: string; column?: string; x?: string; y?: string };
const BINS = 20;

/** The charts that suit a result's columns, the best first, each with the columns that it would draw. */
export function chartsFor({ columns, rows }: Result): Map<ChartName, Channels> {
  const words = columns.filter(({ numeric }) => !numeric).map(({ name }) => name);
  const numbers = columns.filter(({ numeric }) => numeric).map(({ name }) => name);
  const distinct = (...names: string[]): number =>
    new Set(rows.map((row) => JSON.stringify(names.map((name) => row[name])))).size;
  const keys = words.filter((name) => distinct(name) > 1);
  const [x, y] = numbers;
  const charts = new Map<ChartName, Channels>();
  if (x === undefined || rows.length < 2) return charts;
  const row = keys.find((name) => distinct(name) === rows.length);
  if (row !== undefined && rows.length <= MAX_ROWS) charts.set("dots", { row, x });
  // Counts by category have numbers for keys.
  const [first, second, value] = [...keys.slice(0, 2), ...numbers];
  const grid = value !== undefined && distinct(first, second) === rows.length && distinct(first) < rows.length;
  if (grid && distinct(first) <= MAX_ROWS && distinct(second) <= MAX_COLUMNS)
    charts.set("heatmap", { row: first, column: second, x: value });
  if (y !== undefined) charts.set("scatter", { x, y, row: rows.length <= MAX_ROWS ? row : undefined });
  return charts.set("histogram", { x });
}

/** Undefined where no row has a number to draw. */
export function drawResult({ rows }: Result, name: ChartName, channels: Channels): ResultDrawing | undefined {
  const { row = "", column = "", x = "", y = x } = channels;
  const drawn = rows.filter((each) => Number.isFinite(each[x]) && Number.isFinite(each[y]));
  if (drawn.length === 0) return undefined;
  const numbers = (key: string): number[] => drawn.map((each) => each[key] as number);
  const words = (key: string): string[] => drawn.map((each) => String(each[key] ?? "NULL"));
  const data = table({ x: numbers(x), y: numbers(y), row: words(row), column: words(column) });
  const points = data.objects() as { x: number; y: number; row: string; column: string }[];
  const format = numbers(x).every(Number.isInteger) ? "count" : "plain";
  const note =
    drawn.length < rows.length
      ? `Not drawn: ${counted(rows.length - drawn.length, "row")} without a number.`
      : undefined;
  switch (name) {
    case "dots": {
      const list = points.map((point) => ({ label: point.row, dots: [{ value: point.x }] }));
      return { title: `${x} by ${row}`, note, chart: { type: "dots", axis: x, format, include: [0], rows: list } };
    }
    case "heatmap": {
      const axis = (key: string): { keys: string[]; name(key: string): string } => {
        const labels = [...new Set(words(key))];
        if (typeof drawn[0][key] === "number") labels.sort((a, b) => Number(a) - Number(b));
        return { keys: labels, name: String };
      };
      const values = numbers(x);
      const ramp = (values.some((value) => value < 0) ? rampAroundZero : rampFromZero)(values, {
        format: format === "count" ? format : "number",
        label: x,
      });
      const cells = points.map((point) => ({
        row: point.row,
        column: point.column,
        value: point.x,
        tip: `${point.row}, ${point.column}: ${show(point.x, format)}`,
      }));
      const chart = heatmapOf(cells, { rows: axis(row), columns: axis(column), ramp });
      return { title: `${x} by ${listed([row, column])}`, note, chart };
    }
    case "scatter": {
      const spots = channels.row
        ? points.map((point) => ({ x: point.x, y: point.y, label: point.row }))
        : (data.groupby("x", "y").rollup({ weight: op.count() }).objects() as { x: number; y: number }[]);
      const axes = { x: { axis: x, format: "plain" }, y: { axis: y, format: "plain" } } as const;
      return { title: `${y} against ${x}`, note, chart: { type: "scatter", ...axes, points: spots } };
    }
    case "histogram":
      return { title: `The distribution of ${x}`, note, chart: histogramOfValues(numbers(x), x) };
  }
}

/** A few whole numbers get a bar each. */
function histogramOfValues(values: number[], axis: string): ChartSpec {
  const [least, most] = extent(values) as [number, number];
  const discrete = least === most || (values.every(Number.isInteger) && most - least < 2 * BINS);
  const bins = discrete ? most - least + 1 : BINS;
  const [from, to] = discrete ? [least - 0.5, most + 0.5] : [least, most];
  const counts = new Bins([from, to], bins);
  for (const value of values) counts.add(value);
  return histogramOf(counts.list(), axis);
}
