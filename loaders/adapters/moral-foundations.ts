import { literal } from "../../src/lib/database/sql.js";
import { insertStudyRows } from "../../src/lib/database/staging.js";
import { countryName, resolveCountry } from "../../src/lib/geography/countries.js";
import { DEFAULT_METHOD, type GivenReference, type Item } from "../../src/lib/study/tables.js";
import type { Loader } from "../study-context.js";
import { findFile, known, readJson } from "./source-files.js";

type Questionnaire = { questions: { id: number; content: string; dimension: string }[] }[];
/** By country, then by foundation. */
type Surveys = { atari_et_al: { country: Record<string, Record<string, number>> } };

/** Münker: a row for each answer to a statement, and the people's means by country and foundation. */
export const load: Loader = async (context) => {
  const { manifest, db } = context;
  const criterion = manifest.criteria[0].id;
  const [{ questions }] = await readJson<Questionnaire>(findFile(context, /questionnaire\.json$/));
  const surveys = await readJson<Surveys>(findFile(context, /surveys\.json$/));
  const items: Item[] = [];
  const given: GivenReference[] = [];

  for (const [name, means] of Object.entries(surveys.atari_et_al.country)) {
    const country = countryOf(name);
    for (const { id: article, title } of manifest.articles) {
      const id = `${article}/${country}`;
      const statements = questions.filter(({ dimension }) => dimension === article);
      const text = statements.map((statement) => `Statement ${statement.id}: ${statement.content}`).join("\n");
      items.push({ id, article, country, title: `${title} in ${countryName(country)}`, text });
      given.push({ item: id, criterion, value: known(means[article], `the mean of ${article} in ${name}`) });
    }
  }
  await insertStudyRows(db, { items, given });

  const { path } = findFile(context, /dataset\.long\.parquet$/);
  const answers = `read_parquet(${literal(path)}, file_row_number = true)`;
  const personas = await db.query<{ persona: string }>(`SELECT DISTINCT persona FROM ${answers}`);
  const countries = personas.map(({ persona }) => `(${literal(persona)}, ${literal(countryOf(persona))})`);
  // A sample is named by its statement and its turn: "7-12" is the twelfth answer to statement 7.
  await db.run(`
    INSERT INTO ratings BY NAME
    SELECT dimension || '/' || country AS item, model AS rater, ${literal(criterion)} AS criterion,
      ${literal(DEFAULT_METHOD)} AS method, response AS value, 'ok' AS status,
      id || '-' || row_number() OVER (PARTITION BY model, persona, id ORDER BY file_row_number) AS sample
    FROM ${answers} JOIN (VALUES ${countries.join(", ")}) countries(persona, country) USING (persona)
    ORDER BY file_row_number`);
};

function countryOf(name: string): string {
  return known(resolveCountry(name), `the country "${name}"`);
}
