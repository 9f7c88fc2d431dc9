import { literal, literals } from "../database/sql.js";
import type { Catalogue } from "../study/catalogue.js";
import { categoryLabels, EPSILON, type Scale } from "../study/scale.js";
import { DEFAULT_METHOD } from "../study/tables.js";
import { numbered } from "./list-sql.js";
import { categorySql, majoritySql } from "./score-sql.js";
import { openWhole, type Store } from "./store.js";
import { scoresTable } from "./stored-tables.js";

export function labelSql(scale: Scale, category: string): string {
  return `([${literals(categoryLabels(scale))}])[${category} + 1]`;
}

export function countriesSql({ countries }: Catalogue): string {
  const rows = countries.map(({ id, name, region }) => [id, name, region]);
  return numbered(rows, "c", "id", "name", "region");
}

function seriesSql({ series, raters }: Catalogue): string {
  const rows = series.map(({ rater, method }) => [raters[rater].id, raters[rater].kind, method]);
  return numbered(rows, "s", "rater", "kind", "method");
}

/** Stored scores of one criterion, with their rater and all that is known of their item. */
export async function joinedScores(store: Store, criterion: number, stored: string): Promise<string> {
  const { catalogue } = store;
  const { id, scale } = catalogue.criteria[criterion];
  const [items, articles, similarities] = await Promise.all([
    openWhole(store, "items"),
    openWhole(store, "articles"),
    catalogue.similarities > 0 && openWhole(store, "similarities"),
  ]);
  const similar = `LEFT JOIN (SELECT i, k, value FROM ${similarities} JOIN ${seriesSql(catalogue)} USING (rater)
    WHERE method = ${literal(DEFAULT_METHOD)}) e ON e.i = v.i AND e.k = v.series`;
  return `SELECT x.*, v.series, s.rater, s.kind, ${literal(id)} AS criterion, s.method, v.score, v.category,
      ${labelSql(scale, "v.category")} AS label, v.spread, ${similarities ? "e.value" : "NULL"} AS similarity
    FROM ${stored} v JOIN ${seriesSql(catalogue)} ON s.k = v.series
    JOIN (
      SELECT t.*, a."group" AS article_group, c.region FROM ${items} t
      LEFT JOIN ${articles} a ON a.id = t.article LEFT JOIN ${countriesSql(catalogue)} ON c.id = t.country
    ) x ON x.i = v.i ${similarities ? similar : ""}`;
}

/** The SQL form of `stepsOf`. */
function stepsSql(scale: { points: number[] }, value: string): string {
  if (scale.points.length < 2) return "0";
  const spans = scale.points.slice(1).map((upper, below) => {
    const [from, last] = [scale.points[below], below === scale.points.length - 2];
    const steps = `${below} + (${value} - (${literal(from)})) / ${literal(upper - from)}`;
    return `WHEN ${last ? "true" : `${value} < ${literal(upper)}`} THEN ${steps}`;
  });
  return `CASE ${spans.join(" ")} END`;
}

/** The SQL form of `stepsBetween`, on the columns `score`, `reference` and `given`. */
function stepsBetweenSql(scale: Scale): string {
  if (scale.type !== "ordinal") return scale.type === "nominal" ? "(score <> reference)::INTEGER" : "score - reference";
  const place = `(${stepsSql(scale, "reference")})`;
  const between = `given IS DISTINCT FROM 1 AND abs(${place} - round(${place})) > ${literal(EPSILON)}`;
  return `(${stepsSql(scale, "score")}) - CASE WHEN ${between} THEN floor(${place}) + 0.5 ELSE ${place} END`;
}

/** The SQL form of `HeldOut.consensus`: rows of `i, series, value` for each person's score that other people's stand beside. */
function heldOutSql(catalogue: Catalogue, scale: Scale, stored: string): string {
  const people = `(SELECT i, series, rater, score FROM ${stored} JOIN ${seriesSql(catalogue)} ON k = series WHERE kind = 'human')`;
  const others = `SELECT own.i, own.series, other.score AS value
    FROM ${people} own JOIN ${people} other ON other.i = own.i AND other.rater <> own.rater`;
  return scale.type === "nominal"
    ? majoritySql(others, "i, series")
    : `SELECT i, series, median(value) AS value FROM (${others}) GROUP BY i, series`;
}

export async function joinedErrors(store: Store, criterion: number): Promise<string> {
  const { catalogue } = store;
  const { scale } = catalogue.criteria[criterion];
  const [stored, references] = await Promise.all([openWhole(store, scoresTable(criterion)), openWhole(store, "refs")]);
  return `SELECT *, ${categorySql(scale, "reference")} AS reference_category, score - reference AS error,
      ${stepsBetweenSql(scale)} AS steps
    FROM (
      SELECT j.*, f.given,
        CASE WHEN j.kind = 'human' AND f.given IS DISTINCT FROM 1 THEN h.value ELSE f.value END AS reference
      FROM (${await joinedScores(store, criterion, stored)}) j
      LEFT JOIN (SELECT * FROM ${references} WHERE criterion = ${criterion}) f ON f.i = j.i
      LEFT JOIN (${heldOutSql(catalogue, scale, stored)}) h ON h.i = j.i AND h.series = j.series
    ) WHERE reference IS NOT NULL`;
}
