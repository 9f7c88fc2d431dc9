import type { Cell, Database } from "../database/database.js";
import type { Catalogue } from "../study/catalogue.js";
import { partsOf, storedSql } from "./stored-tables.js";

export type Columns = Record<string, ArrayLike<Cell>>;

/** Whole columns of one file of a table: those named, or all. */
export type ReadColumns = (table: string, part: number, names?: string[]) => Promise<Columns>;

/** Where a study's stored tables are: Parquet on a host or on disk, or the database that loaded it. */
export interface Store {
  catalogue: Catalogue;
  db: Database;
  /** Its tables are files: their rows come in the stored order, and the scores are there packed too. */
  sorted: boolean;
  /** SQL that stands for one file of a table, fetched first if need be. */
  open(table: string, part: number): Promise<string>;
  /** What answers in DuckDB's place, for as long as that is not there. */
  standIn?(): ReadColumns | undefined;
  /** Starts to download a file that will be needed. */
  expect?(table: string, part: number): void;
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
