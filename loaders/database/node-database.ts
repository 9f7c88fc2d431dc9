import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type DuckDBDataChunk, DuckDBInstance, DuckDBTypeId } from "@duckdb/node-api";
import bindings from "@duckdb/node-bindings";
import type { Database, NumberColumns } from "../../src/lib/database/database.js";

/** Past this DuckDB spills to disk, which keeps the largest builds under 4 GB. */
const MEMORY_LIMIT = "2GB";

export async function openDatabase(): Promise<Database> {
  const instance = await DuckDBInstance.create(":memory:", {
    autoinstall_known_extensions: "false",
    autoload_known_extensions: "false",
    memory_limit: MEMORY_LIMIT,
    temp_directory: join(tmpdir(), `alignment-atlas-${randomUUID()}`),
  });
  const connection = await instance.connect();
  return {
    async run(sql) {
      await connection.run(sql);
    },
    async query<T>(sql: string) {
      const rows: Record<string, unknown>[] = (await connection.runAndReadAll(sql)).getRowObjectsJS();
      for (const row of rows) for (const name in row) if (typeof row[name] === "bigint") row[name] = Number(row[name]);
      return rows as T[];
    },
    async scan(sql, onBatch) {
      const result = await connection.run(sql);
      const names = result.columnNames();
      const doubles = names.map((_, index) => result.columnTypeId(index) === DuckDBTypeId.DOUBLE);
      for (let index = 0; index < result.chunkCount; index++) {
        const chunk = result.getChunk(index);
        const columns: NumberColumns = {};
        for (const [column, name] of names.entries()) columns[name] = readNumbers(chunk, column, doubles[column]);
        onBatch(columns, chunk.rowCount);
      }
    },
    async insert(table, columns, rows) {
      const appender = await connection.createAppender(table);
      const fields = Object.entries(columns);
      for (const row of rows as Record<string, unknown>[]) {
        for (const [name, type] of fields) {
          const value = row[name];
          if (value === null || value === undefined) appender.appendNull();
          else if (type === "DOUBLE") appender.appendDouble(value as number);
          else appender.appendVarchar(String(value).toWellFormed());
        }
        appender.endRow();
      }
      appender.closeSync();
    },
    close() {
      connection.closeSync();
      instance.closeSync();
    },
  };
}

/** Views a vector's bytes whole: reading value by value is many times slower. */
function readNumbers(chunk: DuckDBDataChunk, column: number, double: boolean): ArrayLike<number> {
  const View = double ? Float64Array : Int32Array;
  const vector = bindings.data_chunk_get_vector(chunk.chunk, column);
  const bytes = bindings.vector_get_data(vector, chunk.rowCount * View.BYTES_PER_ELEMENT);
  return new View(bytes.buffer as ArrayBuffer, bytes.byteOffset, chunk.rowCount);
}
