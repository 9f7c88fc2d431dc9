import { literals } from "../../src/lib/database/sql.js";
import { count, quote, quoteAll } from "../../src/lib/reading/problems.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import { type Rater, TABLE_COLUMNS } from "../../src/lib/study/tables.js";
import { NameScrubber } from "./names.js";
import { findPeople, type People } from "./people.js";
import { type Column, renameValues, scrubValues } from "./rewrite.js";

const RATER_IDS: Column[] = [
  ["ratings", "rater"],
  ["similarities", "rater"],
  ["items", "author"],
];
/** Each list is one kind of id, wherever it is stored. */
const IDS: Column[][] = [
  [
    ["items", "id"],
    ["items", "parent"],
    ["ratings", "item"],
    ["facets", "item"],
    ["given", "item"],
    ["similarities", "item"],
  ],
  [["items", "cluster"]],
  [
    ["ratings", "sample"],
    ["items", "sample"],
  ],
];
const TEXTS: Column[] = [
  ["items", "title"],
  ["items", "text"],
  ["ratings", "rationale"],
  ["facets", "value"],
];

/** Replaces people's names and addresses throughout a study. Returns what it did, in lines for the terminal. */
export async function pseudonymise(study: LoadedStudy): Promise<string[]> {
  const { db } = study;
  const people = await findPeople(study);
  const scrubber = new NameScrubber([...people.raters.values(), ...people.others.values()]);
  await renameRaters(study, people);
  // Set aside, so that their pseudonyms are not scrubbed in turn.
  const named = `name IN (${literals(people.facets)}) AND value IN (${literals([...people.others.keys()])})`;
  await db.run(`CREATE TABLE people_facets AS SELECT * FROM facets WHERE ${named}; DELETE FROM facets WHERE ${named}`);
  let changed = 0;
  for (const columns of IDS) {
    const also: Column[] = columns === IDS[0] ? [["people_facets", "item"]] : [];
    changed += await scrubValues(db, scrubber, [...columns, ...also], { ids: true });
  }
  for (const column of TEXTS) changed += await scrubValues(db, scrubber, [column], { ids: column[0] === "facets" });
  await renameValues(
    db,
    [["people_facets", "value"]],
    new Map([...people.others].map(([value, { name }]) => [value, name])),
  );
  await db.run("INSERT INTO facets SELECT * FROM people_facets; DROP TABLE people_facets");
  await scrubValues(db, scrubber, [["facets", "name"]], { ids: true });

  const { manifest } = study;
  const scrub = (text: string): string => scrubber.scrub(text);
  study.notes = study.notes.map(scrub);
  study.manifest = {
    ...manifest,
    title: scrub(manifest.title),

    facets: manifest.facets.map((facet) => ({
      ...facet,
      id: scrub(facet.id),
      title: facet.title && scrub(facet.title),
    })),
    raters: manifest.raters.filter(({ id }) => !people.raters.has(id)),
  };
  return [
    people.raters.size > 0 && `Under pseudonyms: ${count(people.raters.size, "rater")}.`,
    people.facets.length > 0 && `Under pseudonyms: the people named in ${quoteAll(people.facets)}.`,
    changed > 0 && `Names or e-mail addresses were replaced in ${count(changed, "text or id", "texts or ids")}.`,
    scrubber.replaced.size > 0 && `Taken for names there: ${quoteAll([...scrubber.replaced].sort(), 12)}.`,
    scrub(study.id) !== study.id &&
      `The address of its pages holds a name, ${quote(study.id)}: rename the file or folder.`,
  ].filter((line) => line !== false);
}

async function renameRaters({ db }: LoadedStudy, { raters }: People): Promise<void> {
  if (raters.size === 0) return;
  const all = await db.query<Rater>("SELECT * FROM raters");
  const kinds = new Map(all.map(({ id, kind }) => [id, kind]));
  const hidden = [...raters].map(([known, { id, name }]) => ({ id, name, kind: kinds.get(known) }));
  await db.run("DELETE FROM raters");
  await db.insert("raters", TABLE_COLUMNS.raters, [...hidden, ...all.filter(({ id }) => !raters.has(id))]);
  await renameValues(db, RATER_IDS, new Map([...raters].map(([known, { id }]) => [known, id])));
}
