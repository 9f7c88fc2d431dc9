import type { ColumnType } from "../../lib/tables/columns.js";
import type { FlatRow } from "../../lib/tables/rows.js";
import type { Format } from "../../lib/text/format.js";
import { shorten, show } from "../../lib/text/format.js";
import type { Figure, FigureColumn } from "../blocks.js";

const FORMAT_OF: Partial<Record<ColumnType, Format>> = {
  count: "count",
  number: "fine",
  share: "finePercent",
  points: "points",
  p: "p",
};

export interface ReadableColumn {
  label: string;
  numeric: boolean;
  value(row: FlatRow): string;
  interval(row: FlatRow): string;
}

/** A figure's own rows, and then those that its chart draws beside them. */
export function rowsShown({ rows, beside = [] }: Figure): FlatRow[] {
  return [...rows, ...beside];
}

/** How a figure's rows read as a table: ids by name, and each interval folded into its value's column. */
export function readableColumns({ columns, rows }: Pick<Figure, "columns" | "rows">): ReadableColumn[] {
  return columns.filter(({ key, verbatim }) => verbatim || rows.some((row) => key in row)).map(readable);
}

function readable({ key, type, label, none = "–", names, verbatim }: FigureColumn): ReadableColumn {
  const format = FORMAT_OF[type];
  const nameOf = new Map(names);
  const text = (cell: FlatRow[string] | undefined): string => {
    if (verbatim) return shorten(String(cell ?? "NULL"), 600);
    if (cell === undefined) return "–";
    if (cell === null) return none;
    if (typeof cell === "boolean") return cell ? "yes" : "no";
    return typeof cell === "number" && format ? show(cell, format) : (nameOf.get(String(cell)) ?? String(cell));
  };
  return {
    label,
    numeric: format !== undefined,
    value: (row) => text(row[key]),
    interval: (row) =>
      !verbatim && typeof row[`${key}_low`] === "number"
        ? `${text(row[`${key}_low`])} to ${text(row[`${key}_high`])}`
        : "",
  };
}
