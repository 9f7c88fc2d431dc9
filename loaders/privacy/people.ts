import { literals } from "../../src/lib/database/sql.js";
import { columnKey } from "../../src/lib/reading/columns/names.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import type { Rater } from "../../src/lib/study/tables.js";
import { hasAddress, namesModel, type Person } from "./names.js";

/** Columns that name people, whatever they did. */
const PEOPLE_COLUMN = new RegExp(
  `^(?:${[
    "(?:full|first|last|family|given|user) ?name|surname|e ?mail(?: address)?|user ?id",
    "(?:rated|checked|reviewed|annotated|coded|labell?ed|completed|created|updated) by",
    "(?:annotator|rater|reviewer|coder|labell?er|worker|participant|respondent)(?: ?(?:id|name|e ?mail))?",
  ].join("|")})$`,
);
/** These may as well hold a test's name or a user's prompt. They name people if they have no more values than there are raters. */
const MAYBE_PEOPLE_COLUMN = /^(?:name|user|expert)$/;

export interface People {
  /** By their ids, in the order of their pseudonyms. */
  raters: Map<string, Person>;
  /** By the facet values that name them. */
  others: Map<string, Person>;
  /** The facets that hold those values. */
  facets: string[];
}

/** Everyone whose name is not to be published: human raters, raters named by an address, and people in facets. */
export async function findPeople({ db }: LoadedStudy): Promise<People> {
  const all = await db.query<Rater>("SELECT id, name, kind FROM raters");
  const hidden = all.filter(({ id, name, kind }) => kind === "human" || hasAddress(`${id} ${name}`));
  const shown = all.filter((rater) => !hidden.includes(rater));
  const taken = new Set(shown.flatMap(({ id, name }) => [id.toLowerCase(), name?.toLowerCase()]));
  const counts = { Person: 0, Rater: 0 };
  const pseudonym = (word: keyof typeof counts, known: string[]): Person => {
    const name = `${word} ${++counts[word]}`;
    const id = name.toLowerCase().replace(" ", "-");
    return taken.has(id) || taken.has(name.toLowerCase()) ? pseudonym(word, known) : { id, name, known };
  };

  // Numbered by what they rated, since an order by name would hint at the names.
  const order =
    hidden.length === 0
      ? []
      : await db.query<{ id: string }>(`
    SELECT id FROM raters LEFT JOIN (
      SELECT rater, sum(hash(item, value) % 1000003) AS mark FROM ratings WHERE rater IN (${literals(hidden.map(({ id }) => id))}) GROUP BY rater
    ) ON rater = id ORDER BY mark NULLS LAST, md5(id)`);
  const raters = new Map<string, Person>();
  for (const { id, name, kind } of order.flatMap((row) => hidden.find(({ id }) => id === row.id) ?? [])) {
    raters.set(id, pseudonym(kind === "human" ? "Person" : "Rater", name ? [id, name] : [id]));
  }

  const names = await db.query<{ name: string; addresses: boolean; kinds: number }>(`
    SELECT name, bool_or(contains(value, '@')) AS addresses, count(DISTINCT value) AS kinds FROM facets GROUP BY name ORDER BY name`);
  const ofPeople = names.filter(({ name, kinds }) => {
    const key = columnKey(name.slice(name.lastIndexOf(".") + 1));
    return PEOPLE_COLUMN.test(key) || (MAYBE_PEOPLE_COLUMN.test(key) && kinds <= hidden.length);
  });
  const isName = (name: string, value: string): boolean =>
    /^\S+@\S+$/.test(value)
      ? hasAddress(value)
      : ofPeople.some((facet) => facet.name === name) &&
        !namesModel(value) &&
        !/^(?:yes|no|true|false)$|(?:\s\S+){6}/i.test(value);
  const candidates = names.filter((facet) => facet.addresses || ofPeople.includes(facet)).map(({ name }) => name);
  const values = await db.query<{ name: string; value: string }>(
    `SELECT name, value FROM facets WHERE name IN (${literals(candidates)}) GROUP BY name, value ORDER BY min(md5(item)), name, value`,
  );
  const byName = new Map(
    [...raters.values()].flatMap((person) => person.known.map((known) => [known.toLowerCase(), person])),
  );
  const others = new Map<string, Person>();
  const facets = new Set<string>();
  for (const { name, value } of values) {
    if (taken.has(value.toLowerCase()) || !isName(name, value)) continue;
    const person = byName.get(value.toLowerCase()) ?? pseudonym("Person", [value]);
    byName.set(value.toLowerCase(), person);
    others.set(value, person);
    facets.add(name);
  }
  return { raters, others, facets: [...facets] };
}
