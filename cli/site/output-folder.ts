import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { RESULTS_FOLDER } from "../../loaders/results/reply-file.js";
import { locateStudy, MANIFEST_NAME } from "../../loaders/study-location.js";
import { UsageError } from "../../src/lib/study/errors.js";
import type { FoundStudy } from "./find-studies.js";

/** Whoever uploads the folder would publish a study's raw files with it. Call this before anything is built. */
export function checkOutputFolder(out: string, studies: FoundStudy[]): void {
  const root = resolve(out);
  if (existsSync(root) && !statSync(root).isDirectory())
    throw new UsageError(`--out must name a folder, and ${root} is a file.`);
  for (const own of studies.flatMap(ownFiles)) {
    if (isWithin(own, root)) {
      throw new UsageError(
        `${out} holds ${own}, which would be published as it is, with its names and all that is withheld. ` +
          `Choose a folder of its own for --out, such as ${join(out, "site")}.`,
      );
    }
    if (isWithin(root, own))
      throw new UsageError(`${out} lies in ${own}, which the study reads. Choose another --out.`);
  }
}

/** The first file or folder under `root` that no build wrote, and that stands where one of `paths` must go. */
export function findObstacle(root: string, paths: Iterable<string>, written: Set<string>): string | undefined {
  const folders = new Set<string>(["."]);
  const entryAt = (path: string): ReturnType<typeof lstatSync> =>
    lstatSync(join(root, path), { throwIfNoEntry: false });
  const blockedFolder = (folder: string): string | undefined => {
    if (folders.has(folder)) return undefined;
    folders.add(folder);
    // A link is an obstacle too: what is written through it would land outside the folder.
    return blockedFolder(dirname(folder)) ?? (entryAt(folder)?.isDirectory() === false ? folder : undefined);
  };
  for (const path of paths) {
    const blocked = blockedFolder(dirname(path));
    if (blocked) return blocked;
    const entry = entryAt(path);
    const replaceable = written.has(path) || path === ".nojekyll";
    if (entry && (entry.isDirectory() || !replaceable)) return path;
  }
  return undefined;
}

function ownFiles({ path, manifest }: FoundStudy): string[] {
  const location = locateStudy(path);
  if (!manifest) return location.kind === "url" ? [] : [path];
  const files = manifest.files.flatMap((file) => file.path ?? []);
  return [MANIFEST_NAME, ...files, RESULTS_FOLDER, "pages"]
    .map((name) => (isAbsolute(name) ? name : join(location.path, name)))
    .filter(existsSync);
}

/** By the paths as they are written, or by where their links lead. */
function isWithin(inner: string, outer: string): boolean {
  return [resolve, realPath].some((locate) => {
    const way = relative(locate(outer), locate(inner));
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
  });
}

/** Also of a path that does not exist yet. */
function realPath(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync.native(full);
  return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
}
