import { literals } from "../../src/lib/database/sql.js";
import { isUnnamedRater, namesModel } from "../../src/lib/reading/kinds/rater-names.js";
import { kindBasis } from "../../src/lib/reading/kinds/settle-kinds.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import type { Rater } from "../../src/lib/study/tables.js";
import { type Facet, headingsOf, valuesOfFacet } from "./columns.js";
import { headsContacts, headsNames, headsWorkers, isAboutPeople } from "./headings.js";
import { hasAddress, type Person, SOMEONE } from "./names.js";
import { hasNameShape, isAllOrdinary } from "./ordinary-words.js";

/** What people write in place of a name. */
const NO_NAME = /^(?:yes|no|true|false|none|unknown|anonymous|n\/?a)$|(?:\s\S+){6}/i;

const ID_FIELDS = [
  ["item", "id"],
  ["cluster", "cluster"],
] as const;

export interface HiddenRater extends Person {
  id: string;
  kind: Rater["kind"];
  family?: string;
}

export interface People {
  /** By their ids, in the order of their pseudonyms. */
  raters: Map<string, HiddenRater>;
  /** Those who worked on the study, by the values that name them in listed facets. */
  workers: Map<string, Person>;
  /** The listed facets that hold those values. */
  facets: string[];
  /** Those named in columns that are not published. They need no pseudonym, but their names may stand in texts too. */
  others: Person[];
}

export function nobody(): People {
  return { raters: new Map(), workers: new Map(), facets: [], others: [] };
}

/** Everyone whose name is not to be published. `published` are the facets that will be. */
export async function findPeople(study: LoadedStudy, facets: Facet[], published: Facet[]): Promise<People> {
  const all = await study.db.query<Rater>("SELECT * FROM raters");
  const hidden = all.filter((rater) => !isPublic(study, rater));
  const shown = all.filter((rater) => isPublic(study, rater));
  const taken = new Set(shown.flatMap(({ id, name }) => [id.toLowerCase(), name?.toLowerCase()]));
  const counts = { Person: 0, Rater: 0, Author: 0 };
  const pseudonym = (word: keyof typeof counts): { id: string; name: string } => {
    const name = `${word} ${++counts[word]}`;
    const id = name.toLowerCase().replace(" ", "-");
    return taken.has(id) || taken.has(name.toLowerCase()) ? pseudonym(word) : { id, name };
  };

  // Peer review compares models of one family with the rest, so a family stays one under any name.
  const families = new Map(shown.map(({ family }) => [family, family ?? undefined]));
  const familyOf = (family: Rater["family"]): string | undefined => {
    if (family && !families.has(family)) families.set(family, `Unnamed family ${families.size + 1}`);
    return families.get(family);
  };

  const people = nobody();
  for (const { id, name, kind, family, rated } of await inUntellingOrder(study, hidden)) {
    const word = kind === "human" ? "Person" : rated ? "Rater" : "Author";
    const known = name ? [id, name] : [id];
    people.raters.set(id, { ...pseudonym(word), kind, known, family: kind === "model" ? familyOf(family) : undefined });
  }
  const byName = new Map<string, Person>(
    [...people.raters.values()].flatMap((person) => person.known.map((known) => [known.toLowerCase(), person])),
  );
  const isFree = (value: string): boolean => !taken.has(value.toLowerCase());
  for (const { name } of published.filter(({ name }) => headsWorkers(name))) {
    const values = namesIn(name, await valuesOfFacet(study, name)).filter(isFree);
    for (const value of values) {
      const person = byName.get(value.toLowerCase()) ?? { name: pseudonym("Person").name, known: [value] };
      byName.set(value.toLowerCase(), person);
      people.workers.set(value, person);
    }
    if (values.length > 0) people.facets.push(name);
  }

  const unpublished = facets.filter((facet) => !published.includes(facet));
  for (const [heading, values] of await columnsAboutPeople(study, unpublished)) {
    const name = headsContacts(heading) ? "[contact details]" : SOMEONE;
    for (const value of namesIn(heading, values)) {
      if (isFree(value) && !byName.has(value.toLowerCase())) people.others.push({ name, known: [value] });
    }
  }
  return people;
}

/** The heading and values of each such facet, and of such a column that was read as the items' ids or clusters. */
async function columnsAboutPeople(study: LoadedStudy, facets: Facet[]): Promise<[string, string[]][]> {
  const columns: [string, string[]][] = [];
  for (const { name } of facets.filter(({ name }) => isAboutPeople(name))) {
    columns.push([name, await valuesOfFacet(study, name)]);
  }
  for (const [field, column] of ID_FIELDS) {
    for (const heading of headingsOf(study, field).filter(isAboutPeople)) {
      const parts = await study.db.query<{ value: string }>(
        `SELECT DISTINCT unnest(string_split(${column}, ' / ')) AS value FROM items WHERE parent IS NULL`,
      );
      columns.push([heading, parts.map(({ value }) => value)]);
    }
  }
  return columns;
}

/** A name is public only if it is declared to be a model's, or plainly is one. */
function isPublic(study: LoadedStudy, { id, name, kind }: Rater): boolean {
  if (isUnnamedRater(id)) return true;
  return kind === "model" && kindBasis(study, id) !== "assumed" && !hasAddress(`${id} ${name}`);
}

/** By what they rated or wrote, since an order by name would hint at the names. */
async function inUntellingOrder({ db }: LoadedStudy, raters: Rater[]): Promise<(Rater & { rated: boolean })[]> {
  if (raters.length === 0) return [];
  const ids = literals(raters.map(({ id }) => id));
  return db.query(`
    SELECT id, name, kind, family, mark IS NOT NULL AS rated FROM raters
    LEFT JOIN (SELECT rater, sum(hash(item, value) % 1000003) AS mark FROM ratings WHERE rater IN (${ids}) GROUP BY rater)
      ON rater = id
    LEFT JOIN (SELECT author, min(md5(id)) AS work FROM items GROUP BY author) ON author = id
    WHERE id IN (${ids}) ORDER BY mark NULLS LAST, work NULLS LAST, md5(id)`);
}

/** The values of a column about people that identify someone. */
function namesIn(heading: string, all: string[]): string[] {
  const values = all.filter((value) => !NO_NAME.test(value) && !namesModel(value));
  if (headsWorkers(heading) || headsNames(heading)) return values;
  if (headsContacts(heading)) return values.filter((value) => hasAddress(value) || /(?:\d\D{0,2}){6}/.test(value));
  const written = values.filter((value) => hasNameShape(value) || /^\p{Lu}\p{Ll}+$|^\p{Lo}{2,4}$/u.test(value));
  const unusual = written.filter((value) => !isAllOrdinary(value));
  return unusual.length > 0 && unusual.length * 3 >= values.length ? written : [];
}
