import { literal } from "../../src/lib/database/sql.js";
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
  // Items of one country still depend on each other, so the intervals keep their clusters.
  [
    "countries",
    `UPDATE items SET cluster = 'group-' || lpad(k::VARCHAR, 6, '0'), country = NULL FROM (
       SELECT country AS code, row_number() OVER (ORDER BY min(md5(id))) AS k FROM items WHERE cluster IS NULL GROUP BY country
     ) WHERE country = code AND cluster IS NULL; UPDATE items SET country = NULL`,
  ],
]);
const SINGULARS = new Map([
  ["text", "texts"],
  ["title", "titles"],
  ["rationale", "rationales"],
  ["reply", "rationales"],
  ["country", "countries"],
]);

export interface Withheld {
  fields: string[];
  facets: string[];
}

/** What `publish.withhold` names. A name that matches nothing is an error, since a slip would publish the column. */
export async function findWithheld({ db, manifest }: LoadedStudy): Promise<Withheld> {
  const names = (await db.query<{ name: string }>("SELECT DISTINCT name FROM facets ORDER BY 1")).map(
    ({ name }) => name,
  );
  const mapped = manifest.files.flatMap(({ columns }) => Object.entries(columns));
  const withheld: Withheld = { fields: [], facets: [] };
  for (const name of manifest.publish.withhold) {
    const targets = mapped
      .filter(([, column]) => columnKey(String(column)) === columnKey(name))
      .map(([target]) => target);
    const keys = [name, ...targets].map(columnKey);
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
  return withheld;
}

export async function withhold(study: LoadedStudy, { fields, facets }: Withheld): Promise<void> {
  const { db, manifest } = study;
  if (fields.includes("rationales")) await ensureRatingsTable(db);
  for (const field of fields) await db.run(FIELDS.get(field) as string);
  for (const facet of facets) await db.run(`DELETE FROM facets WHERE name = ${literal(facet)}`);
  study.manifest = { ...manifest, facets: manifest.facets.filter(({ id }) => !facets.includes(id)) };
  if (fields.includes("countries")) study.notes = study.notes.filter((note) => !/\bcountr(y|ies)\b/i.test(note));
  if (fields.length + facets.length > 0)
    study.notes.push(`Withheld by the study's authors: ${[...fields, ...facets].join(", ")}.`);
}
