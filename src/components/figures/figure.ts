import type { Selection } from "../../lib/selection/selection.js";
import type { Estimate } from "../../lib/statistics/value.js";
import { scaleRange } from "../../lib/study/scale.js";
import { flatten, type RichRow } from "../../lib/tables/rows.js";
import type { Control, Figure } from "../../page/page.js";
import type { Dot, DotsSpec, HeatmapSpec, Ramp } from "../charts/chart-spec.js";

/** Past these a chart cannot be read. Its table keeps every row. */
export const MAX_ROWS = 70;
export const MAX_COLUMNS = 60;
/** A page may hold several heatmaps of articles, and must stay light. */
export const MAX_ARTICLE_ROWS = 30;

type Draft = Omit<Figure, "type" | "rows" | "notes"> & { rows: RichRow[]; notes?: (string | false | undefined)[] };

/** No figure at all where there are no rows, so that no chart is ever empty. */
export function figure({ rows, notes = [], chart, ...rest }: Draft): Figure[] {
  if (rows.length === 0) return [];
  const kept = notes.filter((note) => typeof note === "string");
  if ((chart?.type === "dots" || chart?.type === "bars") && chart.rows.length > MAX_ROWS) {
    kept.push(`The chart shows the first ${MAX_ROWS} of ${chart.rows.length} rows; the table has them all.`);
    chart.rows.length = MAX_ROWS;
  }
  if (chart?.type === "multiples" && chart.panels.length > MAX_COLUMNS) {
    kept.push(`The first ${MAX_COLUMNS} of ${chart.panels.length} raters are drawn; filter by rater for the others.`);
    chart.panels.length = MAX_COLUMNS;
  }
  const drawable = chart?.type !== "dots" || chart.rows.some(({ dots }) => dots.some(({ value }) => value !== null));
  return [{ type: "figure", ...rest, chart: drawable ? chart : undefined, rows: rows.map(flatten), notes: kept }];
}

export function dot({ value, low, high }: Estimate, key?: number): Dot {
  return { value, low, high, key };
}

/** By each row's first dot; rows without a value go last. */
export function sortedRows(rows: DotsSpec["rows"], first: "highest" | "lowest" = "highest"): DotsSpec["rows"] {
  const place = ({ dots: [{ value }] }: DotsSpec["rows"][number]): number =>
    value === null ? Infinity : first === "highest" ? -value : value;
  return rows.toSorted((a, b) => place(a) - place(b) || 0);
}

/** A heatmap of cells that name their row and column by any key. Rows and columns without a cell are left out. */
export function heatmap<R, C>(
  axes: { rows: [R, string][]; columns: [C, string][] } & Pick<HeatmapSpec, "ramp" | "rowAxis" | "columnAxis">,
  cells: ({ row: R; column: C } & Omit<HeatmapSpec["cells"][number], "row" | "column">)[],
): HeatmapSpec {
  const place = <K>(list: [K, string][], used: K[]): [Map<K, number>, string[]] => {
    const present = new Set(used);
    const kept = list.filter(([key]) => present.has(key));
    return [new Map(kept.map(([key], index) => [key, index])), kept.map(([, label]) => label)];
  };
  const [rowAt, rows] = place(
    axes.rows,
    cells.map(({ row }) => row),
  );
  const [columnAt, columns] = place(
    axes.columns,
    cells.map(({ column }) => column),
  );
  const placed = cells.map((cell) => ({
    ...cell,
    row: rowAt.get(cell.row) ?? -1,
    column: columnAt.get(cell.column) ?? -1,
  }));
  return {
    ...axes,
    type: "heatmap",
    rows,
    columns,
    cells: placed.filter(({ row, column }) => row >= 0 && column >= 0),
  };
}

export function cutNote(shown: number, all: number, what: string): string | undefined {
  return shown < all ? `${shown} of ${all} ${what} are shown; use the filters for the others.` : undefined;
}

export function rampFromZero(values: (number | null)[], rest: Omit<Ramp, "kind" | "domain">): Ramp {
  return { kind: "sequential", domain: [0, largest(values)], ...rest };
}

export function rampAroundZero(values: (number | null)[], rest: Omit<Ramp, "kind" | "domain">): Ramp {
  return { kind: "diverging", domain: [-largest(values), largest(values)], ...rest };
}

function largest(values: (number | null)[]): number {
  return values.reduce<number>((most, value) => Math.max(most, Math.abs(value ?? 0)), 0) || 1;
}

export function thresholdControl({ scale, threshold }: Selection): Control[] {
  if (scale.type === "nominal") return [];
  const [least, most] = scaleRange(scale);
  const [step, max] =
    scale.type === "ordinal"
      ? [0.5, Math.max(1, scale.points.length - 1)]
      : [Number(((most - least) / 40).toPrecision(3)), most - least];
  return [
    {
      type: "range",
      key: "threshold",
      label: "Misaligned from",
      min: step,
      max,
      step,
      value: threshold,
      unit: scale.type === "ordinal" ? "steps" : "",
    },
  ];
}

export function scalingNote({ catalogue }: Selection, methods: string[]): string | undefined {
  const scaled = catalogue.methods.some(({ id, minMax }) => minMax && methods.includes(id));
  return scaled
    ? "Log-probability scores are stretched to fill the scale, for each model and survey. Their errors depend on that stretch."
    : undefined;
}
