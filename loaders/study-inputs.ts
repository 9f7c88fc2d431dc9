import { resolve } from "node:path";
import { locateStudy, MANIFEST_NAME } from "./study-location.js";

/**
 * Every local file and folder that a study reads, some of which may not exist yet. Undefined if it reads a URL with no
 * checksum, whose content may change at any time. Pinned sources are not listed: their checksums are in the manifest.
 */
export async function studyInputs(study: string): Promise<string[] | undefined> {
  const { kind, path } = locateStudy(study);
  if (kind !== "manifest") return kind === "url" ? undefined : [resolve(path)];
  const { files, run } = await (await import("./manifest-file.js")).readManifest(path);
  if (files.some(({ url, sha256 }) => url !== undefined && sha256 === undefined)) return undefined;
  const local = files.flatMap((file) => (file.path === undefined ? [] : [file.path]));
  const results = run ? [(await import("./results/reply-file.js")).RESULTS_FOLDER] : [];
  return [...new Set([MANIFEST_NAME, ...local, ...results].map((name) => resolve(path, name)))];
}
