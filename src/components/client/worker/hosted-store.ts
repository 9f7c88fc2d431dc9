import type { WasmDatabase } from "../../../lib/database/wasm-database.js";
import { mountedStore } from "../../../lib/store/mounted-store.js";
import type { Store } from "../../../lib/store/store.js";
import type { Catalogue } from "../../../lib/study/catalogue.js";
import { fetchImmutable, forgetOlder } from "./fetch-bytes.js";

function parquet(bytes: Uint8Array): Uint8Array {
  const magic = (slice: Uint8Array): boolean => new TextDecoder().decode(slice) === "PAR1";
  if (!magic(bytes.subarray(0, 4)) || !magic(bytes.subarray(-4))) throw new Error("A data file arrived damaged.");
  return bytes;
}

/** A published study, on its host. */
export async function hostedStore(starting: Promise<WasmDatabase>, dataUrl: string): Promise<Store> {
  const [db, catalogue] = await Promise.all([
    starting,
    fetchImmutable<Catalogue>(`${dataUrl}catalogue.json`, (bytes) => JSON.parse(new TextDecoder().decode(bytes))),
  ]);
  void forgetOlder(dataUrl);
  return mountedStore(db, catalogue, (path) => fetchImmutable(dataUrl + path, parquet));
}
