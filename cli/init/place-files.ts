import { existsSync, realpathSync } from "node:fs";
import { cp, readdir } from "node:fs/promises";
import { basename, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { sortNaturally } from "../../src/lib/reading/natural-order.js";
import { DataError, UsageError } from "../../src/lib/study/errors.js";

const DATA_FILE =
  /^(?![.~]|package(-lock)?\.json$|tsconfig\.json$).*\.(csv|tsv|xlsx|json|jsonl|ndjson|parquet|eval)$|^run_\d/i;

/** Where a file lies now, and where it will lie in the study's folder. */
export interface Placement {
  from: string;
  path: string;
  copied: boolean;
}

export async function dataFilesIn(folder: string): Promise<string[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return sortNaturally(names.filter((name) => DATA_FILE.test(name))).map((name) => join(folder, name));
}

function pathWithin(folder: string, file: string): string | undefined {
  const path = relative(resolve(folder), resolve(file));
  return path.split(sep)[0] === ".." || isAbsolute(path) ? undefined : path.split(sep).join("/") || ".";
}

/** A file outside the folder is to be copied in, under a name that nothing has, so that the study stands alone. */
export function placeFile(folder: string, from: string, taken: Placement[]): Placement {
  if (!existsSync(from)) throw new DataError(`${from} does not exist. Correct its path.`);
  const inside = pathWithin(folder, from);
  if (inside) return { from, path: inside, copied: false };
  if (pathWithin(from, folder)) throw new UsageError(`${folder} lies inside ${from}. Choose a folder outside it.`);
  const { name, ext } = parse(basename(resolve(from)));
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? name + ext : `${name}-${copy}${ext}`;
    const isTaken = taken.some((other) => other.path.toLowerCase() === path.toLowerCase());
    if (!isTaken && !existsSync(join(folder, path))) return { from, path, copied: true };
  }
}

export async function copyIn(folder: string, { from, path }: Placement): Promise<void> {
  await cp(realpathSync(from), join(folder, path), {
    recursive: true,
    force: false,
    errorOnExist: true,
    dereference: true,
  });
}
