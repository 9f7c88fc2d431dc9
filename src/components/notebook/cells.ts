import * as z from "zod/mini";
import { UsageError } from "../../lib/study/errors.js";
import { plainSql } from "./sources.js";

export const MAX_CELLS = 100;
export const CELL_TYPES = { md: "Markdown", sql: "SQL", js: "JavaScript" };

/** How a query's result is shown, and that chart's options. */
export interface Shown {
  show?: string;
  options?: Record<string, string>;
}

/** Only a SQL cell has more than a type and a source. */
export interface NotebookCell extends Shown {
  type: keyof typeof CELL_TYPES;
  source: string;
  /** A table in SQL cells, and its rows in the others. */
  name?: string;
  title?: string;
}

/** A SQL cell with its values filled in, as the engine takes it. */
export interface Query extends Shown {
  name: string;
  sql: string;
}

const described = {
  name: z.optional(z.string()),
  title: z.optional(z.string()),
  show: z.optional(z.string()),
  options: z.optional(z.record(z.string(), z.string())),
};

const cellsSchema = z.array(
  z.union([
    z.object({ type: z.enum(["md", "sql", "js"]), source: z.string(), ...described }),
    // The first form, whose cells were all plain SQL.
    z.object({ type: z.optional(z.undefined()), sql: z.string(), ...described }),
  ]),
);

export function freeName(cells: NotebookCell[], stem = "query"): string {
  let name = stem;
  for (let copy = 2; cells.some((cell) => cell.name?.toLowerCase() === name); copy++) name = `${stem}_${copy}`;
  return name;
}

/** Cells from a link or from the browser's storage, in today's form. */
export function readCells(value: unknown): NotebookCell[] {
  const { data } = cellsSchema.safeParse(value);
  if (!data) throw new UsageError("Its cells are not in a form that this notebook knows.");
  if (data.length > MAX_CELLS) throw new UsageError(`It has more than the limit of ${MAX_CELLS} cells.`);
  const cells = data.map((cell): NotebookCell => {
    if (cell.type !== undefined) return cell;
    const { sql, ...rest } = cell;
    return { ...rest, type: "sql", source: plainSql(sql) };
  });
  for (const cell of cells) if (cell.type === "sql") cell.name ??= freeName(cells);
  return cells;
}
