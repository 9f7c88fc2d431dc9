import type { Database } from "../database/database.js";

/** A study read from files alone has `ratings` as a view of them. Call this before changing its rows. */
export async function ensureRatingsTable(db: Database): Promise<void> {
  if ((await db.query("SELECT 1 FROM duckdb_views() WHERE view_name = 'ratings'")).length === 0) return;
  await db.run("CREATE TABLE stored_ratings AS SELECT * FROM ratings");
  await db.run("DROP VIEW ratings; ALTER TABLE stored_ratings RENAME TO ratings");
  const sheets = await db.query<{ name: string }>(
    "SELECT table_name AS name FROM duckdb_tables() WHERE starts_with(table_name, 'ingest_sheet_') OR table_name IN ('cells', 'answers')",
  );
  for (const { name } of sheets) await db.run(`DROP TABLE ${name}`);
}
