import type { Database } from "../../src/lib/database/database.js";
import { identifier } from "../../src/lib/database/sql.js";
import { ensureRatingsTable } from "../../src/lib/reading/ratings-view.js";

const BATCH = 10_000;
const RENAMED = { stale: "VARCHAR", fresh: "VARCHAR" } as const;

/** A table and one of its columns. */
export type Column = [table: string, column: string];

export interface Rewriting {
  /** SQL on `cell` that is true of every value that may change. */
  where?: string;
  /** The values tell things apart, and must go on doing so. */
  distinct?: boolean;
}

/** SQL for a column's values, as `cell`. */
export function valuesOf([table, column]: Column, where = "true"): string {
  return `SELECT DISTINCT cell FROM (SELECT ${identifier(column)} AS cell FROM ${table}) WHERE cell IS NOT NULL AND (${where})`;
}

/** A query's rows a batch at a time, so that memory does not grow with the study. */
export async function* inBatches<Row>(db: Database, sql: string): AsyncGenerator<Row[]> {
  await db.run(`CREATE TABLE batched AS ${sql}`);
  try {
    for (let start = 0; ; start += BATCH) {
      const rows = await db.query<Row>(`FROM batched WHERE rowid >= ${start} AND rowid < ${start + BATCH}`);
      yield rows;
      if (rows.length < BATCH) break;
    }
  } finally {
    await db.run("DROP TABLE batched");
  }
}

/** The same for a query of `cell`s. */
export async function eachBatch(db: Database, sql: string, take: (cells: string[]) => unknown): Promise<void> {
  for await (const rows of inBatches<{ cell: string }>(db, sql)) await take(rows.map(({ cell }) => cell));
}

/** Replaces whole values in these columns. */
export async function renameValues(db: Database, columns: Column[], renamed: Map<string, string>): Promise<void> {
  await db.run("CREATE TABLE renamed (stale VARCHAR, fresh VARCHAR)");
  await db.insert(
    "renamed",
    RENAMED,
    [...renamed].map(([stale, fresh]) => ({ stale, fresh })),
  );
  await applyRenamed(db, columns);
}

/** Passes the values of these columns through `change`. Returns how many different ones it changed. */
export async function rewriteValues(
  db: Database,
  columns: Column[],
  change: (value: string) => string | null,
  { where, distinct }: Rewriting = {},
): Promise<number> {
  await db.run("CREATE TABLE renamed (stale VARCHAR, fresh VARCHAR)");
  await eachBatch(db, columns.map((column) => valuesOf(column, where)).join(" UNION "), (cells) => {
    const changes = cells.map((stale) => ({ stale, fresh: change(stale) }));
    return db.insert(
      "renamed",
      RENAMED,
      changes.filter(({ stale, fresh }) => stale !== fresh),
    );
  });
  if (distinct && (await db.query("SELECT 1 FROM renamed LIMIT 1")).length > 0) {
    await db.run(`
      UPDATE renamed SET fresh = fresh || ' #' || k
      FROM (SELECT stale AS cell, row_number() OVER (ORDER BY md5(stale)) AS k FROM renamed)
      WHERE stale = cell AND (fresh IN (SELECT fresh FROM renamed GROUP BY fresh HAVING count(*) > 1)
        OR fresh IN (${valuesOf(columns[0])}))`);
  }
  return applyRenamed(db, columns);
}

/** Makes the changes that the table `renamed (stale, fresh)` lists, and drops it. Returns their number. */
export async function applyRenamed(db: Database, columns: Column[]): Promise<number> {
  const [{ changes }] = await db.query<{ changes: number }>("SELECT count(*) AS changes FROM renamed");
  for (const [table, column] of changes > 0 ? columns : []) {
    if (table === "ratings") await ensureRatingsTable(db);
    await db.run(`UPDATE ${table} SET ${identifier(column)} = fresh FROM renamed WHERE ${identifier(column)} = stale`);
  }
  await db.run("DROP TABLE renamed");
  return changes;
}
