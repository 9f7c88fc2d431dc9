import type { Cell } from "../database/database.js";
import type { Estimate, Point } from "../statistics/value.js";
import type { RichCell } from "./columns.js";

export type RichRow = Record<string, RichCell>;
export type FlatRow = Record<string, Cell | number[][] | string[]>;

export function isPoint(cell: RichCell): cell is Point | Estimate {
  return typeof cell === "object" && cell !== null && !Array.isArray(cell);
}

/** An estimate `x` becomes `x`, `x_low` and `x_high`. `note` gives the reason for each value that is missing. */
export function flatten(row: RichRow): FlatRow {
  const cells = Object.values(row);
  if (cells.every((cell) => cell !== undefined && !isPoint(cell))) return row as FlatRow;
  const entries: [string, FlatRow[string]][] = [];
  const reasons = new Map<string, string[]>();
  for (const [name, cell] of Object.entries(row)) {
    if (cell === undefined) continue;
    entries.push([name, isPoint(cell) ? cell.value : cell]);
    if (!isPoint(cell)) continue;
    if ("low" in cell) entries.push([`${name}_low`, cell.low], [`${name}_high`, cell.high]);
    if (cell.reason) reasons.set(cell.reason, [...(reasons.get(cell.reason) ?? []), name]);
  }
  const note = Array.from(reasons, ([reason, names]) => `${names.join(", ")}: ${reason}`).join("; ");
  return Object.fromEntries(cells.some(isPoint) ? [...entries, ["note", note || null]] : entries);
}

/** Why values or intervals are missing from some rows, each reason once. */
export function reasonsIn(rows: RichRow[]): string[] {
  const reasons = new Set<string>();
  for (const row of rows) for (const key in row) if (isPoint(row[key]) && row[key].reason) reasons.add(row[key].reason);
  return [...reasons];
}
