import { BROWSER_RUNTIME, createDuckDB, VoidLogger } from "@duckdb/duckdb-wasm/blocking";
import { type WasmDatabase, wasmDatabase } from "../../../lib/database/wasm-database.js";
import { fetchImmutable, forgetOlder } from "./fetch-bytes.js";

/** DuckDB's one way to the network. The page's security policy, which a worker inherits, is the second lock. */
function closeNetwork(): void {
  Object.defineProperty(globalThis, "XMLHttpRequest", {
    value: class {
      constructor() {
        throw new Error("SQL reads only this study's tables, and no address.");
      }
    },
  });
}

/** Starts DuckDB in this worker. The engine is stored gzipped, so its size does not depend on the host. */
export async function startDuckDb(engineUrl: string): Promise<WasmDatabase> {
  if (typeof WebAssembly !== "object") throw new Error("This browser has WebAssembly turned off.");
  const wasm = await fetchImmutable(engineUrl, (bytes) =>
    new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")), {
      headers: { "content-type": "application/wasm" },
    }).blob(),
  );
  void forgetOlder(engineUrl);
  const bundle = { mainModule: URL.createObjectURL(wasm), mainWorker: "" };
  const bindings = await createDuckDB({ mvp: bundle, eh: bundle }, new VoidLogger(), BROWSER_RUNTIME);
  // DuckDB-Wasm leaves a failure to compile unhandled, and would wait for ever.
  const failure = new Promise<never>((_, reject) => {
    addEventListener(
      "unhandledrejection",
      (event) => reject(new Error(`WebAssembly did not start (${event.reason?.message}).`)),
      { once: true },
    );
  });
  await Promise.race([bindings.instantiate(() => {}), failure]);
  URL.revokeObjectURL(bundle.mainModule);
  closeNetwork();
  return wasmDatabase(bindings);
}
