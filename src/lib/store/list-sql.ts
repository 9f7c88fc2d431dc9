import { literal } from "../database/sql.js";

/** A list as a SQL table, with each row's position in the column `k`. */
export function numbered(rows: string[][], alias: string, ...columns: string[]): string {
  const tuples = rows.map((row, position) => `(${position}, ${row.map(literal)})`);
  const body = tuples.length > 0 ? `VALUES ${tuples}` : `SELECT 0, ${columns.map(() => "''")} WHERE false`;
  return `(${body}) ${alias}(k, ${columns})`;
}

export function idsOf(list: { id: string }[], alias: string): string {
  return numbered(
    list.map(({ id }) => [id]),
    alias,
    "id",
  );
}
