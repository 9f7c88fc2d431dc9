import { columnsOf, csvLines, toCsv } from "../src/lib/tables/csv.js";
import type { FlatRow } from "../src/lib/tables/rows.js";

type Format = "table" | "csv" | "json";

/** A longer table is printed in parts of this many rows. The first settles the columns. */
const ROWS_AT_ONCE = 20_000;

/** The text of a table, without holding all of its rows. */
export function* formatInParts(rows: Iterable<FlatRow>, format: Format, ifNone?: () => void): Generator<string> {
  let columns: string[] | undefined;
  if (format === "json") yield "[";
  for (const part of partsOf(rows)) {
    const first = columns === undefined;
    columns ??= columnsOf(part);
    if (format === "json") yield (first ? "" : ",") + part.map((row) => `\n${JSON.stringify(row)}`).join(",");
    else if (format === "csv") yield first ? toCsv(part, columns) : csvLines(part, columns);
    else yield textTable(part);
  }
  if (columns === undefined) ifNone?.();
  if (format === "json") yield "\n]\n";
}

/** A list is in memory already, and so is one part. */
function* partsOf(rows: Iterable<FlatRow>): Generator<FlatRow[]> {
  const size = Array.isArray(rows) ? rows.length : ROWS_AT_ONCE;
  let part: FlatRow[] = [];
  for (const row of rows) {
    if (part.push(row) < size) continue;
    yield part;
    part = [];
  }
  if (part.length > 0) yield part;
}

/** For reading: intervals fold into their value's column, matrices are left out, and notes go underneath. */
function textTable(rows: FlatRow[]): string {
  const all = columnsOf(rows);
  const bound = (name: string): boolean => /_(low|high)$/.test(name) && all.includes(name.replace(/_(low|high)$/, ""));
  const columns = all.filter((name) => name !== "note" && !bound(name) && !Array.isArray(rows[0][name]));
  const cell = (row: FlatRow, name: string): string =>
    typeof row[`${name}_low`] === "number"
      ? `${show(row[name])} [${show(row[`${name}_low`])}, ${show(row[`${name}_high`])}]`
      : show(row[name]);
  const lines = [columns, ...rows.map((row) => columns.map((name) => cell(row, name)))];
  const widths = columns.map((_, column) => lines.reduce((widest, line) => Math.max(widest, line[column].length), 0));
  const notes = new Set(rows.flatMap(({ note }) => (typeof note === "string" ? note.split("; ") : [])));
  const body = lines.map((line) =>
    line
      .map((text, column) => text.padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  );
  return `${[...body, ...Array.from(notes, (note) => `Note on ${note}`)].join("\n")}\n`;
}

function show(value: FlatRow[string] | undefined): string {
  if (value === null || value === undefined) return "-";
  // Control characters in users' text would drive the terminal.
  if (typeof value !== "number") return String(value).replace(/\p{Cc}/gu, " ");
  if (Number.isInteger(value)) return String(value);
  return Math.abs(value) < 1e-3 ? value.toExponential(1) : value.toFixed(3);
}
