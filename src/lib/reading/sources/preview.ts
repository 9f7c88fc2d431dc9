import type { Database } from "../../database/database.js";
import type { Sheet } from "../formats/sheet.js";
import type { PreviewRow, SheetReading } from "../reading.js";

const [FIRST_ROWS, LAST_ROWS, CELL_LENGTH] = [12, 6, 200];

/** A sheet's first rows, and its last, where totals stand. */
export async function takePreview(db: Database, { table, header, position }: Sheet): Promise<PreviewRow[]> {
  const cells = header.map((_, column) => `, left(c${column}, ${CELL_LENGTH}) AS c${column}`).join("");
  const end = (order: string, rows: number): string =>
    `(SELECT ${position} AS number FROM ${table} ORDER BY 1 ${order} LIMIT ${rows})`;
  const rows = await db.query<Record<string, string | null> & { number: number }>(`
    SELECT ${position} AS number ${cells} FROM ${table}
    WHERE ${position} IN (${end("ASC", FIRST_ROWS)} UNION ${end("DESC", LAST_ROWS)}) ORDER BY 1`);
  return rows.map((row) => ({ number: row.number, cells: header.map((_, column) => row[`c${column}`] ?? "") }));
}

export function markPreview({ preview = [], leftOut }: SheetReading): void {
  for (const row of preview) row.leftOut = leftOut.find(({ rows }) => rows.includes(row.number))?.why;
}
