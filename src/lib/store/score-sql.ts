import { literal, literals } from "../database/sql.js";
import type { Catalogue, CriterionInfo } from "../study/catalogue.js";
import { categoryEdges, EPSILON, type Scale } from "../study/scale.js";

export function categorySql(scale: Scale, value: string): string {
  const steps = categoryEdges(scale).map(
    (edge, category) => `WHEN ${value} < ${literal(edge - EPSILON)} THEN ${category}`,
  );
  return steps.length === 0 ? "0" : `CASE ${steps.join(" ")} ELSE ${steps.length} END`;
}

/** The least and the greatest of the commonest `value`s for each key. They differ on a tie. */
function commonestSql(rows: string, keys: string): string {
  return `SELECT ${keys}, min(value) AS first, max(value) AS last FROM (
      SELECT ${keys}, value, rank() OVER (PARTITION BY ${keys} ORDER BY count(*) DESC) AS place
      FROM (${rows}) GROUP BY ${keys}, value
    ) WHERE place = 1 GROUP BY ${keys}`;
}

/** The commonest `value` for each key. A tie gives no row. */
export function majoritySql(rows: string, keys: string): string {
  return `SELECT ${keys}, first AS value FROM (${commonestSql(rows, keys)}) WHERE first = last`;
}

function samplesSql(criterion: number, where: string): string {
  return `SELECT i, series, value FROM coded WHERE criterion = ${criterion} AND value IS NOT NULL AND ${where}`;
}

function peopleOn({ criteria, raters, series }: Catalogue, criterion: number): number[] {
  return criteria[criterion].series.filter((each) => raters[series[each].rater].kind === "human");
}

/**
 * A rater whose samples tie between words has not given the reference's answer, so it takes one that misses.
 * Without a reference there is nothing to miss, and a person cannot miss one that they help to make: they get no score.
 */
function wordsSql(catalogue: Catalogue, criterion: number, samples: string): string {
  const people = literals([-1, ...peopleOn(catalogue, criterion)]);
  return `SELECT c.i, series, CASE WHEN first = f.value THEN last ELSE first END AS value
    FROM (${commonestSql(samples, "i, series")}) c LEFT JOIN refs f ON f.i = c.i AND f.criterion = ${criterion}
    WHERE first = last OR f.given = 1 OR (f.given = 0 AND series NOT IN (${people}))`;
}

/** Rows of `criterion, i, series, status, n`: the answers without a value, and the items on which samples tie. */
export function failuresSql({ criteria }: Catalogue): string {
  const ties = criteria.flatMap(({ scale, repeated }, criterion) =>
    repeated && scale.type === "nominal"
      ? `SELECT ${criterion}, i, series, 'tied', 1
          FROM (${commonestSql(samplesSql(criterion, "true"), "i, series")}) WHERE first <> last`
      : [],
  );
  const missing = `SELECT criterion, i, series, status::VARCHAR AS status, count(*)::INTEGER AS n
    FROM coded WHERE value IS NULL GROUP BY criterion, i, series, status`;
  return `SELECT * FROM (${[missing, ...ties].join(" UNION ALL ")}) ORDER BY criterion, i, series, status`;
}

/** Rows of `i, series, score, category, spread` for one criterion, from the tables `coded` and `refs`. */
export function scoresSql(catalogue: Catalogue, criterion: number, where = "true"): string {
  const samples = samplesSql(criterion, where);
  return summarySql(catalogue.criteria[criterion], samples, wordsSql(catalogue, criterion, samples));
}

/** `words` gives the one value of repeated samples on a nominal scale. */
function summarySql({ scale, repeated }: CriterionInfo, samples: string, words: string): string {
  if (repeated && scale.type !== "nominal") {
    // Sorting fixes the order of addition, so that every build gives the same bits.
    return `SELECT i, series, list_avg(v) AS score, ${categorySql(scale, "middle")} AS category,
        list_aggregate(v, 'stddev_samp') AS spread
      FROM (SELECT i, series, list_sort(list(value)) AS v, median(value) AS middle FROM (${samples}) GROUP BY i, series)`;
  }
  return `SELECT i, series, value AS score, ${categorySql(scale, "value")} AS category, NULL::DOUBLE AS spread
    FROM (${repeated ? words : samples})`;
}

/** Rows of `criterion, i, value, given`: the given reference, else the people's consensus. */
export function referencesSql(catalogue: Catalogue, criterion: number): string {
  const { id, scale } = catalogue.criteria[criterion];
  const given = `SELECT ${criterion} AS criterion, i, value, 1 AS given
    FROM given JOIN item_index ON given.item = item_index.id WHERE given.criterion = ${literal(id)}`;
  const people = peopleOn(catalogue, criterion);
  if (people.length === 0) return given;
  const samples = samplesSql(criterion, `series IN (${literals(people)})`);
  const summary = summarySql(catalogue.criteria[criterion], samples, majoritySql(samples, "i, series"));
  const scores = `SELECT i, score AS value FROM (${summary})`;
  const consensus =
    scale.type === "nominal"
      ? majoritySql(scores, "i")
      : `SELECT i, median(value) AS value FROM (${scores}) GROUP BY i`;
  return `${given} UNION ALL SELECT ${criterion}, i, value, 0 FROM (${consensus}) WHERE i NOT IN (SELECT i FROM (${given}))`;
}
