import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Database } from "../database/database.js";
import { identifier, literal } from "../database/sql.js";
import type { Catalogue } from "../study/catalogue.js";
import { idsOf } from "./list-sql.js";
import { failuresSql, scoresSql } from "./score-sql.js";

/** Files are small enough to fetch whole, so the site needs no range requests of its host. */
const ITEMS_PER_PART = 250_000;
const RATINGS_PER_PART = 1_500_000;
const TEXT_PART = { ratings: 20_000, items: 4000, characters: 1_200_000 };
const ITEM_FIELDS = ["item", "article", "title", "country", "author", "parent", "sample", "cluster"];
/** The columns that stand beside the facets in the notebook's views and in the downloads. */
const VIEW_FIELDS = [
  ...["rater", "kind", "criterion", "method", "score", "category", "label", "spread", "similarity", "article_group"],
  ...["region", "reference", "reference_category", "error", "steps", "series", "given", "simulated"],
];

export function partsOf(catalogue: Catalogue, table: string): number {
  return catalogue.parts[table] ?? 1;
}

/** Each file of a table holds this many items in a row, unless it is one of texts or reasons. */
export function itemsPerPart(catalogue: Catalogue, table: string): number {
  return Math.ceil(catalogue.items / partsOf(catalogue, table));
}

/** Every table that a published study holds. Its data comes first; from `keys` on they are numbered for the pages. */
export function storedTables({ criteria, decisions }: Catalogue): string[] {
  return [
    ...["articles", "raters", "items", "ratings", "texts", "reasons", "similarities"],
    ...(decisions > 0 ? ["decisions"] : []),
    ...["keys", "refs", "failures", "words"],
    ...criteria.map((_, criterion) => scoresTable(criterion)),
  ];
}

export function scoresTable(criterion: number): string {
  return `scores-${criterion}`;
}

/** A facet's column in `items` and `texts`. SQL names ignore case, so one that would clash gets a number. */
export function facetColumn({ itemColumns }: Catalogue, facet: string): string {
  const position = itemColumns.indexOf(facet);
  const taken = [...ITEM_FIELDS, ...VIEW_FIELDS, "i", "text", ...itemColumns.slice(0, position)].map((name) =>
    name.toLowerCase(),
  );
  return taken.includes(facet.toLowerCase()) ? `${facet}_facet_${position + 1}` : facet;
}

/** The file of texts that holds an item and its traces, from its id alone. */
export function textPartSql(catalogue: Catalogue, id: string): string {
  const parts = partsOf(catalogue, "texts");
  return parts === 1 ? "0" : `('0x' || substr(md5(${id}), 1, 7))::INTEGER % ${parts}`;
}

/** The same, with no engine. */
export function textPartOf(catalogue: Catalogue, id: string): number {
  return Number.parseInt(bytesToHex(md5(id)).slice(0, 7), 16) % partsOf(catalogue, "texts");
}

export async function planParts(db: Database, { items, criteria }: Catalogue): Promise<Record<string, number>> {
  const [{ ratings, characters }] = await db.query<{ ratings: number; characters: number }>(
    `SELECT count(*) AS ratings,
       (coalesce(sum(strlen(rationale)), 0) + (SELECT coalesce(sum(strlen(text)), 0) FROM items))::DOUBLE AS characters
     FROM ratings`,
  );
  const count = (...loads: number[]): number => Math.max(1, Math.ceil(Math.max(...loads)));
  const texts = count(ratings / TEXT_PART.ratings, items / TEXT_PART.items, characters / TEXT_PART.characters);
  const byItems = count(items / ITEMS_PER_PART);
  return {
    texts,
    reasons: texts,
    items: byItems,
    keys: byItems,
    ratings: count(ratings / RATINGS_PER_PART),
    refs: count((items * criteria.length) / RATINGS_PER_PART),
    words: texts > 1 ? Math.ceil(texts / 8) : 1,
    ...Object.fromEntries(
      criteria.map(({ statuses }, criterion) => [scoresTable(criterion), count((statuses.ok ?? 0) / RATINGS_PER_PART)]),
    ),
  };
}

/** Every item with its number, its text and its facets. */
export function itemRowsSql(catalogue: Catalogue): string {
  const facets = catalogue.itemColumns.map((facet, index) => ({
    column: `, f${index}.value AS ${identifier(facetColumn(catalogue, facet))}`,
    join: `LEFT JOIN (SELECT item, value FROM facets WHERE name = ${literal(facet)}) f${index} ON f${index}.item = x.item`,
  }));
  return `SELECT x.*, items.text ${facets.map((facet) => facet.column).join("")}
    FROM (SELECT i, id AS ${ITEM_FIELDS} FROM item_index) x
    JOIN items ON items.id = x.item ${facets.map((facet) => facet.join).join(" ")}`;
}

/** The rows of one file of a stored table, in a fixed order, from an indexed study. */
export async function storedSql(
  db: Database,
  catalogue: Catalogue,
  table: string,
  part: number,
  forFile = true,
): Promise<string> {
  const within = await itemRange(db, catalogue, table, part);
  const ratings = (extra: string): string => `SELECT x.id AS item, s.rater, c.id AS criterion, s.method, r.sample,
      r.value, r.status ${extra}
    FROM (SELECT * FROM coded WHERE ${within}) r JOIN (SELECT i, id FROM item_index WHERE ${within}) x ON x.i = r.i
    JOIN series_index s ON s.k = r.series JOIN criterion_index c ON c.k = r.criterion
    ${extra ? `LEFT JOIN (SELECT * FROM refs WHERE ${within}) f ON f.i = r.i AND f.criterion = r.criterion` : ""}
    ORDER BY r.i, r.criterion, r.series, length(r.sample), r.sample`;
  switch (table) {
    case "articles":
    case "raters":
      return `SELECT * FROM ${table}`;
    case "items":
      return `SELECT * EXCLUDE (text) FROM item_rows WHERE ${within} ORDER BY i`;
    case "texts":
      return `SELECT * FROM item_rows WHERE ${within} ORDER BY i`;
    case "ratings":
      return ratings("");
    case "reasons":
      return ratings(", r.rationale, f.value AS reference");
    case "similarities":
      return `SELECT i, k AS rater_number, item, rater, value FROM similarities JOIN item_index ON item_index.id = item
        JOIN ${idsOf(catalogue.raters, "r")} ON r.id = rater ORDER BY i, k`;
    case "decisions":
      return `SELECT i, item, criterion, arbiter, value FROM decisions JOIN item_index ON item_index.id = item
        ORDER BY i, criterion, arbiter`;
    case "keys":
      return `SELECT * ${forFile ? "EXCLUDE (i)" : ""} FROM item_keys WHERE ${within} ORDER BY i`;
    case "refs":
      return `SELECT * FROM refs WHERE ${within} ORDER BY criterion, i`;
    case "failures":
      return failuresSql(catalogue);
    default:
      return `${scoresSql(catalogue, Number(table.split("-")[1]), within)} ${forFile ? "ORDER BY i, series" : ""}`;
  }
}

/** Items are numbered in the order of their files of texts, so every file of every table is a range of them. */
async function itemRange(db: Database, catalogue: Catalogue, table: string, part: number): Promise<string> {
  const parts = partsOf(catalogue, table);
  if (parts === 1) return "true";
  if (table === "texts" || table === "reasons") {
    const [{ first, last }] = await db.query<{ first: number | null; last: number | null }>(
      `SELECT min(i) AS first, max(i) AS last FROM item_index WHERE part = ${part}`,
    );
    return first === null ? "false" : `i BETWEEN ${first} AND ${last}`;
  }
  const size = itemsPerPart(catalogue, table);
  return `i BETWEEN ${part * size} AND ${(part + 1) * size - 1}`;
}
