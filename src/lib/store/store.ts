import type { Database } from "../database/database.js";
import type { Catalogue } from "../study/catalogue.js";
import { partsOf, storedSql } from "./stored-tables.js";

/** Where a study's stored tables are: Parquet on a host or on disk, or the database that loaded it. */
export interface Store {
  catalogue: Catalogue;
  db: Database;
  /** Scores come in their stored order, as they do from a file. */
  sorted: boolean;
  /** SQL that stands for one file of a table, fetched first if need be. */
  open(table: string, part: number): Promise<string>;
}

/** Answers from the indexed study itself, with no files between. */
export function memoryStore(db: Database, catalogue: Catalogue): Store {
  return {
    catalogue,
    db,
    sorted: false,
    open: async (table, part) => `(${await storedSql(db, catalogue, table, part, false)})`,
  };
}

export function partPath(table: string, part: number): string {
  return part === 0 ? `${table}.parquet` : `${table}.${part}.parquet`;
}

export function openParts(store: Store, table: string): Promise<string[]> {
  return Promise.all(Array.from({ length: partsOf(store.catalogue, table) }, (_, part) => store.open(table, part)));
}

export async function openWhole(store: Store, table: string): Promise<string> {
  return `(${(await openParts(store, table)).map((part) => `SELECT * FROM ${part}`).join(" UNION ALL ")})`;
}
