import { literal } from "../database/sql.js";
import type { WasmDatabase } from "../database/wasm-database.js";
import type { Catalogue } from "../study/catalogue.js";
import type { Store } from "./store.js";
import { partPath } from "./store.js";

/** Stored tables on DuckDB-Wasm. Each file is read whole, when a query first needs it. */
export function mountedStore(
  db: WasmDatabase,
  catalogue: Catalogue,
  read: (path: string) => Promise<Uint8Array>,
): Store {
  const mounted = new Map<string, Promise<string>>();
  const mount = async (path: string): Promise<string> => {
    try {
      return `read_parquet(${literal(await db.mount(path, await read(path)))})`;
    } catch (error) {
      mounted.delete(path);
      throw error;
    }
  };
  return {
    db,
    catalogue,
    sorted: true,
    open(table, part) {
      const path = partPath(table, part);
      const source = mounted.get(path) ?? mount(path);
      mounted.set(path, source);
      return source;
    },
  };
}
