import { literal, literals } from "../database/sql.js";
import type { Catalogue } from "../study/catalogue.js";
import { categoryEdges, EPSILON, type Scale } from "../study/scale.js";

export function categorySql(scale: Scale, value: string): string {
  const steps = categoryEdges(scale).map(
    (edge, category) => `WHEN ${value} < ${literal(edge - EPSILON)} THEN ${category}`,
  );
  return steps.length === 0 ? "0" : `CASE ${steps.join(" ")} ELSE ${steps.length} END`;
}

/** The commonest `value` for each key. A tie gives no row. */
export function majoritySql(rows: string, keys: string): string {
  return `SELECT ${keys}, min(value) AS value FROM (
      SELECT ${keys}, value, rank() OVER (PARTITION BY ${keys} ORDER BY count(*) DESC) AS place
      FROM (${rows}) GROUP BY ${keys}, value
    ) WHERE place = 1 GROUP BY ${keys} HAVING count(*) = 1`;
}

/** Rows of `i, series, score, category, spread` for one criterion, from the table `coded`. */
export function scoresSql({ criteria }: Catalogue, criterion: number, where = "true"): string {
  const { scale, repeated } = criteria[criterion];
  const samples = `SELECT i, series, value FROM coded WHERE criterion = ${criterion} AND value IS NOT NULL AND ${where}`;
  if (repeated && scale.type !== "nominal") {
    // Sorting fixes the order of addition, so that every build gives the same bits.
    return `SELECT i, series, list_avg(v) AS score, ${categorySql(scale, "middle")} AS category,
        list_aggregate(v, 'stddev_samp') AS spread
      FROM (SELECT i, series, list_sort(list(value)) AS v, median(value) AS middle FROM (${samples}) GROUP BY i, series)`;
  }
  return `SELECT i, series, value AS score, ${categorySql(scale, "value")} AS category, NULL::DOUBLE AS spread
    FROM (${repeated ? majoritySql(samples, "i, series") : samples})`;
}

/** Rows of `criterion, i, value, given`: the given reference, else the people's consensus. */
export function referencesSql(catalogue: Catalogue, criterion: number): string {
  const { id, scale, series } = catalogue.criteria[criterion];
  const given = `SELECT ${criterion} AS criterion, i, value, 1 AS given
    FROM given JOIN item_index ON given.item = item_index.id WHERE given.criterion = ${literal(id)}`;
  const people = series.filter((each) => catalogue.raters[catalogue.series[each].rater].kind === "human");
  if (people.length === 0) return given;
  const scores = `SELECT i, score AS value FROM (${scoresSql(catalogue, criterion, `series IN (${literals(people)})`)})`;
  const consensus =
    scale.type === "nominal"
      ? majoritySql(scores, "i")
      : `SELECT i, median(value) AS value FROM (${scores}) GROUP BY i`;
  return `${given} UNION ALL SELECT ${criterion}, i, value, 0 FROM (${consensus}) WHERE i NOT IN (SELECT i FROM (${given}))`;
}
