import { createRequire } from "node:module";
import type { WasmDatabase } from "../../src/lib/database/wasm-database.js";
import { wasmDatabase } from "../../src/lib/database/wasm-database.js";
import { resolveModule } from "../package-root.js";

/** The browser's engine (DuckDB 0.9.1), in Node. As in the browser, it sees only the files that are mounted. */
export async function openWasmDatabase(): Promise<WasmDatabase> {
  const duckdb = createRequire(import.meta.url)("@duckdb/duckdb-wasm/dist/duckdb-node-blocking.cjs");
  const bundle = { mainModule: resolveModule("@duckdb/duckdb-wasm/dist/duckdb-eh.wasm") };
  const runtime = { ...duckdb.NODE_RUNTIME, glob() {}, checkFile: () => false };
  const bindings = await duckdb.createDuckDB({ mvp: bundle, eh: bundle }, new duckdb.VoidLogger(), runtime);
  await bindings.instantiate(() => {});
  return wasmDatabase(bindings);
}
