import { literal } from "../database/sql.js";
import { kept } from "../selection/selection.js";
import type { StudyData } from "../selection/study-data.js";
import type { Catalogue } from "../study/catalogue.js";
import { openParts } from "./store.js";
import { partsOf } from "./stored-tables.js";

/** A word is looked up by its start, which keeps the index small. */
const STEM = 6;
const SHARD_STEM = 2;
/** A search reads this many files of texts for an exact total. Past that it estimates, unless asked for them all. */
const FILES_READ = 8;

function wordsOf(query: string): string[] {
  return (
    query
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** The shard of the table `words` that lists a stem. */
export function wordShardSql(catalogue: Catalogue, stem: string): string {
  return `('0x' || substr(md5(substr(${stem}, 1, ${SHARD_STEM})), 1, 7))::INTEGER % ${partsOf(catalogue, "words")}`;
}

/** Rows of `stem, part`: the starts of the words in one file of texts and its file of reasons. */
export function stemsSql(texts: string, reasons: string, part: number): string {
  return `SELECT DISTINCT substr(word, 1, ${STEM}) AS stem, ${part} AS part FROM (
    SELECT unnest(regexp_extract_all(lower(text), '[\\pL\\pM\\pN]+')) AS word
    FROM (${searchableSql(texts, reasons, false)} )
  )`;
}

function searchableSql(texts: string, reasons: string, withItems: boolean): string {
  const item = withItems ? "item, " : "";
  return `SELECT ${item}concat_ws(' ', item, title, text) AS text FROM ${texts}
    UNION ${withItems ? "ALL" : ""} SELECT ${item}rationale FROM ${reasons} WHERE rationale IS NOT NULL`;
}

/** The files that may hold every word of the query, or undefined where any may. */
async function candidateParts({ store, catalogue }: StudyData, words: string[]): Promise<Set<number> | undefined> {
  let parts: Set<number> | undefined;
  if (partsOf(catalogue, "texts") === 1) return parts;
  for (const word of words.filter((each) => [...each].length >= SHARD_STEM)) {
    const stem = `substr(${literal(word)}, 1, ${STEM})`;
    const [{ shard }] = await store.db.query<{ shard: number }>(`SELECT ${wordShardSql(catalogue, stem)} AS shard`);
    const rows = await store.db.query<{ part: number }>(
      `SELECT DISTINCT part FROM ${await store.open("words", shard)} WHERE starts_with(stem, ${stem})`,
    );
    const earlier = parts;
    parts = new Set(rows.map(({ part }) => part).filter((part) => earlier?.has(part) ?? true));
  }
  return parts;
}

export interface Matches {
  /** All of them or, where the total is an estimate, at least as many as were asked for. */
  found: number[];
  /** From the files that were read, where some were left unread. Items are dealt to files by a hash. */
  estimate?: number;
}

/**
 * Those of some items, in their order, whose id, title, text or reasons hold a word starting with each word of the
 * query. An item whose id is the query comes first. Only files that the index says may match are read, and past
 * `FILES_READ` of them only until `limit` items are found.
 */
export async function searchItems(study: StudyData, items: Int32Array, query: string, limit: number): Promise<Matches> {
  const words = wordsOf(query);
  const { store } = study;
  const [{ part }, candidates] = await Promise.all([study.keys(), candidateParts(study, words)]);
  const tests = words.map((word) => `bool_or(regexp_matches(lower(text), ${literal(`(^|[^\\pL\\pM\\pN])${word}`)}))`);
  const matches = new Map<number, Set<number>>();
  const matchesIn = async (file: number): Promise<Set<number>> => {
    const [texts, reasons] = await Promise.all([store.open("texts", file), store.open("reasons", file)]);
    const rows = await store.db.query<{ i: number }>(
      `SELECT i FROM ${texts} WHERE item IN (
        SELECT item FROM (${searchableSql(texts, reasons, true)})
        WHERE ${words.map((word) => `contains(lower(text), ${literal(word)})`).join(" OR ")}
        GROUP BY item HAVING ${tests.join(" AND ")})`,
    );
    return new Set(rows.map(({ i }) => i));
  };
  const possible = kept(items, (item) => words.length > 0 && (candidates?.has(part[item]) ?? true));
  const exact = (await itemsNamed(study, query.trim(), candidates)).filter((item) => items.includes(item));
  const found = [...exact];
  let passed = 0;
  for (const item of possible) {
    if (!matches.has(part[item])) {
      if (matches.size >= FILES_READ && found.length >= limit) break;
      matches.set(part[item], await matchesIn(part[item]));
    }
    if (matches.get(part[item])?.has(item) && !exact.includes(item)) found.push(item);
    passed++;
  }
  if (passed === possible.length) return { found };
  const read = kept(possible, (item) => matches.has(part[item]));
  const share = kept(read, (item) => matches.get(part[item])?.has(item) === true).length / read.length;
  return { found, estimate: Math.max(found.length, share * possible.length) };
}

/** The items with this id in any letter case, the exact one first. */
async function itemsNamed({ store }: StudyData, id: string, candidates?: Set<number>): Promise<number[]> {
  // The search reads a few files of texts anyway.
  const few = candidates && candidates.size <= FILES_READ;
  const files = await (few
    ? Promise.all(Array.from(candidates, (file) => store.open("texts", file)))
    : openParts(store, "items"));
  const rows: { i: number; item: string }[] = [];
  for (const file of files) {
    rows.push(
      ...(await store.db.query<(typeof rows)[number]>(
        `SELECT i, item FROM ${file} WHERE lower(item) = lower(${literal(id)})`,
      )),
    );
  }
  return rows.sort((a, b) => Number(b.item === id) - Number(a.item === id)).map(({ i }) => i);
}
