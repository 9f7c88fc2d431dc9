import { countryName } from "../../src/lib/geography/countries.js";
import { bareManifest } from "../../src/lib/reading/bare-study.js";
import { kindBasis } from "../../src/lib/reading/kinds/settle-kinds.js";
import { count, quote, quoteAll } from "../../src/lib/reading/problems.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import type { Rater } from "../../src/lib/study/tables.js";
import { type Facet, facetsOf, whyHeldBack } from "./columns.js";
import { gatherSecrets, textOf } from "./gather-secrets.js";
import { replaceIds } from "./item-ids.js";
import { NameScrubber } from "./names.js";
import { findPeople, nobody, type People } from "./people.js";
import { pseudonymise } from "./pseudonyms.js";
import { redact } from "./redact.js";
import { valuesOf } from "./rewrite.js";
import type { Secrets } from "./secrets.js";
import { dropFacets, findWithheld, withhold } from "./withhold.js";

/** More than the pages offer as filters. */
const MAX_LABELS = 100_000;

export interface Publication {
  /** For the terminal: what is public, what is held back, and how to publish that. They may quote names. */
  lines: string[];
  /** What to look for in the finished output. */
  secrets: Secrets;
}

/** Rewrites a study in place, so that it holds only what may be published. */
export async function prepareForPublishing(study: LoadedStudy): Promise<Publication> {
  const { humanNames, allow } = study.manifest.publish;
  const withheld = await findWithheld(study);
  const facets = await facetsOf(study);
  const offered = facets.filter(({ name }) => !withheld.facets.includes(name));
  const listed = offered.filter((facet) => facet.listed);
  const people = humanNames ? nobody() : await findPeople(study, facets, listed);
  const scrubber = new NameScrubber([...people.raters.values(), ...people.workers.values(), ...people.others], allow);
  const secrets = await gatherSecrets(study, withheld);

  const ids = await replaceIds(study, { withheld, secrets, scrubber: humanNames ? undefined : scrubber });
  await withhold(study, withheld);
  const columns = await holdBack(study, offered, scrubber);
  // Before names are replaced, while a quotation is still word for word.
  const redacted = await redact(study, secrets, withheld);
  const replaced = humanNames ? [] : await pseudonymise(study, people, scrubber);
  secrets.addNames(scrubber, await declaredText(study));
  // Paths, addresses and headings are of no use to a reader, and can name people.
  study.manifest = { ...study.manifest, files: [], publish: { humanNames, withhold: [], allow: [] } };
  study.reading = undefined;

  const kept = [...withheld.fields, ...withheld.facets];
  const [headline, ...shown] = await describePublic(study, people);
  const hidden = [...replaced, ...columns, ...(kept.length > 0 ? [`Withheld: ${kept.join(", ")}.`] : []), ...redacted];
  return { lines: [headline, ...[...shown, ...hidden, ...ids].map((line) => `  ${line}`)], secrets };
}

async function holdBack(study: LoadedStudy, facets: Facet[], scrubber: NameScrubber): Promise<string[]> {
  const held = new Map<string, string>();
  for (const facet of facets.filter(({ listed }) => !listed)) {
    const why = await whyHeldBack(study, facet, scrubber);
    if (why) held.set(facet.name, why);
  }
  if (held.size === 0) return [];
  await dropFacets(study, [...held.keys()]);
  const columns = [...held].map(([name, why]) => `${quote(name)} (${why})`);
  const example = JSON.stringify([...held.keys()][0]);
  return [
    `Columns held back: ${columns.join(", ")}. To publish one, list it in the manifest: facets: [{id: ${example}}].`,
  ];
}

/**
 * What the study's authors wrote for its readers, and the labels that are left once names are replaced. A name in it is
 * there on purpose, or is no name: the topic "privacy expert", or the country Jordan.
 */
async function declaredText(study: LoadedStudy): Promise<string> {
  const { id, db, manifest } = study;
  const { title, files, raters, publish, ...written } = manifest;
  // A title that merely repeats the name of a file was not written for anyone.
  const ownTitle = title !== bareManifest(id).title && title;
  const named = await db.query<Rater>("SELECT * FROM raters");
  const countries = await db.query<{ cell: string }>(valuesOf(["items", "country"]));
  return textOf([
    ownTitle,
    written,
    named.filter((rater) => kindBasis(study, rater.id) === "declared"),
    countries.map(({ cell }) => countryName(cell)),
    await db.query("FROM articles"),
    await db.query(`SELECT DISTINCT name, value FROM facets LIMIT ${MAX_LABELS}`),
  ]);
}

async function describePublic({ id, db, manifest }: LoadedStudy, hidden: People): Promise<string[]> {
  const [size] = await db.query<Record<string, number>>(`
    SELECT * FROM (SELECT count(*) AS ratings, count(rationale) AS rationales FROM ratings),
      (SELECT count(*) AS items, count(text) AS texts FROM items)`);
  const facets = (await db.query<{ name: string }>("SELECT DISTINCT name FROM facets ORDER BY 1")).map(
    ({ name }) => name,
  );
  const raters = await db.query<Rater & { name: string }>("SELECT id, coalesce(name, id) AS name, kind FROM raters");
  const pseudonyms = new Set([...hidden.raters.values()].map((rater) => rater.id));
  const namesOf = (kind: string): string[] =>
    raters.filter((rater) => rater.kind === kind && !pseudonyms.has(rater.id)).map(({ name }) => name);
  const [models, people] = [namesOf("model"), manifest.publish.humanNames ? namesOf("human") : []];
  return [
    `${id} makes public ${count(size.ratings, "rating")} of ${count(size.items, "item")}, ` +
      `with ${count(size.texts, "text")} and ${count(size.rationales, "rationale")}.`,
    facets.length > 0 && `Columns: ${quoteAll(facets, 50)}.`,
    models.length > 0 && `Named as models: ${quoteAll(models, 30)}.`,
    people.length > 0 && `People, by their names in the data: ${quoteAll(people, 30)}.`,
  ].filter((line) => line !== false);
}
