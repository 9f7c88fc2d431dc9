import { counted, show } from "../../lib/text/format.js";
import { slugsOf } from "../../lib/text/slug.js";
import type { Block, Control, Figure, Provenance } from "../blocks.js";
import type { Query } from "./cells.js";
import type { Result } from "./result.js";
import { type ChartName, chartsFor, drawResult } from "./result-charts.js";

export const DISPLAYS = {
  table: "Table",
  dots: "Dot plot",
  heatmap: "Heatmap",
  scatter: "Scatter plot",
  histogram: "Histogram",
  kappa: "κ between raters",
  confusion: "Confusion matrices",
};
export type Display = keyof typeof DISPLAYS;

export function selectControl(
  key: string,
  label: string,
  options: [id: string, name: string][],
  value: string,
): Control {
  return { type: "select", key, label, value, options: options.map(([id, name]) => ({ id, name })) };
}

/** The ways to show a result, the default first: a chart only where it shows a summary row for row. */
export function displaysFor(result: Result): Display[] {
  const charts = [...chartsFor(result).keys()];
  const summary = !result.cut && (charts[0] === "dots" || charts[0] === "heatmap");
  return summary ? [...charts, "table"] : ["table", ...charts];
}

/** A result as a table, or as a chart of the columns that the cell names or that suit it. */
export function resultBlocks(
  result: Result,
  display: Display,
  { name, options = {} }: Query,
  provenance: Provenance,
): Block[] {
  const { columns, rows, cut } = result;
  const suited = chartsFor(result).get(display as ChartName);
  const keys = [suited?.row, suited?.column];
  const numbers = columns.filter((each) => each.numeric && !keys.includes(each.name)).map((each) => each.name);
  const axes = (["x", "y"] as const).flatMap((axis) =>
    suited?.[axis] === undefined ? [] : [[axis, numbers.includes(options[axis]) ? options[axis] : suited[axis]]],
  );
  const drawing = suited && drawResult(result, display as ChartName, { ...suited, ...Object.fromEntries(axes) });
  const choices = numbers.map((each): [string, string] => [each, each]);
  const controls = axes.map(([axis, value]) => selectControl(axis, axes.length > 1 ? axis : "Value", choices, value));
  const figure: Figure = {
    type: "figure",
    id: slugsOf([`result ${name}`])[0],
    title: `${drawing?.title ?? `Result of ${name}`}${cut ? ` (first ${show(rows.length, "count")} rows only)` : ""}`,
    subtitle: cut ? undefined : rows.length === 0 ? "The query gave no rows." : `${counted(rows.length, "row")}.`,
    chart: drawing?.chart,
    columns: columns.map(({ name: key, numeric }) => ({
      key,
      label: key,
      type: numeric ? "number" : "text",
      verbatim: true,
    })),
    provenance,
    rows,
    notes: drawing?.note ? [drawing.note] : [],
  };
  return [{ type: "controls", controls: numbers.length > 1 ? controls : [] }, figure];
}
