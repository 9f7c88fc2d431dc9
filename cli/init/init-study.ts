import { existsSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { openDatabase } from "../../loaders/database/node-database.js";
import { inputOfFile, withDiskHost } from "../../loaders/files/disk.js";
import { checkRunFolder } from "../../loaders/files/load-files.js";
import { loadPlanned } from "../../loaders/load-study.js";
import { fetchUrl } from "../../loaders/sources/fetch-sources.js";
import { checksumOf } from "../../loaders/sources/source-cache.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import { fileNameOfUrl, isUrl, MANIFEST_NAME, studyId } from "../../loaders/study-location.js";
import { bareManifest, checkScaleOption } from "../../src/lib/reading/bare-study.js";
import { Draft } from "../../src/lib/reading/draft.js";
import { DataError, messageOf, UsageError } from "../../src/lib/study/errors.js";
import { fileSchema } from "../../src/lib/study/files.js";
import { type Findings, findingsOf } from "./findings.js";
import { type GuessedEntry, guessEntries } from "./guess-entries.js";
import { manifestText } from "./manifest-text.js";
import { pagesWorkflow, WORKFLOW_PATH } from "./pages-workflow.js";
import { copyIn, dataFilesIn, type Placement, placeFile } from "./place-files.js";

export interface InitOptions extends LoadOptions {
  /** Adds a GitHub Pages workflow. Text says where it installs the package from. */
  pages?: boolean | string;
}

/** An entry, with where its file can be read before it is copied. */
type LocalEntry = GuessedEntry & { local: string };

/** Starts a study in `folder`, overwriting nothing. Returns lines that say what it did. */
export async function initStudy(folder: string, files: string[], options: InitOptions): Promise<string[]> {
  checkScaleOption(options.scale);
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new UsageError(`${folder} is a file. Name the study's folder first: alignment-atlas init my-study ${folder}`);
  }
  const [manifestPath, workflowPath] = [join(folder, MANIFEST_NAME), join(folder, WORKFLOW_PATH)];
  const onlyWorkflow = existsSync(manifestPath) && options.pages && files.length === 0;
  for (const path of [!onlyWorkflow && manifestPath, options.pages && workflowPath]) {
    if (path && existsSync(path))
      throw new DataError(`${path} already exists, and nothing was changed. Edit it, or choose another folder.`);
  }
  const lines = onlyWorkflow
    ? []
    : await writeStudy(folder, files.length > 0 ? files : await dataFilesIn(folder), options);
  if (!options.pages) return lines;
  await writeNew(workflowPath, pagesWorkflow(options.pages === true ? undefined : options.pages));
  return [
    ...lines,
    `Wrote ${workflowPath}.${options.pages === true ? " Set the repository variable ATLAS_PACKAGE to the git URL of Alignment Atlas." : ""}`,
    "A public repository shows the data files as they are, with people's names and what the site withholds.",
  ];
}

async function writeStudy(folder: string, files: string[], options: InitOptions): Promise<string[]> {
  const placements: Placement[] = [];
  const distinct = [...new Map(files.map((file) => [isUrl(file) ? file : resolve(file), file])).values()];
  for (const file of distinct.filter((file) => !isUrl(file))) placements.push(placeFile(folder, file, placements));
  const entries = await guessAll(distinct, placements, options);

  const id = studyId(folder);
  const hasRun = entries.some(({ local }) => statSync(local).isDirectory());
  let manifest = bareManifest(
    id,
    hasRun ? (await import("../../loaders/importers/evalmoraal-run.js")).EVALMORAAL_MANIFEST : {},
  );
  let findings: Findings = { criteria: [], raters: [], articles: [], facets: [] };
  let outcome = [`List your files in it, then run: alignment-atlas check ${folder}`];
  if (entries.length > 0) {
    const local = entries
      .filter(({ skipped }) => !skipped)
      .map(({ settings, local }) => fileSchema.parse({ ...settings, url: undefined, sha256: undefined, path: local }));
    try {
      // Some warnings are settled by the manifest that is about to be written. Later commands print the others.
      const quiet = { ...options, onProblem(): void {} };
      const study = await loadPlanned({ id, folder: resolve(), manifest, files: local }, quiet, false);
      [manifest, findings] = [study.manifest, await findingsOf(study)];
      study.db.close();
      outcome = [`Check its scales and its raters' kinds, then run: alignment-atlas preview ${folder}`];
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      outcome = [
        "The study does not load yet:",
        error.message,
        `Correct that, then run: alignment-atlas check ${folder}`,
      ];
    }
  }

  await writeNew(join(folder, MANIFEST_NAME), manifestText(manifest, entries, findings));
  const copies = placements.filter(({ copied }) => copied);
  for (const placement of copies) await copyIn(folder, placement);
  return [
    ...copies.map(({ from, path }) => `Copied ${from} to ${join(folder, path)}.`),
    ...entries
      .filter(({ skipped }) => skipped)
      .map(({ settings }) => `Left out the sheet "${settings.sheet}", which holds no table that is known.`),
    `Wrote ${join(folder, MANIFEST_NAME)}.`,
    ...outcome,
  ];
}

async function guessAll(files: string[], placements: Placement[], options: InitOptions): Promise<LocalEntry[]> {
  const db = await openDatabase();
  const draft = new Draft("study", bareManifest("study"), db, options);
  const entries: LocalEntry[] = [];
  try {
    for (const file of files) {
      const local = isUrl(file) ? await fetchUrl(file, undefined, options) : file;
      const place = isUrl(file)
        ? { url: file, sha256: await checksumOf(local) }
        : { path: placements.find(({ from }) => from === file)?.path };
      if (statSync(local).isDirectory()) {
        await checkRunFolder(local, file);
        entries.push({ local, settings: place, comments: ["An EvalMORAAL run."] });
        continue;
      }
      const input = await inputOfFile(local, isUrl(file) ? fileNameOfUrl(file) : file);
      for (const entry of await withDiskHost(db, (host) => guessEntries(draft, host, input))) {
        entries.push({ ...entry, local, settings: { ...place, ...entry.settings } });
      }
    }
  } finally {
    db.close();
  }
  return entries;
}

async function writeNew(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
  } catch (error) {
    throw new DataError(`${path} cannot be written: ${messageOf(error)}.`);
  }
}
