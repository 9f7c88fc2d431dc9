import { resolveCountry } from "../../src/lib/geography/countries.js";
import { count, quoteAll } from "../../src/lib/reading/problems.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import { facetsOf, valuesOfFacet } from "./columns.js";
import { type Column, rewriteValues } from "./rewrite.js";
import { COUNTRIES, type Secrets } from "./secrets.js";
import { dropFacets, type Withheld } from "./withhold.js";

const TEXTS: [noun: string, column: Column][] = [
  ["title", ["items", "title"]],
  ["text", ["items", "text"]],
  ["rationale", ["ratings", "rationale"]],
];

/** Takes what is withheld out of the rest of the data, which often repeats it. Returns lines for the terminal. */
export async function redact(study: LoadedStudy, secrets: Secrets, { fields }: Withheld): Promise<string[]> {
  if (!secrets.withholdsAny) return [];
  const changed: string[] = [];
  for (const [noun, column] of TEXTS) {
    const changes = await rewriteValues(study.db, [column], (text) => secrets.redact(text));
    if (changes > 0) changed.push(count(changes, noun));
  }
  const telling: string[] = [];
  for (const { name } of await facetsOf(study)) {
    // Without a facet that splits the study its sides would be pooled, so the check of the output stops at that one.
    if (study.manifest.facets.some(({ id, split }) => split && id === name)) continue;
    const values = await valuesOfFacet(study, name);
    const areCountries = fields.includes(COUNTRIES) && values.every((value) => resolveCountry(value));
    if (areCountries || values.some((value) => secrets.isIn(value))) telling.push(name);
  }
  await dropFacets(study, telling);
  study.notes = study.notes.map((note) => secrets.redactAll(note));
  const { run } = study.manifest;
  const redactText = (_: string, value: unknown): unknown =>
    typeof value === "string" ? secrets.redactAll(value) : value;
  if (run) study.manifest = { ...study.manifest, run: JSON.parse(JSON.stringify(run), redactText) };
  const cut = changed.length > 0 && `Cut or left out, as they repeat what is withheld: ${changed.join(", ")}.`;
  if (cut) study.notes.push(cut);
  return [
    cut,
    telling.length > 0 && `Columns left out, as they repeat what is withheld: ${quoteAll(telling, 50)}.`,
  ].filter((line) => line !== false);
}
