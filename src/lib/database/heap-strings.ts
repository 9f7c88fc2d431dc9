import type { DuckDBBindings } from "@duckdb/duckdb-wasm/blocking";

interface Module {
  HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  _free(pointer: number): void;
  ccall(name: string, returns: string | null, types: string[], values: unknown[]): unknown;
}

/** DuckDB-Wasm 1.28 copies SQL onto its stack of 64 kB, which a long statement overruns. This passes it on the heap. */
export function passStringsOnHeap(bindings: DuckDBBindings): void {
  const { mod } = bindings as unknown as { mod: Module };
  const { ccall } = mod;
  mod.ccall = (name, returns, types, values) => {
    const pointers: number[] = [];
    const copy = (text: unknown): number => {
      const bytes = new TextEncoder().encode(`${text}\0`);
      const pointer = mod._malloc(bytes.length) >>> 0;
      if (pointer === 0) throw new Error("The engine is out of memory.");
      pointers.push(pointer);
      mod.HEAPU8.set(bytes, pointer);
      return pointer;
    };
    try {
      const passed = values.map((value, at) => (types[at] === "string" ? copy(value) : value));
      return ccall(
        name,
        returns,
        types.map((type) => (type === "string" ? "number" : type)),
        passed,
      );
    } finally {
      for (const pointer of pointers) mod._free(pointer);
    }
  };
}
