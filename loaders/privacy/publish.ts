import { count, quoteAll } from "../../src/lib/reading/problems.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import type { Rater } from "../../src/lib/study/tables.js";
import { pseudonymise } from "./pseudonyms.js";
import { findWithheld, withhold } from "./withhold.js";

/** Rewrites a study in place, so that it holds only what may be published. Returns lines that say what that is. */
export async function prepareForPublishing(study: LoadedStudy): Promise<string[]> {
  const withheld = await findWithheld(study);
  await withhold(study, withheld);
  const named = study.manifest.publish.humanNames;
  const replaced = named ? [] : await pseudonymise(study);
  // Paths, addresses and column names are of no use to a reader, and can name people.
  study.manifest = { ...study.manifest, files: [] };

  const { db } = study;
  const [size] = await db.query<Record<string, number>>(`
    SELECT * FROM (SELECT count(*) AS ratings, count(rationale) AS rationales FROM ratings),
      (SELECT count(*) AS items, count(text) AS texts FROM items)`);
  const facets = await db.query<{ name: string }>("SELECT DISTINCT name FROM facets ORDER BY 1");
  const raters = await db.query<Rater & { name: string }>("SELECT id, coalesce(name, id) AS name, kind FROM raters");
  const namesOf = (kind: string): string[] => raters.filter((rater) => rater.kind === kind).map(({ name }) => name);
  const [models, people] = [namesOf("model"), namesOf("human")];
  const undeclared = people.length === 0 && !named && !study.manifest.simulation && !study.manifest.run;
  const kept = [...withheld.fields, ...withheld.facets];
  const details = [
    facets.length > 0 &&
      `Columns: ${quoteAll(
        facets.map(({ name }) => name),
        50,
      )}.`,
    models.length > 0 && `Named as models: ${quoteAll(models, 30)}.`,
    undeclared && 'If any of them is a person, give them the kind "human", and they get a pseudonym.',
    named && people.length > 0 && `People, by their names in the data: ${quoteAll(people, 30)}.`,
    ...replaced,
    kept.length > 0 && `Withheld: ${kept.join(", ")}.`,
  ];
  return [
    `${study.id} makes public ${count(size.ratings, "rating")} of ${count(size.items, "item")}, ` +
      `with ${count(size.texts, "text")} and ${count(size.rationales, "rationale")}.`,
    ...details.filter((line) => line !== false).map((line) => `  ${line}`),
  ];
}
