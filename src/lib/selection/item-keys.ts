import { range } from "d3-array";
import { rowsWhere, type Test, testedColumns, whereSql } from "../store/slices.js";
import type { Columns } from "../store/store.js";
import { openParts } from "../store/store.js";
import { itemsPerPart, partsOf } from "../store/stored-tables.js";
import type { StudyData } from "./study-data.js";

const COLUMNS = ["part", "cluster", "article", "country", "author", "parent"] as const;

/** For each item, by its number: positions in the catalogue's lists, or -1. `split` numbers its side of the splits. */
export type ItemKeys = Record<(typeof COLUMNS)[number] | "split", Int32Array>;

export async function loadItemKeys(study: StudyData): Promise<ItemKeys> {
  const { facets, items } = study.catalogue;
  const splits = [...facets.entries()].filter(([, { split }]) => split);
  const columns = await keyCodes(study, [...COLUMNS, ...splits.map(([index]) => `facet${index}`)]);
  const split = new Int32Array(items);
  for (const [index, { values }] of splits) {
    const sides = columns[`facet${index}`];
    for (let item = 0; item < items; item++) split[item] = split[item] * values.length + sides[item];
  }
  return { ...Object.fromEntries(COLUMNS.map((name) => [name, columns[name]])), split } as ItemKeys;
}

/** Columns of codes, by item. */
export async function keyCodes(study: StudyData, names: string[]): Promise<Record<string, Int32Array>> {
  const codes = Object.fromEntries(names.map((name) => [name, new Int32Array(study.catalogue.items)]));
  const read = study.store.standIn?.();
  if (read) {
    await eachFile(study, async (part, first) => {
      const columns = await read("keys", part, names);
      for (const name of names) codes[name].set(columns[name] as ArrayLike<number>, first);
    });
    return codes;
  }
  await study.store.db.scan(`SELECT i, ${names} FROM ${await keysTable(study)}`, (columns, length) => {
    for (const name of names) {
      const [items, from, to] = [columns.i, columns[name], codes[name]];
      for (let row = 0; row < length; row++) to[items[row]] = from[row];
    }
  });
  return codes;
}

/** By item: 1 if its keys pass. DuckDB answers, as soon as it is there. */
export async function itemsPassing(study: StudyData, where: Test[][]): Promise<Uint8Array> {
  const mask = new Uint8Array(study.catalogue.items);
  if (where.length === 0) return mask.fill(1);
  const read = study.store.standIn?.();
  if (read) {
    await eachFile(study, async (part, first) => {
      const column = (name: string): Promise<Columns> =>
        study.once(`keys ${part} ${name}`, () => read("keys", part, [name]));
      const columns = Object.assign({}, ...(await Promise.all(testedColumns(where).map(column))));
      for (const row of rowsWhere(columns, where)) mask[first + row] = 1;
    });
    return mask;
  }
  await study.store.db.scan(`SELECT i FROM ${await keysTable(study)} WHERE ${whereSql(where)}`, ({ i }, length) => {
    for (let row = 0; row < length; row++) mask[i[row]] = 1;
  });
  return mask;
}

/** Visits the files of keys together, each with the number of its first item. */
async function eachFile(
  { catalogue }: StudyData,
  visit: (part: number, first: number) => Promise<void>,
): Promise<void> {
  await Promise.all(
    range(partsOf(catalogue, "keys")).map((part) => visit(part, part * itemsPerPart(catalogue, "keys"))),
  );
}

/** The keys as a table of DuckDB's own. A file of them leaves out `i`, most of its bytes, since its rows are in order. */
function keysTable(study: StudyData): Promise<string> {
  const { store, catalogue } = study;
  return study.once("table of keys", async () => {
    const size = itemsPerPart(catalogue, "keys");
    const numbered = (source: string, part: number): string =>
      `SELECT ${store.sorted ? `(row_number() OVER () - 1 + ${part * size})::INTEGER AS i, ` : ""}* FROM ${source}`;
    const [first, ...rest] = (await openParts(store, "keys")).map(numbered);
    await store.db.run(`CREATE OR REPLACE TABLE ${study.keysTable} AS ${first}`);
    for (const part of rest) await store.db.run(`INSERT INTO ${study.keysTable} ${part}`);
    return study.keysTable;
  });
}
