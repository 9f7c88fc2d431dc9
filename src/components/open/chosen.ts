import type { Overrides, RatingsFile } from "../../lib/reading/ratings-file.js";
import { enforceLimit } from "../../lib/study/limits.js";

/** A file as it stood when it was chosen, with what the user changed in its reading. */
export interface ChosenFile extends Omit<RatingsFile, "bytes"> {
  content: Blob;
  /** Tells whether a file that is chosen again is still the same. */
  stamp: string;
}

/** All that the page's numbers follow from. It is replaced, never changed in place. */
export interface Chosen {
  files: ChosenFile[];
  overrides: Overrides;
}

export const NOTHING: Chosen = { files: [], overrides: {} };

/** Copies the file: a browser refuses to read one again that has changed on disk. */
export async function takeFile(file: File): Promise<ChosenFile> {
  const { name, size, lastModified } = file;
  enforceLimit("streamedBytes", size, name, "Split it, or save it as Parquet.");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} could not be read. If it is a folder, choose the files in it.`);
  });
  return { name, content: new Blob([bytes]), stamp: JSON.stringify([name, size, lastModified]) };
}

/** A file that is already there is not added twice. Another of the same name gets a number. */
export function withFiles(chosen: Chosen, added: ChosenFile[]): Chosen {
  const files = [...chosen.files];
  for (const file of added) {
    if (files.some(({ stamp }) => stamp === file.stamp)) continue;
    files.push({ ...file, name: freeName(file.name, files) });
  }
  return { ...chosen, files };
}

/** A corrected file takes the place of the old one, and keeps the changes made to its reading. */
export function withReplaced(chosen: Chosen, index: number, file: ChosenFile): Chosen {
  const name = freeName(file.name, chosen.files.toSpliced(index, 1));
  // It may have been saved again in order to change its encoding.
  return { ...chosen, files: chosen.files.with(index, { ...chosen.files[index], ...file, name, encoding: undefined }) };
}

export function withoutChanges({ files }: Chosen): Chosen {
  return { files: files.map(({ name, content, stamp }) => ({ name, content, stamp })), overrides: {} };
}

export function hasChanges(chosen: Chosen): boolean {
  return JSON.stringify(chosen) !== JSON.stringify(withoutChanges(chosen));
}

function freeName(name: string, others: ChosenFile[]): string {
  let free = name;
  for (let copy = 2; others.some((other) => other.name === free); copy++) {
    free = name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
  }
  return free;
}
