import { extent, max, nice } from "d3-array";
import type { Bin } from "../../lib/statistics/bins.js";
import type { Estimate } from "../../lib/statistics/value.js";
import { counted, show } from "../../lib/text/format.js";
import type { ChartSpec, Dot, HeatmapSpec, HistogramSpec, Ramp } from "./chart-spec.js";

/** Past these a chart cannot be read. Its table keeps every row. */
export const MAX_ROWS = 70;
export const MAX_COLUMNS = 60;

interface Fitted {
  /** Undefined where no row has a value to draw. */
  chart?: ChartSpec;
  note?: string;
  intervals: boolean;
  linked: boolean;
}

/** Cuts a chart to what can be read, and says what it then holds. */
export function fitChart(whole: ChartSpec): Fitted {
  let [chart, note]: [ChartSpec, string?] = [whole];
  if ((whole.type === "dots" || whole.type === "bars") && whole.rows.length > MAX_ROWS) {
    // Rows are mostly ranked, and a title may speak of either end.
    const end = MAX_ROWS / 2;
    const gap = { label: `… ${show(whole.rows.length - MAX_ROWS, "count")} more …`, dots: [], parts: [] };
    chart = { ...whole, rows: [...whole.rows.slice(0, end), gap, ...whole.rows.slice(-end)] } as ChartSpec;
    note = `The chart shows the first and the last ${end} of ${counted(whole.rows.length, "row")}; the table has them all.`;
  } else if (whole.type === "multiples" && whole.panels.length > MAX_COLUMNS) {
    chart = { ...whole, panels: whole.panels.slice(0, MAX_COLUMNS) };
    note = `The first ${MAX_COLUMNS} of ${whole.panels.length} raters are drawn; filter by rater for the others.`;
  }
  const dots = chart.type === "dots" ? chart.rows.flatMap((row) => row.dots) : undefined;
  if (dots?.every(({ value }) => value === null)) return { intervals: false, linked: false };
  const intervals = chart.type === "dots" && !chart.ranges && dots?.some(({ low }) => typeof low === "number");
  return { chart, note, intervals: intervals === true, linked: isLinked(chart) };
}

function isLinked(chart: ChartSpec): boolean {
  if (chart.type === "multiples") return chart.panels.some((panel) => isLinked(panel.chart));
  if (chart.type === "histogram" || chart.type === "scatter") return false;
  const marks = chart.type === "heatmap" ? chart.cells : chart.type === "map" ? chart.countries : chart.rows;
  return marks.some(({ href }) => href !== undefined);
}

export function dot({ value, low, high }: Partial<Estimate> = {}, key?: number): Dot {
  return { value: value ?? null, low, high, key };
}

/** By a value of each; those without one go last. */
export function sortedBy<T>(rows: T[], of: (row: T) => number | null, first: "highest" | "lowest" = "highest"): T[] {
  const place = (row: T): number =>
    (of(row) ?? (first === "highest" ? -Infinity : Infinity)) * (first === "highest" ? -1 : 1);
  return rows.toSorted((a, b) => place(a) - place(b) || 0);
}

type Axis<Key> = { keys: Key[]; name(key: Key): string };
type HeatmapCell = HeatmapSpec["cells"][number];

/** A heatmap of cells that name their row and column by any key. Rows and columns without a cell are left out. */
export function heatmapOf<Row, Column>(
  cells: ({ row: Row; column: Column } & Omit<HeatmapCell, "row" | "column">)[],
  { rows, columns, ...rest }: { rows: Axis<Row>; columns: Axis<Column> } & Pick<HeatmapSpec, "ramp">,
): HeatmapSpec {
  const places = <Key>({ keys }: Axis<Key>, used: Key[]): Map<Key, number> => {
    const present = new Set(used);
    return new Map([...new Set(keys)].filter((key) => present.has(key)).map((key, index) => [key, index]));
  };
  const rowAt = places(
    rows,
    cells.map(({ row }) => row),
  );
  const columnAt = places(
    columns,
    cells.map(({ column }) => column),
  );
  return {
    ...rest,
    type: "heatmap",
    rows: [...rowAt.keys()].map((key) => rows.name(key)),
    columns: [...columnAt.keys()].map((key) => columns.name(key)),
    cells: cells
      .map((cell) => ({ ...cell, row: rowAt.get(cell.row) ?? -1, column: columnAt.get(cell.column) ?? -1 }))
      .filter(({ row, column }) => row >= 0 && column >= 0),
  };
}

export function rampFromZero(values: (number | null)[], rest: Omit<Ramp, "kind" | "domain">): Ramp {
  return { kind: "sequential", domain: [0, largest(values)], ...rest };
}

/** For values that fill only part of their possible range, so that the colours still tell them apart. */
export function rampOver(values: (number | null)[], rest: Omit<Ramp, "kind" | "domain">): Ramp {
  const [least = 0, most = 1] = extent(values, (value) => value ?? undefined);
  return least < most ? { kind: "sequential", domain: nice(least, most, 10), ...rest } : rampFromZero(values, rest);
}

export function rampAroundZero(values: (number | null)[], rest: Omit<Ramp, "kind" | "domain">): Ramp {
  return { kind: "diverging", domain: [-largest(values), largest(values)], ...rest };
}

function largest(values: (number | null)[]): number {
  return max(values, (value) => Math.abs(value ?? 0)) || 1;
}

/** One histogram from the rows of a table of bins. */
export function histogramOf(
  bins: Omit<Bin, "count">[],
  axis: string,
  top = max(bins, ({ share }) => share) ?? 1,
): HistogramSpec {
  const domain: [number, number] = [bins[0].from, bins[bins.length - 1].to];
  return { type: "histogram", axis, domain, shares: bins.map(({ share }) => share), top };
}
