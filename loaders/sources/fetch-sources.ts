import pLimit from "p-limit";
import { DataError } from "../../src/lib/study/errors.js";
import type { Manifest } from "../../src/lib/study/manifest.js";
import type { Source } from "../../src/lib/study/source.js";
import type { LoadOptions, StudyContext } from "../study-context.js";
import { fetchFile } from "./fetch-file.js";
import { showUrl, UnreachableError } from "./source-errors.js";

export { UnreachableError };

const PARALLEL_FILES = 12;
const PROGRESS_EVERY_MS = 1_000;

interface Wanted {
  source: Source;
  file: string;
  sha256: string;
  path?: string;
  error?: unknown;
}

/** Fetches and checks every file of a study's sources. An optional source is had whole or not at all. */
export async function fetchSources(manifest: Manifest, options: LoadOptions): Promise<StudyContext["sourcePath"]> {
  const wanted: Wanted[] = manifest.sources.flatMap((source) =>
    Object.entries(source.files).map(([file, sha256]) => ({ source, file, sha256 })),
  );
  await fetchAll(wanted, manifest, options);

  // Every file has been tried, so an unreachable one never hides another's wrong checksum.
  const failed = wanted.filter(({ error }) => error);
  const fatal =
    failed.find(({ error }) => !(error instanceof UnreachableError)) ?? failed.find(({ source }) => !source.optional);
  if (fatal) throw fatal.error;
  const missing = new Map(failed.map(({ source, error }) => [source.id, error as UnreachableError]));
  for (const [id, error] of missing) options.log(`${manifest.title}: going on without "${id}". ${error.message}`);

  return (source, file) => {
    const found = wanted.find((candidate) => candidate.source.id === source && candidate.file === file);
    if (!found) throw new DataError(`The manifest must list the file ${file} under a source with the id "${source}".`);
    return missing.has(source) ? undefined : found.path;
  };
}

async function fetchAll(wanted: Wanted[], manifest: Manifest, options: LoadOptions): Promise<void> {
  let done = 0;
  let reportedAt: number | undefined;
  function onDownload(url: URL): void {
    if (reportedAt === undefined) options.log(`${manifest.title}: fetching sources from ${url.host}`);
    reportedAt ??= Date.now();
  }
  async function fetchOne(one: Wanted): Promise<void> {
    const skippable = manifest.optional || one.source.optional;
    try {
      one.path = await fetchFile(addressOf(one), one.sha256, { ...options, skippable, onDownload });
    } catch (error) {
      one.error = error;
      return;
    }
    done++;
    if (reportedAt !== undefined && (done === wanted.length || Date.now() - reportedAt >= PROGRESS_EVERY_MS)) {
      options.log(`${manifest.title}: ${done} of ${wanted.length} files`);
      reportedAt = Date.now();
    }
  }
  const limit = pLimit(PARALLEL_FILES);
  await limit.map(wanted, fetchOne).finally(limit.clearQueue);
}

function addressOf({ source, file }: Wanted): string {
  if (!source.base) throw new DataError(`The source "${source.id}" lists files, so it needs a "base" address.`);
  return fileAddress(source.base, file);
}

export function fileAddress(base: string, file: string): string {
  return `${base.replace(/\/+$/, "")}/${file.split("/").map(encodeURIComponent).join("/")}`;
}

/** The local path of one file that a user names by its address. */
export function fetchUrl(url: string, sha256: string | undefined, options: LoadOptions): Promise<string> {
  const onDownload = (from: URL): void => options.log(`Fetching ${showUrl(from)}`);
  return fetchFile(url, sha256, { ...options, skippable: false, onDownload });
}
