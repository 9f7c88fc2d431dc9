import { resolve } from "node:path";
import { locateStudy, MANIFEST_NAME, PAGES_FOLDER } from "./study-location.js";

/** Every local file and folder that a study's data is read from, some of which may not exist yet. */
async function dataInputs(study: string): Promise<string[]> {
  const { kind, path } = locateStudy(study);
  if (kind !== "manifest") return kind === "url" ? [] : [resolve(path)];
  const { files, run } = await (await import("./manifest-file.js")).readManifest(path);
  const local = files.flatMap((file) => (file.path === undefined ? [] : [file.path]));
  const results = run ? [(await import("./results/reply-file.js")).RESULTS_FOLDER] : [];
  return [...new Set([MANIFEST_NAME, ...local, ...results].map((name) => resolve(path, name)))];
}

/** Where its authors' pages lie, or would. A bare file has none. */
export function pagesInputs(study: string): string[] {
  const { kind, path } = locateStudy(study);
  return kind === "manifest" ? [resolve(path, PAGES_FOLDER)] : [];
}

export async function localInputs(study: string): Promise<string[]> {
  return [...(await dataInputs(study)), ...pagesInputs(study)];
}

/**
 * The files whose content fixes the study's data. Undefined if it reads a URL with no checksum, whose content may change
 * at any time. Pinned sources are not listed: their checksums are in the manifest.
 */
export async function studyInputs(study: string): Promise<string[] | undefined> {
  const { kind, path } = locateStudy(study);
  const { files = [] } = kind === "manifest" ? await (await import("./manifest-file.js")).readManifest(path) : {};
  const unpinned = kind === "url" || files.some(({ url, sha256 }) => url !== undefined && sha256 === undefined);
  return unpinned ? undefined : dataInputs(study);
}
