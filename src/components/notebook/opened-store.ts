import { identifier, literal } from "../../lib/database/sql.js";
import type { Store } from "../../lib/store/store.js";
import { partsOf, storedTables } from "../../lib/store/stored-tables.js";

/**
 * A study that was read into the database's present schema, under names that hold in any schema: the notebook's own
 * has views called `items` and `ratings` too. Each table is copied when it is first needed.
 */
export async function outsideItsSchema(store: Store): Promise<Store> {
  const { db, catalogue } = store;
  const currentSchema = async (): Promise<string> =>
    (await db.query<{ name: string }>("SELECT current_schema() AS name"))[0].name;
  const home = await currentSchema();
  const sources = new Map<string, string>();
  // Only a build writes the index of words.
  for (const table of storedTables(catalogue).filter((name) => name !== "words")) {
    for (let part = 0; part < partsOf(catalogue, table); part++)
      sources.set(`${table} ${part}`, await store.open(table, part));
  }
  return {
    ...store,
    async open(table, part) {
      const copy = `${identifier(home)}.${identifier(`stored ${table} ${part}`)}`;
      await db.run(`SET schema = ${literal(home)};
        CREATE TABLE IF NOT EXISTS ${copy} AS SELECT * FROM ${sources.get(`${table} ${part}`)};
        SET schema = ${literal(await currentSchema())}`);
      return copy;
    },
  };
}
