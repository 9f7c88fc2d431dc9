import { decompress } from "fzstd";
import { type ColumnData, flatten, parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import type { Database } from "../database/database.js";
import type { WasmDatabase } from "../database/wasm-database.js";
import type { Catalogue } from "../study/catalogue.js";
import { mountedStore } from "./mounted-store.js";
import type { Columns, Store } from "./store.js";
import { partPath } from "./store.js";

export interface EarlyStore extends Store {
  /** Starts DuckDB, unless that is under way. From when it is there, it answers everything. */
  engine(): Promise<Store>;
}

const compressors = { ZSTD: (bytes: Uint8Array, length: number) => decompress(bytes, new Uint8Array(length)) };

async function readColumns(bytes: Uint8Array, names?: string[]): Promise<Columns> {
  const file = bytes.slice().buffer;
  const metadata = parquetMetadata(file);
  const columns = names ?? parquetSchema(metadata).children.map(({ element }) => element.name);
  const chunks: ColumnData[] = [];
  await parquetRead({ file, metadata, columns, compressors, onChunk: (chunk) => chunks.push(chunk) });
  chunks.sort((a, b) => a.rowStart - b.rowStart);
  const whole = (name: string): Columns[string] =>
    flatten(chunks.flatMap((chunk) => (chunk.columnName === name ? [chunk.columnData] : []))) as Columns[string];
  return Object.fromEntries(columns.map((name) => [name, whole(name)]));
}

/**
 * Stored tables that can be sliced before DuckDB-Wasm has arrived, by a reader a two-hundredth of its size. Whatever
 * needs SQL starts the engine, and waits for it.
 */
export function earlyStore(
  catalogue: Catalogue,
  read: (path: string) => Promise<Uint8Array>,
  start: () => Promise<WasmDatabase>,
): EarlyStore {
  const files = new Map<string, Promise<Uint8Array>>();
  let [starting, started]: [Promise<Store>?, Store?] = [];

  const bytesOf = (path: string): Promise<Uint8Array> => {
    const bytes = files.get(path) ?? read(path);
    files.set(path, bytes);
    bytes.catch(() => files.delete(path));
    return bytes;
  };
  // The engine keeps a copy of each file that it is given.
  const handOver = (path: string): Promise<Uint8Array> => bytesOf(path).finally(() => files.delete(path));
  const engine = (): Promise<Store> => {
    starting ??= start().then(
      (db) => {
        started = mountedStore(db, catalogue, handOver);
        return started;
      },
      (error) => {
        starting = undefined;
        throw error;
      },
    );
    return starting;
  };
  const db: Database = {
    run: async (sql) => (await engine()).db.run(sql),
    query: async <T>(sql: string) => (await engine()).db.query<T>(sql),
    scan: async (sql, onBatch) => (await engine()).db.scan(sql, onBatch),
    insert: async (table, columns, rows) => (await engine()).db.insert(table, columns, rows),
    close: () => started?.db.close(),
  };
  return {
    catalogue,
    db,
    sorted: true,
    engine,
    expect: (table, part) => void (started ?? bytesOf(partPath(table, part))),
    open: async (table, part) => (await engine()).open(table, part),
    standIn: () =>
      started ? undefined : async (table, part, names) => readColumns(await bytesOf(partPath(table, part)), names),
  };
}
