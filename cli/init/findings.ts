import { hasAddress, namesModel } from "../../loaders/privacy/names.js";
import { maybePeople } from "../../src/lib/reading/tables/maybe-people.js";
import type { Criterion } from "../../src/lib/study/criterion.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import type { Rater } from "../../src/lib/study/tables.js";

const PERSON_NAME = /human|annotator|expert|coder/i;
const LISTED_ARTICLES = 12;

/** What a first reading of the files shows, for the manifest to spell out. */
export interface Findings {
  criteria: Criterion[];
  raters: Pick<Rater, "id" | "kind">[];
  articles: string[];
  facets: string[];
}

export async function findingsOf({ db, criteria }: LoadedStudy): Promise<Findings> {
  const unsure = await maybePeople(db);
  const raters = (await db.query<Rater>("SELECT id, kind FROM raters")).map(({ id, kind }) => {
    const person = hasAddress(id) || ((unsure.has(id) || PERSON_NAME.test(id)) && !namesModel(id));
    return { id, kind: person ? ("human" as const) : kind };
  });
  const articles = await db.query<{ id: string }>(
    `SELECT id FROM articles WHERE title IS NULL LIMIT ${LISTED_ARTICLES}`,
  );
  const facets = await db.query<{ name: string }>("SELECT DISTINCT name FROM facets ORDER BY 1");
  return { criteria, raters, articles: articles.map(({ id }) => id), facets: facets.map(({ name }) => name) };
}
