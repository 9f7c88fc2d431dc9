import { literals } from "../../src/lib/database/sql.js";
import { columnKey } from "../../src/lib/reading/columns/names.js";
import { quote, quoteAll } from "../../src/lib/reading/problems.js";
import { ensureRatingsTable } from "../../src/lib/reading/ratings-view.js";
import { DataError } from "../../src/lib/study/errors.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";

const FIELDS = new Map([
  ["texts", "UPDATE items SET text = NULL"],
  ["titles", "UPDATE items SET title = NULL"],
  // A reasoning trace is its author's rationale, stored as an item.
  [
    "rationales",
    "UPDATE ratings SET rationale = NULL WHERE rationale IS NOT NULL; UPDATE items SET text = NULL WHERE parent IS NOT NULL",
  ],
  ["countries", "UPDATE items SET country = NULL"],
  // Ids are replaced, and not removed.
  ["ids", undefined],
]);
const SINGULARS = new Map([
  ["text", "texts"],
  ["title", "titles"],
  ["rationale", "rationales"],
  ["reply", "rationales"],
  ["country", "countries"],
  ["item", "ids"],
]);

export interface Withheld {
  fields: string[];
  facets: string[];
}

/** What `publish.withhold` names. A name that matches nothing is an error, since a slip would publish the column. */
export async function findWithheld({ db, manifest, reading }: LoadedStudy): Promise<Withheld> {
  const names = (await db.query<{ name: string }>("SELECT DISTINCT name FROM facets ORDER BY 1")).map(
    ({ name }) => name,
  );
  const mapped = manifest.files.flatMap(({ columns }) => Object.entries(columns));
  const read = reading?.sheets.flatMap(({ columns }) => columns) ?? [];
  const withheld: Withheld = { fields: [], facets: [] };
  for (const name of manifest.publish.withhold) {
    const targets = mapped
      .filter(([, column]) => columnKey(String(column)) === columnKey(name))
      .map(([target]) => target);
    const roles = read.filter((column) => columnKey(column.name) === columnKey(name)).map(({ role }) => role);
    const keys = [name, ...targets, ...roles.filter((role) => SINGULARS.has(role))].map(columnKey);
    const fields = keys.map((key) => SINGULARS.get(key) ?? key).filter((key) => FIELDS.has(key));
    const facets = names.filter((facet) => keys.includes(columnKey(facet)));
    if (fields.length + facets.length === 0) {
      const known = quoteAll([...FIELDS.keys(), ...names], 50);
      throw new DataError(
        `publish.withhold names ${quote(name)}, which is not among what can be withheld: ${known}. Correct or remove it.`,
      );
    }
    if (manifest.facets.some(({ id, split }) => split && facets.includes(id))) {
      throw new DataError(
        `publish.withhold names ${quote(name)}, which splits the study: without it, its sides would be pooled. Remove it there.`,
      );
    }
    withheld.fields.push(...fields);
    withheld.facets.push(...facets);
  }
  return { fields: [...new Set(withheld.fields)], facets: [...new Set(withheld.facets)] };
}

export async function withhold(study: LoadedStudy, { fields, facets }: Withheld): Promise<void> {
  const { db } = study;
  if (fields.includes("rationales")) await ensureRatingsTable(db);
  for (const sql of fields.flatMap((field) => FIELDS.get(field) ?? [])) await db.run(sql);
  await dropFacets(study, facets);
  if (fields.includes("countries")) {
    const { analysis, run } = study.manifest;
    study.notes = study.notes.filter((note) => !/\bcountr(y|ies)\b/i.test(note));
    study.manifest = {
      ...study.manifest,
      analysis: { ...analysis, western: [] },
      run: run && { ...run, cells: run.cells.map((grid) => ({ ...grid, countries: [] })) },
    };
  }
  if (fields.length + facets.length > 0)
    study.notes.push(`Withheld by the study's authors: ${[...fields, ...facets].join(", ")}.`);
}

export async function dropFacets(study: LoadedStudy, names: string[]): Promise<void> {
  const { db, manifest } = study;
  await db.run(`DELETE FROM facets WHERE name IN (${literals(names)})`);
  study.manifest = { ...manifest, facets: manifest.facets.filter(({ id }) => !names.includes(id)) };
}
