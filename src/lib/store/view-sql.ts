import { identifier, literal, literals } from "../database/sql.js";
import type { Catalogue } from "../study/catalogue.js";
import type { Scale } from "../study/scale.js";
import type { ViewInfo, ViewName } from "./dictionary.js";
import { idsOf } from "./list-sql.js";
import { categorySql } from "./score-sql.js";
import { countriesSql, joinedErrors, joinedScores, labelSql } from "./score-views.js";
import { openParts, openWhole, type Store } from "./store.js";
import { scoresTable } from "./stored-tables.js";

/** The rows of a view that come from one stored file. */
export interface Piece {
  sql: string;
  /** Restores the stored order, where a join may have lost it. */
  order?: string;
  /** About how many rows, where the file may be much smaller than a stored file's limit. */
  rows?: number;
}

/** Opens only the stored tables that the view is made from. */
export async function piecesOf(store: Store, view: ViewName): Promise<Piece[]> {
  const { catalogue } = store;
  const each = async (table: string, sql: (part: string) => string, order?: string): Promise<Piece[]> =>
    (await openParts(store, table)).map((part) => ({ sql: sql(part), order }));
  switch (view) {
    case "scores":
      return (await Promise.all(catalogue.criteria.map((_, criterion) => scorePieces(store, criterion)))).flat();
    case "errors":
      return Promise.all(catalogue.criteria.map(async (_, at) => ({ sql: await joinedErrors(store, at) })));
    case "ratings":
      return each(view, (part) => `SELECT *, ${byCriterion(catalogue, "criterion", wordSql)} AS label FROM ${part}`);
    case "item_references": {
      const items = await openWhole(store, "items");
      const category = byCriterion(catalogue, "c.id", (scale) => categorySql(scale, "f.value"));
      const label = byCriterion(catalogue, "criterion", (scale) => labelSql(scale, "reference_category"));
      const rows = (part: string): string => `SELECT *, ${label} AS label FROM (
        SELECT c.k, f.i, x.item, c.id AS criterion, f.value AS reference, f.given, ${category} AS reference_category
        FROM ${part} f JOIN ${items} x ON x.i = f.i JOIN ${idsOf(catalogue.criteria, "c")} ON c.k = f.criterion)`;
      return each("refs", rows, "k, i");
    }
    case "texts":
      return each(view, (part) => `SELECT * FROM ${part} WHERE text IS NOT NULL`);
    case "reasons":
      return each(view, (part) => `SELECT * FROM ${part} WHERE rationale IS NOT NULL`);
    case "similarities":
      return each(view, (part) => `SELECT *, value AS similarity FROM ${part}`);
    case "countries": {
      const western = `coalesce(id IN (${literals(catalogue.analysis.western)}), false)`;
      return [{ sql: `SELECT *, ${western} AS western FROM ${countriesSql(catalogue)}`, order: "k" }];
    }
    default:
      return each(view, (part) => `SELECT * FROM ${part}`);
  }
}

async function scorePieces(store: Store, criterion: number): Promise<Piece[]> {
  const parts = await openParts(store, scoresTable(criterion));
  const rows = (store.catalogue.criteria[criterion].statuses.ok ?? 0) / parts.length;
  return Promise.all(
    parts.map(async (part) => ({ sql: await joinedScores(store, criterion, part), order: "i, series", rows })),
  );
}

function byCriterion({ criteria }: Catalogue, id: string, sql: (scale: Scale) => string): string {
  return `CASE ${criteria.map((each) => `WHEN ${id} = ${literal(each.id)} THEN ${sql(each.scale)}`).join(" ")} END`;
}

function wordSql(scale: Scale): string {
  if (scale.type === "continuous" || scale.points.every((point, at) => scale.labels[at] === String(point)))
    return "NULL";
  const words = scale.points.map((point, at) => `WHEN value = ${literal(point)} THEN ${literal(scale.labels[at])}`);
  return `CASE ${words.join(" ")} END`;
}

/** Pieces as one query, with just the columns and types that the dictionary promises. */
export function unionSql({ columns }: ViewInfo, pieces: Piece[], { ordered = false } = {}): string {
  const list = columns.map(({ name, type }) => `${identifier(name)}::${type} AS ${identifier(name)}`).join(", ");
  const select = (sql: string): string => `SELECT ${list} FROM (${sql})`;
  return ordered
    ? unionAll(pieces.map(({ sql, order }) => `${select(sql)}${order ? ` ORDER BY ${order}` : ""}`))
    : select(unionAll(pieces.map(({ sql }) => sql)));
}

/** A balanced tree, since DuckDB recurses along a chain of unions and the browser's engine has a small stack. */
function unionAll(queries: string[]): string {
  const half = queries.length >> 1;
  return half === 0 ? queries[0] : `(${unionAll(queries.slice(0, half))}) UNION ALL (${unionAll(queries.slice(half))})`;
}
