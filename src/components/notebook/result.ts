import type { Database, Row } from "../../lib/database/database.js";
import { identifier } from "../../lib/database/sql.js";
import { UsageError } from "../../lib/study/errors.js";
import { badgedCsv } from "../../lib/tables/csv.js";
import { TARGET } from "./workspace.js";

interface Limit {
  rows: number;
  cells: number;
  characters: number;
}

export const PAGE_LIMIT: Limit = { rows: 5000, cells: 150_000, characters: 8_000_000 };
export const CSV_LIMIT: Limit = { rows: 1_000_000, cells: 30_000_000, characters: 200_000_000 };
const MAX_COLUMNS = 250;
const CSV_BATCH = 50_000;
const KEPT = 'cells."its rows"';
const NUMBER = /^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|DOUBLE|FLOAT|DECIMAL\(\d+,\d+\))$/;

export interface ResultColumn {
  name: string;
  numeric: boolean;
  /** Selects it in a type that reaches the page intact. */
  sql: string;
}

export interface Result {
  columns: ResultColumn[];
  rows: Row[];
  /** The query has more rows than these. */
  cut: boolean;
}

export async function resultColumns(db: Database): Promise<ResultColumn[]> {
  const described = await db.query<{ column_name: string; column_type: string }>(`DESCRIBE SELECT * FROM ${TARGET}`);
  if (described.length > MAX_COLUMNS)
    throw new UsageError(`The result has ${described.length} columns; the limit is ${MAX_COLUMNS}. Select fewer.`);
  return described.map(({ column_name: name, column_type: type }) => {
    const [column, numeric] = [identifier(name), NUMBER.test(type)];
    const plain = numeric || type === "BOOLEAN" ? column : `${column}::VARCHAR`;
    return { name, numeric, sql: type === "FLOAT" ? `${column}::VARCHAR::DOUBLE` : plain };
  });
}

/** Runs the query, and keeps as many of its first rows as a limit allows. */
async function keep(db: Database, columns: ResultColumn[], limit: Limit): Promise<{ count: number; cut: boolean }> {
  const most = Math.min(limit.rows, Math.floor(limit.cells / columns.length));
  // Numbered, since a column of the user's could be called rowid.
  const list = columns.map(({ sql }, at) => `${sql} AS c${at}`);
  await db.run(`CREATE TABLE ${KEPT} AS SELECT ${list} FROM ${TARGET} LIMIT ${most + 1}`);
  const size = columns.map(({ numeric }, at) => (numeric ? "0" : `coalesce(strlen(c${at}::VARCHAR), 0)`)).join(" + ");
  const [{ found, fitting }] = await db.query<{ found: number; fitting: number }>(
    `SELECT count(*) AS found, count(*) FILTER (WHERE size <= ${limit.characters}) AS fitting
     FROM (SELECT sum(${size}) OVER (ORDER BY rowid ROWS UNBOUNDED PRECEDING) AS size FROM ${KEPT})`,
  );
  if (found > 0 && fitting === 0)
    throw new UsageError(`The first row alone has over ${limit.characters / 1e6} MB of text. Shorten it with left().`);
  const count = Math.min(most, fitting);
  return { count, cut: count < found };
}

function readKept(db: Database, columns: ResultColumn[], from: number, to: number): Promise<Row[]> {
  const list = columns.map(({ name }, at) => `c${at} AS ${identifier(name)}`);
  return db.query(`SELECT ${list} FROM ${KEPT} LIMIT ${to - from} OFFSET ${from}`);
}

export async function readResult(db: Database, columns: ResultColumn[], limit = PAGE_LIMIT): Promise<Result> {
  const { count, cut } = await keep(db, columns, limit);
  return { columns, cut, rows: await readKept(db, columns, 0, count) };
}

export interface CsvFile {
  csv: Blob;
  count: number;
  cut: boolean;
}

export async function resultCsv(db: Database, badge?: string): Promise<CsvFile> {
  const columns = await resultColumns(db);
  const names = columns.map(({ name }) => name);
  const { count, cut } = await keep(db, columns, CSV_LIMIT);
  const header = badgedCsv([], badge, names);
  const parts = [new Blob([header])];
  for (let from = 0; from < count; from += CSV_BATCH) {
    const rows = await readKept(db, columns, from, Math.min(count, from + CSV_BATCH));
    parts.push(new Blob([badgedCsv(rows, badge, names).slice(header.length)]));
  }
  return { csv: new Blob(parts), count, cut };
}
