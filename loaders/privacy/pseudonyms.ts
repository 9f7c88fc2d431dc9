import { literals } from "../../src/lib/database/sql.js";
import { count, quoteAll } from "../../src/lib/reading/problems.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import { type Rater, TABLE_COLUMNS } from "../../src/lib/study/tables.js";
import type { NameScrubber } from "./names.js";
import type { People } from "./people.js";
import { type Column, renameValues, rewriteValues } from "./rewrite.js";

const RATER_IDS: Column[] = [
  ["ratings", "rater"],
  ["similarities", "rater"],
  ["items", "author"],
];
const SAMPLES: Column[] = [
  ["ratings", "sample"],
  ["items", "sample"],
];
const ARTICLE_IDS: Column[] = [
  ["articles", "id"],
  ["items", "article"],
];

/** Replaces people's names and addresses throughout a study. Returns what it did, in lines for the terminal. */
export async function pseudonymise(study: LoadedStudy, people: People, scrubber: NameScrubber): Promise<string[]> {
  const { db, manifest } = study;
  const scrub = (text: string): string => scrubber.scrub(text);
  const scrubRemark = (text: string): string => scrubber.scrubRemark(text);
  const where = scrubber.suspectSql;
  await renameRaters(study, people);
  await scrubFacets(study, people, scrubber);
  // An article that the manifest lists is published as it is written.
  const listed = literals(["", ...manifest.articles.map(({ id }) => id)]);
  await rewriteValues(db, ARTICLE_IDS, scrub, { where: `(${where}) AND cell NOT IN (${listed})`, distinct: true });
  await rewriteValues(db, SAMPLES, scrub, { where, distinct: true });
  const changed =
    (await rewriteValues(db, [["items", "title"]], scrub, { where })) +
    (await rewriteValues(db, [["items", "text"]], scrub, { where })) +
    (await rewriteValues(db, [["ratings", "rationale"]], scrubRemark, { where }));

  study.notes = study.notes.map(scrubRemark);
  study.manifest = {
    ...manifest,
    facets: manifest.facets.map((facet) => ({
      ...facet,
      id: scrub(facet.id),
      title: facet.title && scrub(facet.title),
    })),
    raters: manifest.raters.filter(({ id }) => !people.raters.has(id)),
  };
  const unsure = [...people.raters].filter(([, { kind }]) => kind === "model").map(([id]) => id);
  const humans = people.raters.size - unsure.length;
  const [replaced, left] = [[...scrubber.replaced].sort(), [...scrubber.left].sort()];
  return [
    humans > 0 && `Under pseudonyms: ${count(humans, "rater")}. To name people, set publish: {humanNames: true}.`,
    unsure.length > 0 &&
      `Under pseudonyms, as nothing says that they are models: ${quoteAll(unsure, 12)}. ` +
        'To name them, list them in --models, or under "raters:" in the manifest.',
    people.facets.length > 0 && `Under pseudonyms: the people named in ${quoteAll(people.facets)}.`,
    changed > 0 && `Names or e-mail addresses were replaced in ${count(changed, "text")}.`,
    replaced.length > 0 &&
      `Taken for names: ${quoteAll(replaced, 12)}. To keep one as it is written, list it in publish: {allow: […]}.`,
    left.length > 0 && `Left as written, as the items may mean something or someone else: ${quoteAll(left, 12)}.`,
  ].filter((line) => line !== false);
}

async function renameRaters({ db }: LoadedStudy, { raters }: People): Promise<void> {
  if (raters.size === 0) return;
  const shown = (await db.query<Rater>("SELECT * FROM raters")).filter(({ id }) => !raters.has(id));
  await db.run("DELETE FROM raters");
  await db.insert("raters", TABLE_COLUMNS.raters, [...raters.values(), ...shown]);
  await renameValues(db, RATER_IDS, new Map([...raters].map(([known, { id }]) => [known, id])));
}

async function scrubFacets({ db }: LoadedStudy, { facets, workers }: People, scrubber: NameScrubber): Promise<void> {
  const scrub = (text: string): string => scrubber.scrub(text);
  const options = { where: scrubber.suspectSql, distinct: true };
  // Set aside, so that their pseudonyms are not scrubbed in turn.
  const named = `name IN (${literals(facets)}) AND value IN (${literals([...workers.keys()])})`;
  await db.run(`CREATE TABLE workers AS SELECT * FROM facets WHERE ${named}; DELETE FROM facets WHERE ${named}`);
  await rewriteValues(db, [["facets", "value"]], scrub, options);
  await renameValues(db, [["workers", "value"]], new Map([...workers].map(([value, { name }]) => [value, name])));
  await db.run("INSERT INTO facets SELECT * FROM workers; DROP TABLE workers");
  await rewriteValues(db, [["facets", "name"]], scrub, options);
}
