import { csvFormatRow } from "d3-dsv";

export const FORMULA = /^[\s]*[=+\-@]|^[\t\r]/;
export const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

/** A spreadsheet would run text that starts like a formula. Numbers, negative ones too, are left as they are. */
export function inert(cell: unknown): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell !== "string") return JSON.stringify(cell);
  return FORMULA.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell;
}

export function columnsOf(rows: object[]): string[] {
  const columns = new Set<string>();
  for (const row of rows) for (const column of Object.keys(row)) columns.add(column);
  return [...columns];
}

export function toCsv(rows: Record<string, unknown>[], columns: string[] = columnsOf(rows)): string {
  return `${csvFormatRow(columns.map(inert))}\n${csvLines(rows, columns)}`;
}

/** Rows without their heading. */
export function csvLines(rows: Record<string, unknown>[], columns: string[]): string {
  return rows.map((row) => `${csvFormatRow(columns.map((column) => inert(row[column])))}\n`).join("");
}

/** A name for a further column. */
export function freeName(name: string, columns: string[]): string {
  return columns.includes(name) ? freeName(`${name}_`, columns) : name;
}

/** A study's badge, such as "Simulated data", goes with every row that leaves the site. */
export function badgedCsv(rows: Record<string, unknown>[], badge?: string, columns = columnsOf(rows)): string {
  if (!badge) return toCsv(rows, columns);
  const name = freeName("caveat", columns);
  return toCsv(
    rows.map((row) => ({ ...row, [name]: badge })),
    [...columns, name],
  );
}
