import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { fingerprint } from "../../loaders/package-root.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import { pagesInputs, studyInputs } from "../../loaders/study-inputs.js";
import { seal, unseal } from "../seal.js";
import { type Cached, cached, evict } from "./build-cache.js";

export interface StudyBuild extends Pick<LoadOptions, "log"> {
  path: string;
  slug: string;
  /** Its authors' pages are built apart, so that an edit to one leaves the rest alone. */
  part?: "pages";
  code: string;
  /** Whatever else the pages depend on. */
  settings: unknown[];
}

/**
 * Builds a study, or reuses what was built from the same files. The cache holds only what the study publishes today:
 * a build of its earlier files, which may have withheld less, goes before the new one starts.
 */
export async function cachedStudy<T>(
  { path, slug, part, code, settings, log }: StudyBuild,
  make: (folder: string, log: LoadOptions["log"]) => Promise<T>,
): Promise<Cached<T>> {
  const inputs = await studyInputs(path);
  const secret = inputs ? await fingerprint([...inputs, ...(part ? pagesInputs(path) : [])], code) : randomUUID();
  const [thing, content] = [await thingOf(path, part), await fingerprint([], secret)];
  const name = part ? `${slug}/${part}` : slug;
  await evict(thing, (version) => version.startsWith(content));
  const entry = await cached(thing, `${content}-${await fingerprint([], slug, settings)}`, async (folder) => {
    const said: string[] = [];
    log(`Building ${name}…`);
    const made = await make(folder, (message) => {
      said.push(message);
      log(message);
    });
    return { made, said: seal(JSON.stringify(said), secret).toString("base64") };
  });
  // A study that reads an address without a checksum is never reused.
  if (!inputs) await evict(thing, () => false);
  // What a study makes public, and its warnings, are said each time that it is published.
  if (entry.reused) {
    const said: string[] = JSON.parse(unseal(Buffer.from(entry.value.said, "base64"), secret).toString());
    for (const message of [`${name} has not changed.`, ...said]) log(message);
  }
  return { ...entry, value: entry.value.made };
}

/** For a study that has no pages of its authors' any more. */
export async function forgetPages(path: string): Promise<void> {
  await evict(await thingOf(path, "pages"), () => false);
}

function thingOf(path: string, part: StudyBuild["part"]): Promise<string> {
  return fingerprint([], resolve(path), part);
}
