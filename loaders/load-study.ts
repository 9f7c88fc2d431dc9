import { resolve } from "node:path";
import { createStudyTables } from "../src/lib/database/staging.js";
import { bareManifest, checkReadingOptions } from "../src/lib/reading/bare-study.js";
import { Draft, type DraftOptions } from "../src/lib/reading/draft.js";
import { finishStudy } from "../src/lib/reading/finish/finish-study.js";
import type { StudyFile } from "../src/lib/reading/sources/study-file.js";
import { UsageError } from "../src/lib/study/errors.js";
import { type FileEntry, fileSchema } from "../src/lib/study/files.js";
import type { Manifest } from "../src/lib/study/manifest.js";
import type { LoadedStudy } from "../src/lib/study/study.js";
import { openDatabase } from "./database/node-database.js";
import { restoreIds, warnOfLostIds } from "./privacy/restore-ids.js";
import type { LoadOptions, StudyContext } from "./study-context.js";
import { locateStudy, MANIFEST_NAME, studyId } from "./study-location.js";

export { studyInputs } from "./study-inputs.js";
export { studyId };

type Options = LoadOptions & DraftOptions;

/** A study before it is read. */
export interface StudyPlan {
  id: string;
  /** What the files' paths are relative to. */
  folder: string;
  manifest: Manifest;
  files: FileEntry[];
  guess?: StudyFile["guess"];
}

/** Reads and validates a folder with a manifest, a run folder, or one ratings file. The caller closes `db`. */
export async function loadStudy(path: string, options: Options): Promise<LoadedStudy> {
  return loadPlanned(await planStudy(path, options), options, true);
}

/** The study as it stands before a run: without the run's results, and perhaps with no rating at all. */
export async function stageStudy(path: string, options: Options): Promise<LoadedStudy> {
  return loadPlanned(await planStudy(path, options), options, false);
}

async function planStudy(study: string, options: Options): Promise<StudyPlan> {
  const { scale, log } = options;
  checkReadingOptions(options);
  const { kind, path } = locateStudy(study);
  const id = studyId(study);
  if (kind === "manifest") {
    const manifest = await (await import("./manifest-file.js")).readManifest(path);
    if (
      scale !== undefined &&
      manifest.criteria.length > 0 &&
      manifest.criteria.every((criterion) => criterion.scale)
    ) {
      log(`Warning: --scale is not used for ${id}, which declares its scales in its ${MANIFEST_NAME}.`);
    }
    return { id, folder: resolve(path), manifest, files: manifest.files };
  }
  const terms = kind === "folder" ? (await import("./importers/evalmoraal-run.js")).EVALMORAAL_MANIFEST : {};
  const files = [fileSchema.parse(kind === "url" ? { url: checkedUrl(path) } : { path })];
  return { id, folder: resolve(), manifest: bareManifest(id, terms), files, guess: "bare" };
}

function checkedUrl(url: string): string {
  if (!URL.canParse(url)) throw new UsageError(`"${url}" is not a web address.`);
  return url;
}

export async function loadPlanned(
  { id, folder, manifest, files, guess }: StudyPlan,
  options: Options,
  complete: boolean,
): Promise<LoadedStudy> {
  const sourcePath = manifest.sources.length
    ? await (await import("./sources/fetch-sources.js")).fetchSources(manifest, options)
    : () => undefined;
  const db = await openDatabase();
  const draft = new Draft(id, manifest, db, options);
  try {
    await createStudyTables(db);
    const context: StudyContext = { manifest, folder, db, sourcePath, note: (text) => draft.note(text) };
    if (manifest.adapter) await (await (await import("./adapters/index.js")).loadAdapter(manifest.adapter))(context);
    if (manifest.simulation) await (await import("./simulation/simulate.js")).simulate(context);
    if (files.length)
      await (await import("./files/load-files.js")).loadFiles(draft, context, { files, guess }, options);
    await restoreIds(draft);
    const results = manifest.run && complete ? await import("./results/load-results.js") : undefined;
    const runRecord = await results?.loadRunResults(context);
    // A run can add items of its own.
    if (results) await restoreIds(draft);
    if (complete) await warnOfLostIds(draft);
    return { ...(await finishStudy(draft, { needsRatings: complete })), runRecord };
  } catch (error) {
    db.close();
    draft.reportReading();
    throw error;
  }
}
