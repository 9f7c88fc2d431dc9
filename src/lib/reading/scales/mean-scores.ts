import { literal } from "../../database/sql.js";
import type { Draft } from "../draft.js";
import { count, quote } from "../problems.js";

/** The status of a cell that lies between two points of its scale, until its rater is known. */
export const BETWEEN = "between";

/**
 * Keeps the ratings between points of a rater who gives means, such as 1.33. One lone half point is a slip, and off the
 * scale. Takes and returns SQL for rows that have their readings.
 */
export async function keepMeanScores(draft: Draft, rows: string): Promise<string> {
  const found = await draft.db.query<{ rater: string; criterion: string; n: number }>(`
    SELECT rater, criterion, count(*) AS n FROM ${rows} WHERE status = '${BETWEEN}' GROUP BY 1, 2
    HAVING count(*) > 1 OR bool_or(value * 2 <> floor(value * 2)) ORDER BY 2, 1`);
  draft.averaged.push(...found);
  for (const criterion of new Set(found.map((own) => own.criterion))) {
    const n = found.reduce((sum, own) => sum + (own.criterion === criterion ? own.n : 0), 0);
    draft.note(`Between the points of ${quote(criterion)}, and kept as mean scores: ${count(n, "rating")}.`);
  }
  const off = `status = '${BETWEEN}' AND NOT ${isAveraged(found)}`;
  return `(SELECT * REPLACE (CASE WHEN NOT (${off}) THEN value END AS value,
    CASE WHEN ${off} THEN 'out_of_scale' WHEN status = '${BETWEEN}' THEN 'ok' ELSE status END AS status) FROM ${rows})`;
}

/** SQL, on a table with a `rater` and a `criterion`. */
export function isAveraged(series: Draft["averaged"]): string {
  const keys = series.map(({ rater, criterion }) => literal(`${rater}\n${criterion}`));
  return keys.length === 0 ? "false" : `(rater || chr(10) || criterion IN (${keys}))`;
}
