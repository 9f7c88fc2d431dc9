import type { DuckDBBindings } from "@duckdb/duckdb-wasm/blocking";
import type { Table } from "apache-arrow";
import { arrowRows } from "./arrow-rows.js";
import type { Database, NumberColumns } from "./database.js";
import { passStringsOnHeap } from "./heap-strings.js";
import { literal } from "./sql.js";

const ROWS_PER_INSERT = 2000;

export interface WasmDatabase extends Database {
  /** Makes bytes readable by SQL, and returns their path. */
  mount(name: string, bytes: Uint8Array): Promise<string>;

  /** SQL split by DuckDB's own lexer. Each token keeps the spaces and comments that follow it. */
  tokens(sql: string): string[];
}

/** Wraps DuckDB-Wasm's blocking build, which belongs in a worker. */
export function wasmDatabase(bindings: DuckDBBindings): WasmDatabase {
  passStringsOnHeap(bindings);
  const connection = bindings.connect();
  // The package's types name Arrow's CommonJS declarations, and this module the ES ones.
  const execute = (sql: string): Table => connection.query(sql) as unknown as Table;
  return {
    async run(sql) {
      execute(sql);
    },
    async query<T>(sql: string) {
      return arrowRows(execute(sql)) as T[];
    },
    async scan(sql, onBatch) {
      for (const batch of execute(sql).batches) {
        if (batch.numRows === 0) continue;
        const columns: NumberColumns = {};
        for (const [index, field] of batch.schema.fields.entries())
          columns[field.name] = batch.data.children[index].values.subarray(0, batch.numRows);
        onBatch(columns, batch.numRows);
      }
    },
    async insert(table, columns, rows) {
      const names = Object.keys(columns);
      for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
        const tuples = (rows.slice(start, start + ROWS_PER_INSERT) as Record<string, string | number | null>[]).map(
          (row) => `(${names.map((name) => literal(row[name]))})`,
        );
        execute(`INSERT INTO ${table} VALUES ${tuples}`);
      }
    },
    async mount(name, bytes) {
      bindings.registerFileBuffer(name, bytes);
      return name;
    },
    tokens(sql) {
      const [bytes, { offsets }] = [new TextEncoder().encode(sql), bindings.tokenize(sql)];
      return offsets.map((start, index) => new TextDecoder().decode(bytes.subarray(start, offsets[index + 1])));
    },

    close: () => connection.close(),
  };
}
