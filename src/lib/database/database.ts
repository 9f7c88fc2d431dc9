import type { ColumnType } from "../study/tables.js";

export type Cell = string | number | boolean | null;
export type Row = Record<string, Cell>;
export type NumberColumns = Record<string, ArrayLike<number>>;

/** What the build, `report` and the browser each need of DuckDB. Shared SQL must run on DuckDB 0.9.1 too. */
export interface Database {
  run(sql: string): Promise<void>;
  /** Integers and decimals of every width arrive as numbers. */
  query<T = Row>(sql: string): Promise<T[]>;
  /** For large results of non-null INTEGER and DOUBLE columns, a batch at a time. */
  scan(sql: string, onBatch: (columns: NumberColumns, length: number) => void): Promise<void>;
  /** Appends to a table that has exactly these columns, in this order. */
  insert(table: string, columns: Record<string, ColumnType>, rows: readonly object[]): Promise<void>;
  close(): void;
}
