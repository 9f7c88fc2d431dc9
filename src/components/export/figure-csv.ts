import { badgedCsv, columnsOf, freeName } from "../../lib/tables/csv.js";
import type { FlatRow } from "../../lib/tables/rows.js";
import type { Figure } from "../blocks.js";
import { aboutOf, linesOf, titleOf } from "./about.js";

/**
 * A figure's rows under `report`'s names, each column of ids followed by their names. The last columns say what the
 * rows are of: a line of comment would break most readers of CSV, and be lost when two files are stacked.
 */
export function figureCsv(figure: Figure, link?: string): string {
  const { columns, rows, beside = [], provenance } = figure;
  const names = new Map(columns.flatMap(({ key, names }) => (names ? [[key, new Map(names)] as const] : [])));
  const nones = new Map(columns.map(({ key, none }) => [key, none]));
  const fields = columns.some(({ verbatim }) => verbatim) ? columns.map(({ key }) => key) : columnsOf(rows);
  const own = fields.flatMap((key) => (names.has(key) ? [key, `${key}_name`] : [key]));
  if (beside.length > 0) own.push("comparison");
  const about = Object.entries({ figure: titleOf(figure), lines: linesOf(figure), ...aboutOf(provenance), link })
    .filter(([, text]) => text)
    .map(([name, text]) => [freeName(name, own), text] as const);
  const all: FlatRow[] = [...rows, ...beside.map((row) => ({ ...row, comparison: true }))];
  const whole = all.map((row) => {
    const named = Array.from(names, ([key, nameOf]) => [
      `${key}_name`,
      row[key] === null ? nones.get(key) : (nameOf.get(String(row[key])) ?? row[key]),
    ]);
    return { ...row, ...Object.fromEntries([...named, ...about]) };
  });
  return badgedCsv(whole, provenance.badge, [...own, ...about.map(([name]) => name)]);
}
