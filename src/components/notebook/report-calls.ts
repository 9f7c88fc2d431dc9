import type { Cell } from "../../lib/database/database.js";
import { identifier } from "../../lib/database/sql.js";
import type { StudyData } from "../../lib/selection/study-data.js";
import { whereState } from "../../lib/selection/where.js";
import { UsageError } from "../../lib/study/errors.js";
import { splitWhere } from "../../lib/study/state.js";
import type { ColumnType } from "../../lib/tables/columns.js";
import { columnsOf } from "../../lib/tables/csv.js";
import { tableNamed } from "../../lib/tables/index.js";
import { reportTable } from "../../lib/tables/report.js";
import type { FlatRow } from "../../lib/tables/rows.js";
import type { Table } from "../../lib/tables/table.js";

/** In SQL, `report('pairs', 'article=9')` is what `report --table pairs --where article=9` prints. */
export interface ReportCall {
  /** The SQL table that stands for it. */
  as: string;
  table: string;
  where: [string, string][];
  /** Every word of a query that can reach no column but by its name. Columns that it lacks are not worked out. */
  words?: Set<string>;
}

const STRING = /^'((?:[^']|'')*)'/;
const USAGE = "report takes a table's name and then filters, each in quotes: report('pairs', 'article=9').";

/** Replaces each call in some SQL by the name of a table. The lines stay where they were. */
export function findReportCalls(tokens: string[], nameOf: () => string): { sql: string; calls: ReportCall[] } {
  const calls: ReportCall[] = [];
  let sql = "";
  for (let at = 0; at < tokens.length; at++) {
    if (!/^report(?![\w$])/i.test(tokens[at]) || !tokens[at + 1]?.startsWith("(")) {
      sql += tokens[at];
      continue;
    }
    const end = tokens.findIndex((token, index) => index > at && token.startsWith(")"));
    const inside = tokens.slice(at + 2, end).filter((token) => !token.startsWith(","));
    const [table, ...filters] = inside.map((token) => STRING.exec(token)?.[1].replaceAll("''", "'"));
    const where = filters.map((filter) => splitWhere(filter ?? ""));
    if (end < 0 || table === undefined || where.includes(undefined)) throw new UsageError(USAGE);
    const call = { as: nameOf(), table, where: where as [string, string][], words: wordsOf(tokens, at, end) };
    calls.push(call);
    sql += call.as + tokens.slice(at, end).join("").replace(/[^\n]/g, "") + tokens[end].slice(1);
    at = end;
  }
  return { sql, calls };
}

/** Only for a plain SELECT from the call that stands from `start` to `end`. */
function wordsOf(tokens: string[], start: number, end: number): Set<string> | undefined {
  const plain =
    /^select\b/i.test(tokens[0]) &&
    tokens.findIndex((token) => /^from\b/i.test(token)) === start - 1 &&
    /^(;|(where|group|order|limit)\b)/i.test(tokens[end + 1] ?? ";") &&
    !tokens.some((token) => /^([*#]|columns\b|"?note\b)/i.test(token));
  return plain ? new Set(tokens.join("").toLowerCase().match(/\w+/g)) : undefined;
}

const SQL_TYPES: Partial<Record<ColumnType, string>> = {
  flag: "BOOLEAN",
  count: "BIGINT",
  number: "DOUBLE",
  share: "DOUBLE",
  points: "DOUBLE",
  p: "DOUBLE",
};

/** Every field that a table can have, with its SQL type, so that a query holds whatever the rows. */
export function fieldsOf(columns: Table["columns"], rows: FlatRow[]): Map<string, string> {
  // A median between two ratings counts half in each, and BIGINT would round that.
  const halved = (key: string): boolean => rows.some((row) => !Number.isInteger(row[key] ?? 0));
  const own = Object.entries(columns).flatMap(([key, { type, interval }]) =>
    (interval ? [key, `${key}_low`, `${key}_high`] : [key]).map(
      (name) => [name, SQL_TYPES[type === "count" && halved(name) ? "number" : type] ?? "VARCHAR"] as const,
    ),
  );
  const added = columnsOf(rows).map((name) => [name, name === "simulated" ? "BOOLEAN" : "VARCHAR"] as const);
  return new Map([...added, ...own]);
}

export async function createReportTable(study: StudyData, { as, table, where, words }: ReportCall): Promise<void> {
  const { db } = study.store;
  const all = Object.entries(tableNamed(table).columns);
  const named = all.filter(([key]) => [key, `${key}_low`, `${key}_high`].some((name) => words?.has(name)));
  const columns = Object.fromEntries(named.length > 0 ? named : all);
  const rows = await reportTable(study, table, whereState(study, where), Object.keys(columns));
  const fields = [...fieldsOf(columns, rows)];
  await db.run(`CREATE TABLE ${as} (${fields.map(([name, type]) => `${identifier(name)} ${type}`)})`);
  // Rows are inserted as text where a column is text, since one statement cannot mix types.
  const cell = (value: FlatRow[string] | undefined, type: string): Cell =>
    value === null || value === undefined
      ? null
      : type === "VARCHAR" && typeof value !== "string"
        ? JSON.stringify(value)
        : (value as Cell);
  const cells = rows.map((row) => Object.fromEntries(fields.map(([name, type]) => [name, cell(row[name], type)])));
  await db.insert(as, Object.fromEntries(fields.map(([name]) => [name, "VARCHAR"])), cells);
}
