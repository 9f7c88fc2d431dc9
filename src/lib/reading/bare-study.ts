import { DataError, UsageError } from "../study/errors.js";
import { MANIFEST_VERSION, type Manifest, manifestSchema } from "../study/manifest.js";
import { parseScale } from "../study/scale-spec.js";
import type { ReadingOptions } from "./draft.js";
import { encodingOf } from "./formats/text.js";

/** The manifest that one ratings file stands for. It is published, so it names no path. */
export function bareManifest(id: string, more: Partial<Manifest> = {}): Manifest {
  const words = id.replace(/[_-]+/g, " ").trim() || id;
  return {
    ...manifestSchema.parse({ version: MANIFEST_VERSION, title: words[0].toUpperCase() + words.slice(1) }),
    ...more,
  };
}

export function checkReadingOptions({ scale, encoding }: ReadingOptions): void {
  try {
    if (scale !== undefined) parseScale(scale);
    if (encoding !== undefined) encodingOf(new Uint8Array(), encoding);
  } catch (error) {
    throw error instanceof DataError ? new UsageError(error.message) : error;
  }
}
