import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { DataError } from "../../src/lib/study/errors.js";
import { cacheFolder } from "../cache-folder.js";
import { wrongChecksum } from "./source-errors.js";

export const MAX_SOURCE_BYTES = 2 * 1024 ** 3;

export interface CacheEntry {
  path: string;
  sha256?: string;
}

/** A pinned file is kept under its checksum, any other under its address. Readers go by the name, so it stays. */
export function cacheEntry(url: URL, sha256: string | undefined): CacheEntry {
  const key = sha256 ?? `url-${createHash("sha256").update(url.href).digest("hex")}`;
  const name = basename(url.pathname).replace(/[^\w.-]/g, "_");
  return { path: join(cacheFolder("sources"), key, name.slice(-100) || "download"), sha256 };
}

export async function isCached({ path, sha256 }: CacheEntry): Promise<boolean> {
  if (!existsSync(path)) return false;
  if (!sha256) return true;
  const found = await checksumOf(path);
  if (found === sha256) return true;
  await rm(path, { force: true });
  throw wrongChecksum(`the cached file ${path}`, sha256, found, "It has been removed: run again to fetch it anew.");
}

export async function checksumOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export function checkPinned({ sha256 }: CacheEntry, found: string, origin: string): void {
  if (!sha256 || found === sha256) return;
  throw wrongChecksum(origin, sha256, found, "It is not the file that the manifest pins. Check where it came from.");
}

/** The file appears whole and checked, or not at all. */
export async function store(entry: CacheEntry, chunks: AsyncIterable<Uint8Array>, origin: string): Promise<void> {
  const partial = `${entry.path}.${randomUUID()}.part`;
  const hash = createHash("sha256");
  async function* counted(): AsyncIterable<Uint8Array> {
    let bytes = 0;
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > MAX_SOURCE_BYTES) throw tooLarge(origin);
      hash.update(chunk);
      yield chunk;
    }
  }
  try {
    await mkdir(dirname(entry.path), { recursive: true });
    await pipeline(counted, createWriteStream(partial));
    checkPinned(entry, hash.digest("hex"), origin);
    await rename(partial, entry.path);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new DataError(`Cannot cache ${origin}: ${error.message}. Set ATLAS_CACHE to a folder that you can write to.`);
  } finally {
    if (existsSync(partial)) await rm(partial, { force: true });
  }
}

export function tooLarge(origin: string): DataError {
  return new DataError(`${origin} is larger than the limit of ${MAX_SOURCE_BYTES / 1024 ** 3} GB for a download.`);
}
