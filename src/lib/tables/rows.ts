import type { Cell } from "../database/database.js";
import type { Estimate, Point } from "../statistics/value.js";
import type { RichCell } from "./columns.js";

export type RichRow = Record<string, RichCell>;
export type FlatRow = Record<string, Cell | number[][] | string[]>;

export function isPoint(cell: RichCell): cell is Point | Estimate {
  return typeof cell === "object" && cell !== null && !Array.isArray(cell);
}

const boundNames = new Map<string, [low: string, high: string]>();

/** Kept, since a key that is joined anew for each row is slow to look up. */
function boundsOf(name: string): [low: string, high: string] {
  if (!boundNames.has(name)) boundNames.set(name, [`${name}_low`, `${name}_high`]);
  return boundNames.get(name) as [string, string];
}

/** An estimate `x` becomes `x`, `x_low` and `x_high`. `note` gives the reason for each value that is missing. */
export function flatten(row: RichRow): FlatRow {
  const entries: [string, FlatRow[string]][] = [];
  let reasons: Map<string, string> | undefined;
  for (const name in row) {
    const cell = row[name];
    if (cell === undefined) continue;
    entries.push([name, isPoint(cell) ? cell.value : cell]);
    if (!isPoint(cell)) continue;
    if ("low" in cell) {
      const [low, high] = boundsOf(name);
      entries.push([low, cell.low], [high, cell.high]);
    }
    reasons ??= new Map();
    if (cell.reason) reasons.set(cell.reason, reasons.has(cell.reason) ? `${reasons.get(cell.reason)}, ${name}` : name);
  }
  if (reasons) {
    const note = Array.from(reasons, ([reason, names]) => `${names}: ${reason}`).join("; ");
    entries.push(["note", note || null]);
  }
  return Object.fromEntries(entries);
}

/** Why values or intervals are missing from some rows, each reason once. */
export function reasonsIn(rows: RichRow[]): string[] {
  const reasons = new Set<string>();
  for (const row of rows) for (const key in row) if (isPoint(row[key]) && row[key].reason) reasons.add(row[key].reason);
  return [...reasons];
}
