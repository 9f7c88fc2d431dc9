import type { WasmDatabase } from "../../../lib/database/wasm-database.js";
import { type EarlyStore, earlyStore } from "../../../lib/store/early-store.js";
import { mountedStore } from "../../../lib/store/mounted-store.js";
import type { Store } from "../../../lib/store/store.js";
import type { Catalogue } from "../../../lib/study/catalogue.js";
import { fetchImmutable, forgetOlder } from "./fetch-bytes.js";

function parquet(bytes: Uint8Array): Uint8Array {
  const magic = (slice: Uint8Array): boolean => new TextDecoder().decode(slice) === "PAR1";
  if (!magic(bytes.subarray(0, 4)) || !magic(bytes.subarray(-4))) throw new Error("A data file arrived damaged.");
  return bytes;
}

async function hostedFiles(dataUrl: string): Promise<[Catalogue, (path: string) => Promise<Uint8Array>]> {
  const parse = (bytes: Uint8Array): Catalogue => JSON.parse(new TextDecoder().decode(bytes));
  const catalogue = await fetchImmutable(`${dataUrl}catalogue.json`, parse);
  void forgetOlder(dataUrl);
  return [catalogue, (path) => fetchImmutable(dataUrl + path, parquet)];
}

/** A published study, on its host. */
export async function hostedStore(starting: Promise<WasmDatabase>, dataUrl: string): Promise<Store> {
  const [db, [catalogue, read]] = await Promise.all([starting, hostedFiles(dataUrl)]);
  return mountedStore(db, catalogue, read);
}

/** The same, for pages, which need not wait for the engine. */
export async function hostedEarly(start: () => Promise<WasmDatabase>, dataUrl: string): Promise<EarlyStore> {
  return earlyStore(...(await hostedFiles(dataUrl)), start);
}
