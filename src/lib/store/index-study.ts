import type { Database } from "../database/database.js";
import { literal } from "../database/sql.js";
import { type Catalogue, NO_VALUE } from "../study/catalogue.js";
import type { LoadedStudy } from "../study/study.js";
import { describeStudy } from "./describe.js";
import { idsOf, numbered } from "./list-sql.js";
import { numbersSql } from "./ranges.js";
import { referencesSql } from "./score-sql.js";
import { itemRowsSql, planParts, textPartSql } from "./stored-tables.js";

/** Past this many clusters, whole groups of them are left out in turn (the delete-a-group jackknife). */
const MAX_CLUSTERS = 128;
const CLUSTER_GROUPS = 101;

/**
 * Numbers a study's items, raters and criteria, and works out its references. To `publish` is to plan many small
 * files and sort the ratings for them, which a one-off question does not need.
 */
export async function indexStudy(study: LoadedStudy, { publish }: { publish: boolean }): Promise<Catalogue> {
  const { db } = study;
  const catalogue = await describeStudy(study);
  if (publish) catalogue.parts = await planParts(db, catalogue);
  await indexItems(db, catalogue);
  const series = catalogue.series.map(({ rater, method }) => [catalogue.raters[rater].id, method]);
  await db.run(`CREATE TABLE series_index AS SELECT * FROM ${numbered(series, "s", "rater", "method")}`);
  await db.run(`CREATE TABLE criterion_index AS SELECT * FROM ${idsOf(catalogue.criteria, "c")}`);
  await db.run(`CREATE ${publish ? "TABLE" : "VIEW"} coded AS
    SELECT i, s.k AS series, c.k AS criterion, r.sample, r.value, r.status, r.rationale
    FROM ratings r JOIN item_index ON item_index.id = r.item
    JOIN series_index s ON s.rater = r.rater AND s.method = r.method
    JOIN criterion_index c ON c.id = r.criterion ${publish ? "ORDER BY i" : ""}`);
  await db.run(
    `CREATE ${publish ? "TABLE" : "VIEW"} item_rows AS ${itemRowsSql(catalogue)} ${publish ? "ORDER BY i" : ""}`,
  );
  const references = catalogue.criteria.map((_, criterion) => `(${referencesSql(catalogue, criterion)})`);
  await db.run(`CREATE TABLE refs AS SELECT * FROM (${references.join(" UNION ALL ")}) ORDER BY i`);
  await countCoverage(db, catalogue);
  return catalogue;
}

async function indexItems(db: Database, catalogue: Catalogue): Promise<void> {
  const [{ traces }] = await db.query<{ traces: number }>("SELECT count(parent) AS traces FROM items");
  const order = traces > 0 ? "part, coalesce(parent, id), parent IS NOT NULL, id" : "part, id";
  await db.run(`CREATE TABLE item_index AS
    SELECT (row_number() OVER (ORDER BY ${order}) - 1)::INTEGER AS i, *
    FROM (
      SELECT id, article, title, country, author, parent, sample, coalesce(cluster, country, parent, id) AS cluster,
        ${textPartSql(catalogue, "coalesce(parent, id)")} AS part
      FROM items
    )${catalogue.parts.items ? " ORDER BY i" : ""}`);
  await db.run(`CREATE TABLE cluster_index AS
    SELECT cluster, row_number() OVER (ORDER BY cluster) - 1 AS k FROM (SELECT DISTINCT cluster FROM item_index)`);
  const [{ count, countries }] = await db.query<{ count: number; countries: boolean }>(
    `SELECT (SELECT count(*) FROM cluster_index) AS count, bool_and(cluster IS NOT DISTINCT FROM country) AS countries
     FROM item_index`,
  );
  const grouped = count > MAX_CLUSTERS;
  const unit = countries ? "country" : count === catalogue.items ? "item" : "group";
  catalogue.clusters = { count, groups: grouped ? CLUSTER_GROUPS : count, unit };
  // Each run of clusters is dealt to the groups from a scrambled start: even groups, and no tie to the ids' order.
  const group = grouped ? `(g.k + (g.k // ${CLUSTER_GROUPS}) * 2654435761 % 4294967291) % ${CLUSTER_GROUPS}` : "g.k";
  const facets = catalogue.facets.map(({ id, values }, index) => ({
    column: `, coalesce(v${index}.k, ${values.indexOf(NO_VALUE)}) AS facet${index}`,
    join: `LEFT JOIN (SELECT item, value FROM facets WHERE name = ${literal(id)}) f${index} ON f${index}.item = x.id
      LEFT JOIN ${numbered(
        values.map((value) => [value]),
        `v${index}`,
        "id",
      )} ON v${index}.id = f${index}.value`,
  }));
  const numbers = catalogue.ranges.map(({ facet }, index) => ({
    column: `, n${index}.value AS number${index}`,
    join: `LEFT JOIN (${numbersSql(facet)}) n${index} ON n${index}.item = x.id`,
  }));
  const extras = [...facets, ...numbers];
  await db.run(`CREATE TABLE item_keys AS
    SELECT x.i, x.part, (${group})::INTEGER AS cluster, coalesce(a.k, -1) AS article, coalesce(c.k, -1) AS country,
      coalesce(r.k, -1) AS author, coalesce(p.i, -1) AS parent ${extras.map(({ column }) => column).join("")}
    FROM item_index x JOIN cluster_index g ON g.cluster = x.cluster
    LEFT JOIN ${idsOf(catalogue.articles, "a")} ON a.id = x.article
    LEFT JOIN ${idsOf(catalogue.countries, "c")} ON c.id = x.country
    LEFT JOIN ${idsOf(catalogue.raters, "r")} ON r.id = x.author
    LEFT JOIN item_index p ON p.id = x.parent
    ${extras.map(({ join }) => join).join("\n")}`);
}

async function countCoverage(db: Database, { criteria, authors, countries, items }: Catalogue): Promise<void> {
  const references = await db.query<{ criterion: number; referenced: number; given: number }>(
    "SELECT criterion, count(*) AS referenced, sum(given)::INTEGER AS given FROM refs GROUP BY criterion",
  );
  for (const { criterion, ...counts } of references) Object.assign(criteria[criterion], counts);
  for (const [at, criterion] of criteria.entries()) {
    if (criterion.referenced === 0 || criterion.referenced === items) continue;
    const [{ rated }] = await db.query<{ rated: number }>(
      `SELECT count(DISTINCT i) AS rated FROM coded WHERE criterion = ${at} AND value IS NOT NULL`,
    );
    criterion.partlyLabelled = rated > criterion.referenced;
  }
  const flags =
    criteria.length === 1 || authors.length + countries.length === 0
      ? criteria.map((_, criterion) => ({ criterion, authored: authors.length > 0, located: countries.length > 0 }))
      : await db.query<{ criterion: number }>(
          `SELECT criterion, max(author) >= 0 AS authored, max(country) >= 0 AS located
           FROM coded JOIN item_keys USING (i) GROUP BY criterion`,
        );
  for (const { criterion, ...found } of flags) Object.assign(criteria[criterion], found);
}
