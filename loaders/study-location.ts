import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { unescape as decodePath } from "node:querystring";
import { idOfFile } from "../src/lib/reading/file-id.js";
import { DataError } from "../src/lib/study/errors.js";

export const MANIFEST_NAME = "study.yaml";
/** Beside the manifest: the pages that the study's authors wrote. */
export const PAGES_FOLDER = "pages";

/** What a STUDY on the command line turns out to be. */
export type StudyLocation = { kind: "manifest" | "folder" | "file" | "url"; path: string };

export function isUrl(path: string): boolean {
  return /^https?:\/\//i.test(path);
}

/** Without its query, which may hold a token. */
export function fileNameOfUrl(url: string): string {
  return URL.canParse(url) ? decodePath(basename(new URL(url).pathname)) || new URL(url).hostname : "study";
}

function typeOf(path: string): "folder" | "file" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

export function locateStudy(path: string): StudyLocation {
  if (isUrl(path)) return { kind: "url", path };
  const type = typeOf(path);
  if (!type)
    throw new DataError(
      `There is no file or folder ${path}. Give a ratings file, or a folder with a ${MANIFEST_NAME}.`,
    );
  if (type === "file")
    return basename(path) === MANIFEST_NAME ? { kind: "manifest", path: dirname(path) } : { kind: "file", path };
  return { kind: typeOf(join(path, MANIFEST_NAME)) ? "manifest" : "folder", path };
}

/** The folder's name, or the file's without its extension. */
export function studyId(path: string): string {
  if (isUrl(path)) return idOfFile(fileNameOfUrl(path));
  const full = resolve(basename(path) === MANIFEST_NAME ? dirname(path) : path);
  return typeOf(full) === "file" ? idOfFile(full) : basename(full).normalize("NFC") || "study";
}
