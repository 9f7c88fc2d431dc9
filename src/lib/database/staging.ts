import { type StudyRows, TABLE_COLUMNS, type TableName } from "../study/tables.js";
import type { Database } from "./database.js";
import { identifier } from "./sql.js";

export async function createStudyTables(db: Database): Promise<void> {
  for (const [table, columns] of Object.entries(TABLE_COLUMNS)) {
    const definitions = Object.entries(columns).map(([name, type]) => `${identifier(name)} ${type}`);
    await db.run(`CREATE TABLE ${table} (${definitions.join(", ")})`);
  }
}

export async function insertStudyRows(db: Database, rows: Partial<StudyRows>): Promise<void> {
  for (const table of Object.keys(TABLE_COLUMNS) as TableName[]) {
    const batch = rows[table];
    if (batch?.length) await db.insert(table, TABLE_COLUMNS[table], batch);
  }
}
