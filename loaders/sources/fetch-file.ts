import { createReadStream, statSync } from "node:fs";
import { join } from "node:path";
import { unescape as decodePath } from "node:querystring";
import { DataError, UsageError } from "../../src/lib/study/errors.js";
import type { LoadOptions } from "../study-context.js";
import { type CacheEntry, cacheEntry, checkPinned, checksumOf, isCached, store } from "./source-cache.js";
import { notInMirror, showUrl, UnreachableError } from "./source-errors.js";

export interface FetchOptions extends LoadOptions {
  /** The run can go on without this file, so a silent host is given up sooner. */
  skippable: boolean;
  onDownload(url: URL): void;
}

/** The local path of a file, from the cache, the mirror or its host. A file with no checksum is fetched each time. */
export async function fetchFile(address: string, sha256: string | undefined, options: FetchOptions): Promise<string> {
  const url = webAddress(address);
  const entry = cacheEntry(url, sha256?.toLowerCase());
  const { mirror, offline, skippable } = options;
  const cached = (await isCached(entry)) && Boolean(sha256 || offline);
  if (offline) {
    if (cached) return entry.path;
    throw new UnreachableError(`${showUrl(url)} is not in the cache. Run once without --offline to fetch it.`);
  }
  if (mirror && !/^https?:\/\//i.test(mirror)) {
    await readMirrorFolder(mirror, url, entry, cached);
  } else if (!cached) {
    const from = mirror ? webAddress(mirror.replace(/\/+$/, "") + url.pathname + url.search) : url;
    options.onDownload(from);
    // Loading the HTTP client would slow every command that finds its files in the cache.
    const { download } = await import("./download.js");
    await download(from, entry, { skippable, fromMirror: Boolean(mirror) });
  }
  return entry.path;
}

/** A folder costs little to read, so its copy is checked even when the cache holds a good one. */
async function readMirrorFolder(folder: string, url: URL, entry: CacheEntry, cached: boolean): Promise<void> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`The mirror ${folder} is not a folder. Check --mirror and ATLAS_MIRROR.`);
  }
  // Joining to a root first keeps an encoded "../" inside the mirror.
  const path = join(folder, join("/", decodePath(url.pathname)));
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    if (!cached) throw notInMirror(`a copy of ${showUrl(url)}`);
  } else if (cached) {
    checkPinned(entry, await checksumOf(path), path);
  } else {
    await store(entry, lazily(path), path);
  }
}

async function* lazily(path: string): AsyncIterable<Uint8Array> {
  yield* createReadStream(path);
}

function webAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new DataError(`"${address}" is not an http or https address.`);
  if (url.username || url.password) {
    throw new DataError(`${showUrl(url)} is given with a password. Download the file yourself and give its path.`);
  }
  return url;
}
