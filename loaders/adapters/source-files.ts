import { readFile } from "node:fs/promises";
import { csvParse } from "d3-dsv";
import { DataError } from "../../src/lib/study/errors.js";
import { DEFAULT_METHOD, type Rating } from "../../src/lib/study/tables.js";
import type { StudyContext } from "../study-context.js";

export interface SourceFile {
  /** Its path under the source's `base`. */
  file: string;
  path: string;
  /** The pattern's groups. */
  parts: string[];
}

/** The fetched files whose paths match, in the manifest's order. */
export function findFiles({ manifest, sourcePath }: StudyContext, pattern: RegExp): SourceFile[] {
  return manifest.sources.flatMap((source) =>
    Object.keys(source.files).flatMap((file) => {
      const [match, path] = [pattern.exec(file), sourcePath(source.id, file)];
      return match && path ? [{ file, path, parts: match.slice(1) }] : [];
    }),
  );
}

export function findFile(context: StudyContext, pattern: RegExp): SourceFile {
  return known(findFiles(context, pattern)[0], `a file that matches ${pattern}`);
}

export function readText({ path }: SourceFile): Promise<string> {
  return readFile(path, "utf8");
}

/** Sources are pinned by checksum, so these files are known to be clean. */
export async function readCsv(source: SourceFile): Promise<Record<string, string>[]> {
  return csvParse(await readText(source)) as Record<string, string>[];
}

export async function readJson<T>(source: SourceFile): Promise<T> {
  return JSON.parse(await readText(source));
}

/** A failed join stops the load: a row is never dropped or guessed. */
export function known<T>(value: T | null | undefined, what: string): T {
  if (value !== undefined && value !== null) return value;
  throw new DataError(`The adapter could not find ${what}. Check that the manifest lists the sources it was made for.`);
}

type RatingKey = Pick<Rating, "item" | "rater" | "criterion"> & Partial<Pick<Rating, "method" | "rationale">>;

/** `value` is null for an empty cell. */
export function rating(key: RatingKey, value: number | null): Rating {
  const status = value === null ? "blank" : Number.isFinite(value) ? "ok" : "error";
  return { method: DEFAULT_METHOD, sample: "1", ...key, value: status === "ok" ? value : null, status };
}

/** Unlike `Number`, never reads an empty cell as 0. */
export function numberIn(cell: string): number {
  return cell.trim() === "" ? Number.NaN : Number(cell);
}
