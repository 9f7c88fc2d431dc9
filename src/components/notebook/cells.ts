import * as z from "zod/mini";
import { UsageError } from "../../lib/study/errors.js";
import type { SharedCell } from "./link.js";

export type NamedCell = SharedCell & { name: string };
export const MAX_CELLS = 100;

const cellsSchema = z.array(
  z.object({
    sql: z.string(),
    name: z.optional(z.string()),
    title: z.optional(z.string()),
    show: z.optional(z.string()),
    options: z.optional(z.record(z.string(), z.string())),
  }),
);

export function freeName(cells: SharedCell[], stem = "query"): string {
  let name = stem;
  for (let copy = 2; cells.some((cell) => cell.name?.toLowerCase() === name); copy++) name = `${stem}_${copy}`;
  return name;
}

/** Cells from a link or from the browser's storage, each with a name. */
export function readCells(value: unknown): NamedCell[] {
  const { data: cells } = cellsSchema.safeParse(value);
  if (!cells) throw new UsageError("Its cells are not in a form that this notebook knows.");
  if (cells.length > MAX_CELLS) throw new UsageError(`It has more than the limit of ${MAX_CELLS} cells.`);
  for (const cell of cells) cell.name ??= freeName(cells);
  return cells as NamedCell[];
}
