import type { Database } from "../../database/database.js";

/** The ratings of one rater, criterion and method. */
export interface Series {
  rater: string;
  criterion: string;
  method: string;
  ratings: number;
  valued: number;
  least: number | null;
  greatest: number | null;
  fractions: number;
  outOfScale: number;
  /** Rows whose value and status contradict each other. */
  unsound: number;
}

/** One pass over the ratings, which tells the later steps whether they need another. */
export function takeCensus(db: Database, table = "ratings"): Promise<Series[]> {
  return db.query<Series>(`
    SELECT rater, criterion, method, count(*) AS ratings, count(value) AS valued,
      min(value) AS least, max(value) AS greatest,
      sum((value <> floor(value))::INTEGER) AS fractions,
      sum((status = 'out_of_scale')::INTEGER) AS "outOfScale",
      sum(((status = 'ok') IS DISTINCT FROM coalesce(isfinite(value), false)
        OR (value IS NOT NULL AND status <> 'ok'))::INTEGER) AS unsound
    FROM ${table} GROUP BY rater, criterion, method ORDER BY rater, criterion, method`);
}
