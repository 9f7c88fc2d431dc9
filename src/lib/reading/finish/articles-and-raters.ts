import { enforceLimit } from "../../study/limits.js";
import { type Article, type Rater, TABLE_COLUMNS } from "../../study/tables.js";
import type { Draft } from "../draft.js";
import { gatherEvidence } from "../kinds/evidence.js";
import { settleKinds } from "../kinds/settle-kinds.js";
import { sortNaturally } from "../natural-order.js";
import type { Series } from "./census.js";

export async function finishArticles(draft: Draft): Promise<void> {
  const { db, manifest } = draft;
  const mentioned = await db.query<Article>("SELECT DISTINCT article AS id FROM items WHERE article IS NOT NULL");
  const articles = merge(manifest.articles, [...mentioned, ...(await db.query<Article>("SELECT * FROM articles"))]);
  enforceLimit("articles", articles.length, draft.id, "Check that the article column names norms, not items.");
  await db.run("DELETE FROM articles");
  await db.insert("articles", TABLE_COLUMNS.articles, articles);
}

export async function finishRaters(draft: Draft, census: Series[]): Promise<void> {
  const { db, manifest } = draft;
  const authors = await db.query<{ id: string }>("SELECT DISTINCT author AS id FROM items WHERE author IS NOT NULL");
  const loaded = await db.query<Rater>("SELECT * FROM raters");
  const mentioned = [...authors, ...census.map(({ rater }) => ({ id: rater }))];
  const merged = merge<{ id: string }>(manifest.raters, [...mentioned, ...loaded]);
  enforceLimit("raters", merged.length, draft.id, "Check that the rater column names raters, not items.");
  const ids = merged.map(({ id }) => id);
  draft.reading.raters = settleKinds(ids, await gatherEvidence(draft, ids, loaded, census));
  const raters = merged.map((rater, index) => ({ ...rater, kind: draft.reading.raters[index].kind }));
  await db.run("DELETE FROM raters");
  await db.insert("raters", TABLE_COLUMNS.raters, raters);
}

/** One row an id. Declared fields win, and declared rows come first, in their own order. */
function merge<T extends { id: string }>(declared: T[], found: T[]): T[] {
  const rows = new Map<string, T>();
  for (const row of [...found, ...declared]) {
    const given = Object.entries(row).filter(([, value]) => value !== null && value !== undefined);
    rows.set(row.id, { ...rows.get(row.id), ...Object.fromEntries(given) } as T);
  }
  const order = new Set([...declared.map(({ id }) => id), ...sortNaturally(rows.keys())]);
  return [...order].map((id) => rows.get(id) as T);
}
