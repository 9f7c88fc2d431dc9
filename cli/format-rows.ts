import { columnsOf, toCsv } from "../src/lib/tables/csv.js";
import type { FlatRow } from "../src/lib/tables/rows.js";

export function formatRows(rows: FlatRow[], format: "table" | "csv" | "json"): string {
  if (format === "json") return `[${rows.map((row) => `\n${JSON.stringify(row)}`).join(",")}\n]\n`;
  if (rows.length === 0) return "";
  return format === "csv" ? toCsv(rows) : textTable(rows);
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
