import { createHash } from "node:crypto";
import type { Database } from "../../../src/lib/database/database.js";
import { literals } from "../../../src/lib/database/sql.js";
import { countryName, resolveCountry } from "../../../src/lib/geography/countries.js";
import { DataError } from "../../../src/lib/study/errors.js";
import type { Manifest } from "../../../src/lib/study/manifest.js";
import type { Run } from "../../../src/lib/study/run.js";
import type { Article, Item } from "../../../src/lib/study/tables.js";
import type { Fields } from "./template.js";

/** An item that the models are asked about. */
export interface Subject {
  id: string;
  fields: Fields;
  /** Set if the run defines the item itself, as a country and a topic. */
  cell?: { item: Item; facets: Record<string, string> };
}

export interface Subjects {
  /** In seeded order, so that any first part is a fair sample, and a larger sample contains a smaller one. */
  ids: string[];
  read(ids: string[]): AsyncGenerator<Subject>;
}

const PAGE = 256;

/** Gives the same fields whether or not the study's tables have been through the last step of loading. */
export async function subjectsOf(db: Database, manifest: Manifest, run: Run): Promise<Subjects> {
  const articles = new Map((await db.query<Article>("SELECT * FROM articles")).map((row) => [row.id, row]));
  for (const declared of manifest.articles) articles.set(declared.id, { ...articles.get(declared.id), ...declared });
  const articleFields = (id: Item["article"]): Fields => {
    const { title, text } = articles.get(id ?? "") ?? {};
    return { article: title ?? id, topic: title ?? id, articleText: text };
  };

  if (run.cells.length > 0) {
    const cells = cellsOf(run, articleFields);
    return {
      ids: shuffled([...cells.keys()], run.seed),
      async *read(ids) {
        for (const id of ids) yield cells.get(id) as Subject;
      },
    };
  }
  const found = await db.query<{ id: string }>("SELECT DISTINCT id FROM items WHERE parent IS NULL");
  return {
    ids: shuffled(
      found.map(({ id }) => id),
      run.seed,
    ),
    async *read(ids) {
      for (let start = 0; start < ids.length; start += PAGE) {
        const page = ids.slice(start, start + PAGE);
        const items = await db.query<Item>(`SELECT * FROM items WHERE id IN (${literals(page)})`);
        items.sort((a, b) => page.indexOf(a.id) - page.indexOf(b.id));
        for (const { id, text, title, country, article } of items) {
          const name = country && countryName(resolveCountry(country) ?? country);
          yield { id, fields: { text, title, country: name, ...articleFields(article) } };
        }
      }
    },
  };
}

function cellsOf(run: Run, articleFields: (id: string) => Fields): Map<string, Subject> {
  const cells = new Map<string, Subject>();
  for (const { countries, topics, facets } of run.cells) {
    for (const written of countries) {
      const country = resolveCountry(written);
      if (!country) throw new DataError(`run.cells: "${written}" is not a known country. Write its name or ISO code.`);
      const name = /^([A-Z]{2,3}|[a-z]{2,3}|\d+)$/.test(written) ? countryName(country) : written;
      for (const [article, topic] of Object.entries(topics)) {
        const id = `${article}/${country}`;
        if (cells.has(id)) throw new DataError(`run.cells lists ${countryName(country)} twice for "${article}".`);
        const fields = { ...articleFields(article), country: name, topic };
        const title = `${articleFields(article).article} in ${countryName(country)}`;
        cells.set(id, { id, fields, cell: { item: { id, article, country, title }, facets } });
      }
    }
  }
  return cells;
}

function shuffled(ids: string[], seed: number): string[] {
  return ids
    .map((id) => ({ id, rank: createHash("sha256").update(`${seed}:${id}`).digest().readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ id }) => id);
}
