import type { Cell } from "../database/database.js";
import type { Estimate, Point } from "../statistics/value.js";

export type RichRow = Record<string, Cell | Estimate | Point | number[][] | undefined>;
export type FlatRow = Record<string, Cell | number[][]>;

export function isPoint(cell: RichRow[string]): cell is Point | Estimate {
  return typeof cell === "object" && cell !== null && !Array.isArray(cell);
}

/** An estimate `x` becomes `x`, `x_low` and `x_high`. `note` gives the reason for each value that is missing. */
export function flatten(row: RichRow): FlatRow {
  if (Object.values(row).every((cell) => cell !== undefined && !isPoint(cell))) return row as FlatRow;
  const entries: [string, FlatRow[string]][] = [];
  const reasons = new Map<string, string[]>();
  for (const [name, cell] of Object.entries(row)) {
    if (cell === undefined) continue;
    if (!isPoint(cell)) {
      entries.push([name, cell]);
      continue;
    }
    entries.push([name, cell.value]);
    if ("low" in cell) entries.push([`${name}_low`, cell.low], [`${name}_high`, cell.high]);
    if (cell.reason) reasons.set(cell.reason, [...(reasons.get(cell.reason) ?? []), name]);
  }
  const note = Array.from(reasons, ([reason, names]) => `${names.join(", ")}: ${reason}`).join("; ");
  return Object.fromEntries(Object.values(row).some(isPoint) ? [...entries, ["note", note || null]] : entries);
}
