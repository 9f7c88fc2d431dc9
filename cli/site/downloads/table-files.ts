import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { parquetSql, writeParquet } from "../../../loaders/parquet/write-tables.js";
import type { Database } from "../../../src/lib/database/database.js";
import { identifier, literal } from "../../../src/lib/database/sql.js";
import type { ViewColumn, ViewInfo } from "../../../src/lib/store/dictionary.js";
import type { Store } from "../../../src/lib/store/store.js";
import { type Piece, piecesOf, unionSql } from "../../../src/lib/store/view-sql.js";
import { FORMULA, inert, NEGATIVE_NUMBER } from "../../../src/lib/tables/csv.js";
import { type DataFile, describeFile } from "./data-file.js";

const ROWS_PER_FILE = 1_500_000;
/** Stored files of texts are small, so that a page can fetch one. */
const TEXT_PARTS_PER_FILE = 32;

export interface TableFiles extends ViewInfo {
  rows: number;
  parquet: DataFile[];
  csv: DataFile[];
}

interface Part {
  /** Its files' path, without the extension. */
  stem: string;
  rows: number;
  csv: "csv" | "csv.gz";
}

const SIMULATED: ViewColumn = { name: "simulated", type: "BOOLEAN", about: "Always true: nothing here was measured." };

/** Writes a table as Parquet and as CSV, with the same rows in each pair of files and no file over `maxBytes`. */
export async function writeTableFiles(
  store: Store,
  view: ViewInfo,
  folder: string,
  maxBytes: number,
): Promise<TableFiles> {
  const { db, catalogue } = store;
  const columns = catalogue.simulated ? [...view.columns, SIMULATED] : view.columns;
  const fits = async (path: string): Promise<boolean> => (await stat(path)).size <= maxBytes;
  const write = async (sql: string, stem: string, alone: boolean): Promise<Part[]> => {
    await writeParquet(db, sql, `${stem}.parquet`);
    const written = parquetSql(`${stem}.parquet`);
    const [{ rows }] = await db.query<{ rows: number }>(`SELECT count(*) AS rows FROM ${written}`);
    await writeCsv(db, written, columns, `${stem}.csv`);
    const csv =
      alone && (await fits(`${stem}.csv`)) && (await fits(`${stem}.parquet`)) ? "csv" : await gzip(`${stem}.csv`);
    if (rows < 2 || ((await fits(`${stem}.parquet`)) && (await fits(`${stem}.${csv}`)))) return [{ stem, rows, csv }];
    const half = Math.ceil(rows / 2);
    const halves = [
      ...(await write(`SELECT * FROM ${written} LIMIT ${half}`, `${stem}a`, false)),
      ...(await write(`SELECT * FROM ${written} OFFSET ${half}`, `${stem}b`, false)),
    ];
    await Promise.all([rm(`${stem}.parquet`), rm(`${stem}.${csv}`)]);
    return halves;
  };
  const batches = batched(view, await piecesOf(store, view.name));
  const parts: Part[] = [];
  for (const [number, pieces] of batches.entries()) {
    const sql = `SELECT *${catalogue.simulated ? ", true AS simulated" : ""} FROM (${unionSql(view, pieces, { ordered: true })})`;
    parts.push(...(await write(sql, join(folder, `draft-${view.name}-${number}`), batches.length === 1)));
  }
  const table: TableFiles = { ...view, columns, rows: 0, parquet: [], csv: [] };
  const kept = parts.filter(({ rows }) => rows > 0);
  for (const part of parts) {
    const name = kept.length > 1 ? `${view.name}/part-${kept.indexOf(part)}` : view.name;
    table.rows += part.rows;
    for (const [files, extension] of [
      [table.parquet, "parquet"],
      [table.csv, part.csv],
    ] as const) {
      const [draft, path] = [`${part.stem}.${extension}`, `${name}.${extension}`];
      if (part.rows === 0) await rm(draft);
      else {
        await mkdir(dirname(join(folder, path)), { recursive: true });
        await rename(draft, join(folder, path));
        files.push(await describeFile(folder, path));
      }
    }
  }
  return table;
}

/** Joins small stored files, so that a table comes in as few downloads as its size allows. */
function batched({ name }: ViewInfo, pieces: Piece[]): Piece[][] {
  const batches: Piece[][] = [];
  let room = 0;
  for (const piece of pieces) {
    const rows = piece.rows ?? ROWS_PER_FILE / (name === "texts" || name === "reasons" ? TEXT_PARTS_PER_FILE : 1);
    if (batches.length === 0 || rows > room) {
      batches.push([]);
      room = ROWS_PER_FILE;
    }
    batches.at(-1)?.push(piece);
    room -= rows;
  }
  return batches;
}

/** The SQL form of `inert`. Text that starts with a letter or a digit skips the slow test. */
function inertSql(column: string): string {
  // JavaScript's \s covers more than RE2's.
  const formula = FORMULA.source.replace("\\s", "\\s\\v\\p{Z}\\x{FEFF}");
  return `CASE WHEN ${column} >= 'A' AND ${column} < '~' OR ${column} >= '0' AND ${column} < ':' THEN ${column}
    WHEN regexp_matches(${column}, ${literal(formula)}) AND NOT regexp_matches(${column}, ${literal(NEGATIVE_NUMBER.source)})
    THEN '''' || ${column} ELSE ${column} END`;
}

function writeCsv(db: Database, source: string, columns: ViewColumn[], path: string): Promise<void> {
  const list = columns.map(
    ({ name, type }) =>
      `${type === "VARCHAR" ? inertSql(identifier(name)) : identifier(name)} AS ${identifier(inert(name))}`,
  );
  return db.run(`COPY (SELECT ${list} FROM ${source}) TO ${literal(path)} (FORMAT csv, HEADER)`);
}

/** Several times faster than DuckDB's own gzip. */
async function gzip(path: string): Promise<"csv.gz"> {
  const chunk = 1 << 20;
  await pipeline(
    createReadStream(path, { highWaterMark: chunk }),
    createGzip({ level: 1, chunkSize: chunk }),
    createWriteStream(`${path}.gz`),
  );
  await rm(path);
  return "csv.gz";
}
