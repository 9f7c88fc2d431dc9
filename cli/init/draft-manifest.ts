import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { checkRunFolder } from "../../loaders/files/load-files.js";
import { loadPlanned } from "../../loaders/load-study.js";
import { fetchUrl } from "../../loaders/sources/fetch-sources.js";
import { checksumOf } from "../../loaders/sources/source-cache.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import { isUrl } from "../../loaders/study-location.js";
import { bareManifest } from "../../src/lib/reading/bare-study.js";
import { describeReading } from "../../src/lib/reading/describe-reading.js";
import { manifestText } from "../../src/lib/reading/manifest-text.js";
import { emptyReading, type Reading } from "../../src/lib/reading/reading.js";
import { DataError } from "../../src/lib/study/errors.js";
import { type FileEntry, fileSchema } from "../../src/lib/study/files.js";
import type { Placement } from "./place-files.js";

const LISTED_ARTICLES = 12;

interface DraftedManifest {
  text: string;
  /** The reading, for the terminal. */
  lines: string[];
  /** Why the study does not load. */
  fault?: string;
}

/** Reads the files where they lie, and writes the reading down. There is a manifest even if they do not load. */
export async function draftManifest(
  id: string,
  names: string[],
  placements: Placement[],
  options: LoadOptions,
): Promise<DraftedManifest> {
  const files: FileEntry[] = [];
  for (const name of names) {
    const sha256 = isUrl(name) ? await checksumOf(await fetchUrl(name, undefined, options)) : undefined;
    files.push(fileSchema.parse(sha256 ? { url: name, sha256 } : { path: name }));
  }
  const runs = names.filter((name) => !isUrl(name) && statSync(name).isDirectory());
  for (const run of runs) await checkRunFolder(run, run);
  const terms = runs.length > 0 ? (await import("../../loaders/importers/evalmoraal-run.js")).EVALMORAAL_MANIFEST : {};

  let manifest = bareManifest(id, terms);
  let reading = emptyReading();
  let articles: string[] = [];
  let fault: string | undefined;
  const onReading = (found: Reading): void => {
    reading = found;
  };
  try {
    // Some warnings are settled by the manifest that is about to be written. Later commands print the others.
    const quiet = { ...options, onReading, onProblem(): void {} };
    const study = await loadPlanned({ id, folder: resolve(), manifest, files, guess: "init" }, quiet, false);
    const untitled = `SELECT id FROM articles WHERE title IS NULL LIMIT ${LISTED_ARTICLES}`;
    articles = (await study.db.query<{ id: string }>(untitled)).map((article) => article.id);
    manifest = study.manifest;
    study.db.close();
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    fault = error.message;
  }

  const lines = describeReading(reading, id);
  const unread = files.filter(
    ({ path, url }) => !reading.sheets.some(({ entry }) => entry.path === path && entry.url === url),
  );
  const sheets = [...reading.sheets, ...unread.map((entry) => ({ file: "", columns: [], leftOut: [], entry }))].map(
    (sheet) => {
      const path = placements.find(({ from }) => from === sheet.entry.path)?.path;
      return { ...sheet, entry: { ...sheet.entry, path } };
    },
  );
  return {
    text: manifestText(manifest, { ...reading, sheets }, { articles, key: randomUUID() }),
    lines,
    fault,
  };
}
