import { literal } from "../../src/lib/database/sql.js";
import { countryName, countryNames } from "../../src/lib/geography/countries.js";
import { DEMONYM_TABLE } from "../../src/lib/geography/demonym-table.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import { proseIdSql } from "./item-ids.js";
import { isOrdinary } from "./ordinary-words.js";
import { BARRIER } from "./phrase-index.js";
import { eachBatch, valuesOf } from "./rewrite.js";
import { COUNTRIES, Secrets } from "./secrets.js";
import type { Withheld } from "./withhold.js";

/** These bound the memory that each withheld field takes. */
const [MAX_VALUES, MAX_PASSAGES] = [500_000, 500_000];

/** Titles, clusters and columns that are cut from their item's text, and may be too short to count as quotations. */
const EXCERPTS = `
  SELECT cell FROM (SELECT text, unnest([rtrim(title, '.… '), cluster]) AS cell FROM items) WHERE ${isExcerptSql("cell")}
  UNION SELECT value FROM facets WHERE name IN (
    SELECT name FROM facets JOIN items ON id = item GROUP BY name HAVING avg(${isExcerptSql("value")}::INTEGER) > 0.5)`;

function isExcerptSql(cell: string): string {
  return `(${cell} LIKE '% % %' AND contains(text, ${cell}))`;
}

/** Takes note of all that is about to be withheld, so that it can be found wherever else it stands. */
export async function gatherSecrets(study: LoadedStudy, { fields, facets }: Withheld): Promise<Secrets> {
  const { db, manifest } = study;
  const secrets = new Secrets(manifest.publish.allow);
  const sources: Record<string, string> = {
    texts: `${valuesOf(["items", "text"])} UNION SELECT id FROM items WHERE ${proseIdSql(study)} UNION ${EXCERPTS}`,
    rationales: `${valuesOf(["ratings", "rationale"])} UNION SELECT text FROM items WHERE parent IS NOT NULL`,
    titles: valuesOf(["items", "title"]),
    ids: valuesOf(["items", "id"]),
  };
  // Countries come first: a phrase counts under the first thing that it is added for.
  if (fields.includes(COUNTRIES)) secrets.add(COUNTRIES, await namesOfCountries(study));
  for (const [of, sql] of Object.entries(sources)) if (fields.includes(of)) await addValues(study, secrets, of, sql);
  for (const name of facets) {
    const sql = `SELECT DISTINCT value AS cell FROM facets WHERE name = ${literal(name)}`;
    await addValues(study, secrets, `column ${name}`, sql);
  }
  if (!secrets.withholdsAny) return secrets;

  // The norms, the questions and the models' names are public, though a text quotes them or a column repeats them.
  const frame = [await db.query("FROM articles"), await db.query("FROM raters"), study.criteria, manifest.methods];
  const countries = await db.query<{ cell: string }>(valuesOf(["items", "country"]));
  secrets.release(textOf([frame, countries.map(({ cell }) => countryName(cell))]), (of) => of !== COUNTRIES);
  // So is what a rationale, a title or an id takes from the item's text or from the prompt.
  const isDerived = (of: string): boolean => ["rationales", "titles", "ids"].includes(of);
  secrets.release(textOf(manifest.run), isDerived);
  if (fields.some(isDerived)) {
    const content = [
      ...(fields.includes("texts") ? [] : ["SELECT text FROM items WHERE parent IS NULL"]),
      ...(fields.includes("titles") ? [] : ["SELECT title FROM items"]),
    ];
    for (const sql of content) {
      await eachBatch(db, `SELECT DISTINCT cell FROM (${sql}) content(cell) WHERE cell IS NOT NULL`, (cells) => {
        for (const cell of cells) secrets.release(cell, isDerived);
      });
    }
  }
  return secrets;
}

/** Every text in a value, however deep. */
export function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  return typeof value === "object" && value !== null ? Object.values(value).map(textOf).join(BARRIER) : "";
}

async function addValues({ db }: LoadedStudy, secrets: Secrets, of: string, sql: string): Promise<void> {
  await db.run(`CREATE TABLE withheld AS SELECT cell FROM (${sql}) WHERE cell IS NOT NULL`);
  const [{ values, bytes }] = await db.query<{ values: number; bytes: number }>(
    `SELECT count(*) AS "values", coalesce(sum(strlen(cell)), 0)::DOUBLE AS bytes FROM withheld`,
  );
  const every = Math.max(1, Math.ceil(values / MAX_VALUES));
  const step = Math.ceil(bytes / every / MAX_PASSAGES);
  await eachBatch(db, `FROM withheld WHERE hash(cell) % ${every} = 0`, (cells) => secrets.add(of, cells, step));
  await db.run("DROP TABLE withheld");
}

async function namesOfCountries({ db, manifest }: LoadedStudy): Promise<string[]> {
  const codes = new Set((await db.query<{ cell: string }>(valuesOf(["items", "country"]))).map(({ cell }) => cell));
  const peoples = DEMONYM_TABLE.split("\n")
    .map((line) => line.split("|"))
    .flatMap(([code, ...names]) => (codes.has(code) ? names : []));
  const written = manifest.run?.cells.flatMap(({ countries }) => countries.filter(({ length }) => length > 3)) ?? [];
  return [
    ...[...codes].flatMap(countryNames),
    // AND is Andorra.
    ...[...codes].filter((code) => !isOrdinary(code)),
    ...peoples.flatMap((name) => [name, `${name}s`]),
    ...written,
  ];
}
