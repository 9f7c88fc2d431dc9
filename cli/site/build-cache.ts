import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { cacheFolder } from "../../loaders/cache-folder.js";

/** Another build may still be copying from an entry that this one replaces. */
const GRACE = 30 * 60_000;
const UNUSED = 30 * 24 * 60 * 60_000;

export interface Cached<T> {
  /** Files for the site. */
  folder: string;
  value: T;
  reused: boolean;
}

/** Makes a folder and a value once for each version of a thing. An entry appears whole or not at all. */
export async function cached<T>(
  thing: string,
  version: string,
  make: (folder: string) => Promise<T>,
): Promise<Cached<T>> {
  const root = cacheFolder("builds");
  const entry = join(root, `${thing}.${version}`);
  const reused = existsSync(entry);
  if (!reused) {
    await mkdir(root, { recursive: true });
    const draft = await mkdtemp(join(root, "draft-"));
    try {
      await mkdir(join(draft, "site"));
      await writeFile(join(draft, "value.json"), JSON.stringify(await make(join(draft, "site"))));
      // A build that ran beside this one may have got there first, with the same content.
      await rename(draft, entry).catch((error) => (existsSync(entry) ? undefined : Promise.reject(error)));
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
    await prune(root, thing);
  }
  await utimes(entry, new Date(), new Date());
  return { folder: join(entry, "site"), value: JSON.parse(await readFile(join(entry, "value.json"), "utf8")), reused };
}

async function prune(root: string, thing: string): Promise<void> {
  for (const name of await readdir(root)) {
    const age = Date.now() - ((await stat(join(root, name)).catch(() => undefined))?.mtimeMs ?? Date.now());
    const limit = name.startsWith(`${thing}.`) ? GRACE : name.startsWith("draft-") ? 48 * GRACE : UNUSED;
    if (age > limit) await rm(join(root, name), { recursive: true, force: true });
  }
}

export async function writeTo(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}
