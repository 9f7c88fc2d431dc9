import type { Database } from "../database/database.js";

import { literal } from "../database/sql.js";
import type { Series } from "./finish/census.js";

export const RATING_KEY = ["item", "rater", "criterion", "method", "sample"];

/** DuckDB hashes eight bytes at a time, and ids that differ only at the ends of those blocks often collide. */
function hashOf(key: string[]): string {
  return `hash(${key}, '1234' || ${key[0]})`;
}

/**
 * False only if no two rows share a key. It puts each key's hash in an open-addressed table of 32-bit marks,
 * which takes a fifth of the time of GROUP BY.
 */
export async function mayRepeat(db: Database, table: string, key: string[], size?: number): Promise<boolean> {
  const rows = size ?? (await db.query<{ n: number }>(`SELECT count(*) AS n FROM ${table}`))[0].n;
  if (rows < 2) return false;
  const mask = 2 ** Math.ceil(Math.log2(rows * 1.3)) - 1;
  const marks = new Int32Array(mask + 1);
  let repeated = false;
  const hashes = `
    SELECT (h >> 33)::INTEGER AS slots, (h & 2147483647)::INTEGER AS tags
    FROM (SELECT ${hashOf(key)} AS h FROM ${table})`;
  await db.scan(hashes, ({ slots, tags }, length) => {
    for (let row = 0; row < length && !repeated; row++) {
      const mark = ~tags[row];
      let slot = slots[row] & mask;
      while (marks[slot] !== 0 && marks[slot] !== mark) slot = (slot + 1) & mask;
      repeated = marks[slot] === mark;
      marks[slot] = mark;
    }
  });
  return repeated;
}

/**
 * The same for ratings. Where an item has many raters, it is quicker still to give each rater a bit,
 * and to see whether every item has as many bits as rows.
 */
export async function ratingsMayRepeat(db: Database, table: string, key: string[], census: Series[]): Promise<boolean> {
  const raters = [...new Set(census.map(({ rater }) => rater))];
  const size = census.reduce((sum, { ratings }) => sum + ratings, 0);
  if (raters.length < 6 || raters.length > 62) return mayRepeat(db, table, key, size);
  const bits = raters.map((rater, bit) => `(${literal(rater)}, 1::BIGINT << ${bit})`);
  const repeats = await db.query(`
    SELECT 1 FROM ${table} JOIN (VALUES ${bits}) bits(rater, mark) USING (rater)
    GROUP BY ${["item", ...key.filter((field) => field !== "item" && field !== "rater")]}
    HAVING count(*) > bit_count(bit_or(mark)) LIMIT 1`);
  return repeats.length > 0;
}

/** SQL for a few rows, among them all whose key repeats. Grouping by a hash needs far less memory than by texts. */
export function suspectRows(table: string, key: string[]): string {
  const hashes = `SELECT ${hashOf(key)} FROM ${table} GROUP BY 1 HAVING count(*) > 1`;
  return `(SELECT * FROM ${table} WHERE ${hashOf(key)} IN (${hashes}))`;
}
