import type { Draft } from "../draft.js";
import { reportRows } from "../tables/report-rows.js";
import type { Source } from "../tables/source.js";

const ROWS_LISTED = 100;

/** Deletes rows that are not data, and records them in the reading. `why` holds for each of them. */
export async function leaveOut(draft: Draft, source: Source, where: string, why: string): Promise<void> {
  const { sheet, reading } = source;
  const describe = (): string => `not read (${why}).`;
  const count = await reportRows(draft, source, { where, severity: "warning", about: "rows", describe });
  if (count === 0) return;
  const rows = await draft.db.query<{ position: number }>(
    `SELECT ${sheet.position} AS position FROM ${sheet.table} WHERE ${where} ORDER BY 1 LIMIT ${ROWS_LISTED}`,
  );
  reading.leftOut.push({ rows: rows.map(({ position }) => position), count, why });
  await draft.db.run(`DELETE FROM ${sheet.table} WHERE ${where}`);
}
