import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { filesUnder } from "../../loaders/package-root.js";
import { DataError, UsageError } from "../../src/lib/study/errors.js";
import { withFolderLock } from "./folder-lock.js";
import { findObstacle } from "./output-folder.js";
import { PlacedFiles } from "./placed-files.js";

/** Lists the files that builds wrote here: the only ones that a build may replace or delete. */
const LEDGER = ".atlas-files.json";
const STAGING = ".atlas-staging";
/** The least that the common static hosts allow. */
export const MAX_FILE_BYTES = 25_000_000;

export interface SitePart {
  folder: string;
  /** Its place in the site. */
  at: string;
}

/**
 * Moves a finished site into a folder. New files are staged first, data lands before the pages that name it, and old
 * files go last, so a build that dies at any point leaves pages that work. Builds into one folder take turns.
 */
export async function writeOutput(parts: SitePart[], out: string): Promise<{ files: number; bytes: number }> {
  const sources = new Map(
    parts.flatMap(({ folder, at }) =>
      filesUnder(folder).map((file) => [join(at, relative(folder, file)), file] as const),
    ),
  );
  let bytes = 0;
  for (const [path, source] of sources) {
    const { size } = statSync(source);
    if (size > MAX_FILE_BYTES)
      throw new DataError(
        `${path} would be over 25 MB, which static hosts refuse. Withhold the longest texts in the manifest.`,
      );
    bytes += size;
  }
  try {
    await withFolderLock(resolve(out), () => replaceSite(sources, out));
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new DataError(`The site cannot be written to ${out}: ${error.message}.`);
  }
  return { files: sources.size, bytes };
}

async function replaceSite(sources: Map<string, string>, out: string): Promise<void> {
  const root = resolve(out);
  const earlier = readLedger(root);
  const obstacle = findObstacle(root, sources.keys(), earlier);
  if (obstacle)
    throw new UsageError(
      `${out} holds ${obstacle}, which no build wrote and this one would replace. Move it, or choose another --out.`,
    );
  const staging = join(root, STAGING);
  rmSync(staging, { recursive: true, force: true });
  mkdirSync(staging);
  try {
    const placed = new PlacedFiles(root);
    const changed: string[] = [];
    for (const [path, source] of sources) {
      await setImmediate();
      if (placed.holds(source, join(root, path))) continue;
      copyFileSync(source, join(staging, String(changed.length)), constants.COPYFILE_FICLONE);
      changed.push(path);
    }
    writeLedger(root, new Set([...earlier, ...sources.keys()]));
    for (const pages of [false, true]) {
      for (const [index, path] of changed.entries()) {
        if (path.endsWith(".html") !== pages) continue;
        await setImmediate();
        mkdirSync(dirname(join(root, path)), { recursive: true });
        renameSync(join(staging, String(index)), join(root, path));
      }
    }
    for (const path of earlier) if (!sources.has(path)) removeWithEmptyFolders(root, path);
    writeLedger(root, new Set(sources.keys()));
    placed.record(Array.from(sources, ([path, source]) => [source, join(root, path)]));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function readLedger(root: string): Set<string> {
  if (!existsSync(join(root, LEDGER))) return new Set();
  try {
    const paths: string[] = JSON.parse(readFileSync(join(root, LEDGER), "utf8")).files;
    return new Set(
      paths
        .map((path) => resolve(root, path))
        .filter((path) => path.startsWith(root + sep))
        .map((path) => relative(root, path)),
    );
  } catch {
    throw new UsageError(
      `${join(root, LEDGER)} is damaged, so the last build's files are not known. Choose another --out.`,
    );
  }
}

function writeLedger(root: string, files: Set<string>): void {
  const draft = join(root, STAGING, LEDGER);
  writeFileSync(
    draft,
    JSON.stringify({ version: 1, files: [...files].map((path) => path.replaceAll(sep, "/")).sort() }),
  );
  renameSync(draft, join(root, LEDGER));
}

function removeWithEmptyFolders(root: string, path: string): void {
  rmSync(join(root, path), { force: true });
  try {
    for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) rmdirSync(join(root, folder));
  } catch {
    // The folder still holds something.
  }
}
