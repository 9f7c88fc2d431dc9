import { literal } from "../../database/sql.js";
import type { Draft } from "../draft.js";
import type { Origin } from "./source.js";

export interface Conflict {
  key: Record<string, string>;
  first: Origin & { shown: string };
  second: Origin & { shown: string };
}

/**
 * Keys under which two rows hold different values, each with the first two rows that differ.
 * `rows` has `source` and `position`; `value` and `shown` are SQL on it.
 */
export async function findConflicts(
  draft: Draft,
  rows: string,
  key: string[],
  value: string,
  shown = value,
): Promise<Conflict[]> {
  const found = await draft.db.query<Record<string, string> & Origin & { shown: string }>(`
    WITH spellings AS (
      SELECT ${key}, min(source * 1e12 + position) AS place, arg_min((${shown})::VARCHAR, source * 1e12 + position) AS shown
      FROM ${rows} WHERE (${value}) IS NOT NULL GROUP BY ${key}, ${value}),
    ranked AS (
      SELECT *, row_number() OVER (PARTITION BY ${key} ORDER BY place, shown) AS turn,
        count(*) OVER (PARTITION BY ${key}) AS kinds, min(place) OVER (PARTITION BY ${key}) AS start FROM spellings)
    SELECT ${key}, shown, floor(place / 1e12)::INTEGER AS source, (place::BIGINT % 1000000000000) AS position
    FROM ranked WHERE kinds > 1 AND turn <= 2 ORDER BY start, ${key}, turn LIMIT ${literal(2 * draft.examples)}`);
  return found.flatMap((first, index) => (index % 2 === 0 ? [{ key: first, first, second: found[index + 1] }] : []));
}
