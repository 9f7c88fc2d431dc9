import { createRequire } from "node:module";
import { wasmDatabase } from "../../src/lib/database/wasm-database.js";

const require = createRequire(import.meta.url);

/** The browser's engine (DuckDB 0.9.1), in Node. */
export async function openWasmDatabase() {
  const duckdb = require("@duckdb/duckdb-wasm/dist/duckdb-node-blocking.cjs");
  const bundle = { mainModule: require.resolve("@duckdb/duckdb-wasm/dist/duckdb-eh.wasm") };
  const bindings = await duckdb.createDuckDB({ mvp: bundle, eh: bundle }, new duckdb.VoidLogger(), duckdb.NODE_RUNTIME);
  await bindings.instantiate(() => {});
  return wasmDatabase(bindings);
}
