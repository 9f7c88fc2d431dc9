import type { Database } from "../../src/lib/database/database.js";
import { identifier, literal } from "../../src/lib/database/sql.js";
import { ensureRatingsTable } from "../../src/lib/reading/ratings-view.js";
import type { NameScrubber } from "./names.js";

const BATCH = 5_000;
/** With more names than this, a search for them is slower than reading every text. */
const MAX_CLUES = 500;

/** A table and one of its columns. */
export type Column = [table: string, column: string];

/** Replaces whole values in these columns. */
export async function renameValues(db: Database, columns: Column[], renamed: Map<string, string>): Promise<void> {
  await startRenaming(db);
  await addRenamed(db, renamed);
  await finishRenaming(db, columns);
}

/**
 * Scrubs names from the values of the first column, and makes the same changes in the others. Values that are ids
 * stay distinct. Returns how many changed.
 */
export async function scrubValues(
  db: Database,
  scrubber: NameScrubber,
  columns: Column[],
  { ids }: { ids: boolean },
): Promise<number> {
  const [[table, column]] = columns;
  const { clues } = scrubber;
  const search =
    clues.length > MAX_CLUES
      ? "true"
      : `regexp_matches(lower(strip_accents(cell)), ${literal(["@", ...clues].join("|"))})`;
  // DuckDB strips marks from other scripts than the scrubber does, so text beyond ASCII is always read.
  const wide = clues.some((clue) => /[^ -~]/.test(clue)) ? "OR strlen(cell) <> length(cell)" : "";
  const values = `(SELECT DISTINCT ${identifier(column)} AS cell FROM ${table} WHERE ${identifier(column)} IS NOT NULL)`;
  await db.run(`CREATE TABLE suspected AS SELECT cell FROM ${values} WHERE ${search} ${wide} ORDER BY md5(cell)`);
  await startRenaming(db);
  let changed = 0;
  for (let start = 0; ; start += BATCH) {
    const batch = await db.query<{ cell: string }>(
      `SELECT cell FROM suspected WHERE rowid >= ${start} AND rowid < ${start + BATCH}`,
    );
    if (batch.length === 0) break;
    const renamed = new Map(
      batch.map(({ cell }) => [cell, scrubber.scrub(cell)] as const).filter(([from, to]) => from !== to),
    );
    await addRenamed(db, renamed);
    changed += renamed.size;
  }
  await db.run("DROP TABLE suspected");
  if (ids && changed > 0) {
    await db.run(`
      UPDATE renamed SET fresh = fresh || ' #' || (rowid + 1)
      WHERE fresh IN (SELECT fresh FROM renamed GROUP BY fresh HAVING count(*) > 1) OR fresh IN ${values}`);
  }
  await finishRenaming(db, columns);
  return changed;
}

async function startRenaming(db: Database): Promise<void> {
  await db.run("CREATE TABLE renamed (stale VARCHAR, fresh VARCHAR)");
}

async function addRenamed(db: Database, renamed: Map<string, string>): Promise<void> {
  await db.insert(
    "renamed",
    { stale: "VARCHAR", fresh: "VARCHAR" },
    [...renamed].map(([stale, fresh]) => ({ stale, fresh })),
  );
}

async function finishRenaming(db: Database, columns: Column[]): Promise<void> {
  const any = (await db.query("SELECT 1 FROM renamed LIMIT 1")).length > 0;
  for (const [table, column] of any ? columns : []) {
    if (table === "ratings") await ensureRatingsTable(db);
    await db.run(`UPDATE ${table} SET ${identifier(column)} = fresh FROM renamed WHERE ${identifier(column)} = stale `);
  }
  await db.run("DROP TABLE renamed");
}
