import { DataError } from "../../src/lib/study/errors.js";

/** A file could not be had. Never stands for a wrong checksum. The message says how to get the data. */
export class UnreachableError extends DataError {}

/** An address without its query and password, which may be secret. */
export function showUrl(url: URL): string {
  return url.origin + url.pathname;
}

export function wrongChecksum(where: string, expected: string, found: string, remedy: string): DataError {
  return new DataError(`Wrong checksum for ${where}: expected SHA-256 ${expected}, found ${found}. ${remedy}`);
}

export function notInMirror(place: string): UnreachableError {
  return new UnreachableError(`The mirror lacks ${place}. Add the file, or run without --mirror and ATLAS_MIRROR.`);
}
