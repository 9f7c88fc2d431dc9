import { literals } from "../../database/sql.js";
import type { Criterion } from "../../study/criterion.js";
import { describeScale } from "../../study/scale.js";
import { columnKey } from "../columns/names.js";
import type { Draft } from "../draft.js";
import { listedRaters } from "../kinds/evidence.js";
import { count, quote, quoteAll } from "../problems.js";
import { mayRepeat } from "../repeats.js";
import type { Series } from "./census.js";

/** Holds the manifest against the data. A misspelt id would otherwise leave a person a model, or two surveys pooled. */
export async function checkDeclared(draft: Draft, criteria: Criterion[], census: Series[]): Promise<void> {
  const { db, manifest } = draft;
  for (const { id, failing, scale } of criteria) {
    const points = scale.type === "continuous" ? [] : [...scale.labels, ...scale.points.map(String)].map(columnKey);
    for (const label of Array.isArray(failing) ? failing.filter((label) => !points.includes(columnKey(label))) : []) {
      draft.fail(
        `The criterion ${quote(id)} lists ${quote(label)} as failing, but its scale is ${describeScale(scale)}. Correct it, or declare the scale.`,
      );
    }
  }
  const ids = async (sql: string): Promise<string[]> => (await db.query<{ id: string }>(sql)).map(({ id }) => id);
  // Other loaders' manifests are written with their data, and may list more than a part of it holds.
  if (manifest.files.length > 0 && !manifest.run) {
    const found = {
      raters: [...census.map(({ rater }) => rater), ...(await ids("SELECT DISTINCT author AS id FROM items"))],
      facets: await ids("SELECT DISTINCT name AS id FROM facets"),
    };
    for (const list of ["raters", "facets"] as const) {
      const absent = manifest[list].map(({ id }) => id).filter((id) => !found[list].includes(id));
      if (absent.length > 0)
        draft.warn(
          `The manifest lists the ${list} ${quoteAll(absent)}, which the data does not hold. Check their spelling.`,
        );
    }
    const listed = new Set(manifest.articles.map(({ id }) => id));
    const used = await ids("SELECT DISTINCT article AS id FROM items WHERE article IS NOT NULL ORDER BY 1");
    const unlisted = used.filter((id) => !listed.has(id));
    if (unlisted.length > 0 && listed.size > used.length - unlisted.length) {
      draft.warn(
        `Items name the articles ${quoteAll(unlisted)}, while some that the manifest lists have no items. Check their spelling.`,
      );
    }
  }
  if (draft.reading.sheets.length > 0) await warnOfAlikeItems(draft);
  for (const table of ["raters", "articles"]) {
    const spellings = new Map<string, string[]>();
    for (const id of await ids(`SELECT id FROM ${table}`))
      spellings.set(columnKey(id), [...(spellings.get(columnKey(id)) ?? []), id]);
    for (const alike of [...spellings.values()].filter(({ length }) => length > 1)) {
      const cause = `The ${table} ${quoteAll(alike)} differ only in case or spacing`;
      if (table === "raters" && (await mayBeOneRater(draft, alike, census))) {
        draft.fail(`${cause}, and never rate the same item. If they are one, spell them alike.`, {
          fix: 'If they are not, name each with --people or --models, or under "raters:" in a manifest.',
        });
      } else draft.warn(`${cause}, and are kept apart. If they are one, spell them alike.`);
    }
  }
}

/** One rater under two spellings would have each pair's agreement taken on a part of the items. */
async function mayBeOneRater(draft: Draft, ids: string[], census: Series[]): Promise<boolean> {
  const listed = listedRaters(draft);
  const rated = ids.filter((id) => census.some(({ rater }) => rater === id));
  if (rated.length < 2 || rated.every((id) => listed.includes(id))) return false;
  const shared = await draft.db.query(`
    SELECT 1 FROM ratings WHERE rater IN (${literals(rated)}) GROUP BY item, criterion HAVING min(rater) <> max(rater) LIMIT 1`);
  return shared.length === 0;
}

/** One rater's file may have been through a program that changed the ids' case, or took them for decimals. */
async function warnOfAlikeItems(draft: Draft): Promise<void> {
  const spellings = "(SELECT id, lower(CASE WHEN suffix(id, '.0') THEN left(id, -2) ELSE id END) AS plain FROM items)";
  if (!(await mayRepeat(draft.db, spellings, ["plain"]))) return;
  const [alike] = await draft.db.query<{ one: string; other: string; n: number }>(`
    SELECT min(id) AS one, max(id) AS other, count(*) OVER () AS n FROM ${spellings}
    GROUP BY plain HAVING count(*) > 1 ORDER BY 1 LIMIT 1`);
  if (!alike) return;
  const such = quoteAll([alike.one, alike.other]);
  draft.warn(
    `The items ${such} differ only in case or a final ".0", and are kept apart (${count(alike.n, "such pair")}). If they are one, spell them alike.`,
  );
}
