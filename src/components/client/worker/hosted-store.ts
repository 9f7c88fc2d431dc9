import { literal } from "../../../lib/database/sql.js";
import type { WasmDatabase } from "../../../lib/database/wasm-database.js";
import { partPath, type Store } from "../../../lib/store/store.js";
import type { Catalogue } from "../../../lib/study/catalogue.js";
import { fetchImmutable, forgetOlder } from "./fetch-bytes.js";

function parquet(bytes: Uint8Array): Uint8Array {
  const magic = (slice: Uint8Array): boolean => new TextDecoder().decode(slice) === "PAR1";
  if (!magic(bytes.subarray(0, 4)) || !magic(bytes.subarray(-4))) throw new Error("A data file arrived damaged.");
  return bytes;
}

/** A published study. Each file is fetched whole, when a query first needs it. */
export async function hostedStore(starting: Promise<WasmDatabase>, dataUrl: string): Promise<Store> {
  const [db, catalogue] = await Promise.all([
    starting,
    fetchImmutable<Catalogue>(`${dataUrl}catalogue.json`, (bytes) => JSON.parse(new TextDecoder().decode(bytes))),
  ]);
  void forgetOlder(dataUrl);
  const mounted = new Map<string, Promise<string>>();
  const mount = async (path: string): Promise<string> => {
    try {
      return `read_parquet(${literal(await db.mount(path, await fetchImmutable(dataUrl + path, parquet)))})`;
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
