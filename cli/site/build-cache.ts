import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { cacheFolder } from "../../loaders/cache-folder.js";
import { withFolderLock } from "./folder-lock.js";

const DAY = 24 * 60 * 60_000;
/** Two installed versions may share the cache, and should not rebuild each other's code in turn. */
const REPLACED = 30 * 60_000;
const UNUSED = 30 * DAY;

const HOST = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
/** Starts the name of all that lasts only as long as this process: its drafts, and its marks on entries. */
const OWNER = `tmp-${HOST}-${process.pid}`;
const OWNED = /^tmp-(?<host>\w+)-(?<pid>\d+)(?:-uses-(?<used>.+))?/;
const OUTDATED = "outdated";

export interface Cached<T> {
  /** Files for the site. They stay until `releaseCache`. */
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
  const reused = await withFolderLock(root, async () => {
    writeFileSync(join(root, `${OWNER}-uses-${thing}.${version}`), "");
    if (!existsSync(entry)) return false;
    utimesSync(entry, new Date(), new Date());
    return true;
  });
  if (!reused) {
    const draft = await mkdtemp(join(root, `${OWNER}-draft-`));
    try {
      await mkdir(join(draft, "site"));
      await writeFile(join(draft, "value.json"), JSON.stringify(await make(join(draft, "site"))));
      // A build that ran beside this one may have got there first, with the same content.
      await rename(draft, entry).catch((error) => (existsSync(entry) ? undefined : Promise.reject(error)));
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
    await sweep((name, age) => name.startsWith(`${thing}.`) && age > REPLACED);
  }
  return { folder: join(entry, "site"), value: JSON.parse(await readFile(join(entry, "value.json"), "utf8")), reused };
}

/** Removes the versions of a thing that `keep` rejects: at once or, if a build is using one, when that build ends. */
export function evict(thing: string, keep: (version: string) => boolean): Promise<void> {
  return sweep((name) => name.startsWith(`${thing}.`) && !keep(name.slice(thing.length + 1)));
}

/** Says that this process has finished with every entry. */
export async function releaseCache(): Promise<void> {
  const root = cacheFolder("builds");
  const marks = readdirSync(root).filter((name) => name.startsWith(`${OWNER}-uses-`));
  for (const mark of marks) rmSync(join(root, mark), { force: true });
  await sweep(() => false);
}

async function sweep(isOutdated: (name: string, age: number) => boolean): Promise<void> {
  const root = cacheFolder("builds");
  const trash: string[] = [];
  await withFolderLock(root, async () => {
    const entries = readdirSync(root).flatMap((name) => {
      const modified = statSync(join(root, name), { throwIfNoEntry: false })?.mtimeMs;
      if (modified === undefined || name.startsWith(".")) return [];
      return [{ name, age: Date.now() - modified, owner: OWNED.exec(name)?.groups }];
    });
    const alive = entries.filter(({ owner, age }) => owner && isRunning(owner, age));
    const used = new Set(alive.map(({ owner }) => owner?.used));
    for (const { name, age, owner } of entries.filter((entry) => !alive.includes(entry))) {
      const path = join(root, name);
      if (!(owner || age > UNUSED || isOutdated(name, age) || existsSync(join(path, OUTDATED)))) continue;
      if (used.has(name)) writeFileSync(join(path, OUTDATED), "");
      else {
        trash.push(join(root, `${OWNER}-trash-${randomUUID()}`));
        renameSync(path, trash[trash.length - 1]);
      }
    }
  });
  for (const path of trash) await rm(path, { recursive: true, force: true });
}

function isRunning({ host, pid }: Record<string, string>, age: number): boolean {
  if (age > DAY) return false;
  // A process on another machine, or in another container, cannot be asked.
  if (host !== HOST) return true;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

export async function writeTo(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}
