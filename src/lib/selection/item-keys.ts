import { openWhole, type Store } from "../store/store.js";

const COLUMNS = ["part", "cluster", "article", "country", "author", "parent"] as const;

/** For each item, by its number: positions in the catalogue's lists, or -1. `split` numbers its side of the splits. */
export type ItemKeys = Record<(typeof COLUMNS)[number] | "split", Int32Array>;

/** Also leaves the keys as a table of this name, on which DuckDB answers every filter. */
export async function loadItemKeys(store: Store, table: string): Promise<ItemKeys> {
  const { db, catalogue } = store;

  await db.run(`CREATE OR REPLACE TABLE ${table} AS SELECT * FROM ${await openWhole(store, "keys")}`);
  const split = catalogue.facets.reduce(
    (sql, { split, values }, index) => (split ? `(${sql}) * ${values.length} + facet${index}` : sql),
    "0",
  );
  const names = [...COLUMNS, "split"] as const;
  const keys = Object.fromEntries(names.map((name) => [name, new Int32Array(catalogue.items)])) as ItemKeys;
  await db.scan(`SELECT i, ${COLUMNS}, (${split})::INTEGER AS split FROM ${table}`, (columns, length) => {
    for (const name of names) {
      const [items, from, to] = [columns.i, columns[name], keys[name]];
      for (let row = 0; row < length; row++) to[items[row]] = from[row];
    }
  });
  return keys;
}
