import { createReadStream, existsSync, readdirSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parseArgs } from "node:util";
import { codeVersion, FRAMEWORK_CACHE, fingerprint } from "../package-root.js";
import type { LoadOptions } from "../study-context.js";
import { studyInputs } from "../study-inputs.js";

const STORED = join("src", FRAMEWORK_CACHE, "studies");

/** A data loader's parameters, which Framework takes from its path: `--study=eu-ai-act`. */
export function loaderParams(): Record<string, string> {
  return parseArgs({ strict: false }).values as Record<string, string>;
}

/** Framework passes a loader no options, so these come from the environment. */
export const LOADER_OPTIONS: LoadOptions = {
  mirror: process.env.ATLAS_MIRROR,
  offline: Boolean(process.env.ATLAS_OFFLINE),
  log: console.error,
};

/** The folder of the Parquet files of a study under `data/`. Each loader is a process, so the first leaves them for the rest. */
export async function storedStudy(study: string): Promise<string> {
  const path = join("data", basename(study));
  const versions = join(STORED, basename(study));
  const folder = join(versions, await fingerprint((await studyInputs(path)) ?? [], await codeVersion()));
  if (existsSync(folder)) return folder;
  await mkdir(versions, { recursive: true });
  for (const old of readdirSync(versions).filter((name) => !name.startsWith(".")))
    await rm(join(versions, old), { recursive: true, force: true });
  const draft = await mkdtemp(join(versions, ".draft-"));
  try {
    await (await import("./write-study-data.js")).writeStudyData(path, draft, LOADER_OPTIONS);
    // Another loader may have got there first.
    await rename(draft, folder).catch((error) => (existsSync(folder) ? undefined : Promise.reject(error)));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}

export async function printStudyFile(study: string, name: string): Promise<void> {
  await pipeline(createReadStream(join(await storedStudy(study), name)), process.stdout);
}
