import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Draft } from "../../src/lib/reading/draft.js";
import type { Input } from "../../src/lib/reading/formats/input.js";
import { readFiles } from "../../src/lib/reading/tables/read-files.js";
import { DataError } from "../../src/lib/study/errors.js";
import type { FileEntry } from "../../src/lib/study/files.js";
import type { StudyPlan } from "../load-study.js";
import type { LoadOptions, StudyContext } from "../study-context.js";
import { fileNameOfUrl, MANIFEST_NAME } from "../study-location.js";
import { inputOfFile, withDiskHost } from "./disk.js";

function isFolder(entry: FileEntry, folder: string): boolean {
  return (
    entry.path !== undefined && statSync(resolve(folder, entry.path), { throwIfNoEntry: false })?.isDirectory() === true
  );
}

async function openEntry(entry: FileEntry, folder: string, options: LoadOptions): Promise<Input> {
  if (entry.path !== undefined) return inputOfFile(resolve(folder, entry.path), entry.path);
  const { fetchUrl } = await import("../sources/fetch-sources.js");
  return inputOfFile(await fetchUrl(entry.url as string, entry.sha256, options), fileNameOfUrl(entry.url as string));
}

export async function loadFiles(
  draft: Draft,
  context: StudyContext,
  { files: entries, guess }: Pick<StudyPlan, "files" | "guess">,
  options: LoadOptions,
): Promise<void> {
  const runs = entries.filter((entry) => isFolder(entry, context.folder));
  for (const entry of runs) {
    const { path = "" } = entry;
    const folder = resolve(context.folder, path);
    await checkRunFolder(folder, path);
    const { loadEvalmoraalRun, EVALMORAAL_MANIFEST } = await import("../importers/evalmoraal-run.js");
    const { criteria, methods } = draft.manifest;
    draft.manifest = {
      ...draft.manifest,
      criteria: withDefaults(criteria, EVALMORAAL_MANIFEST.criteria),
      methods: withDefaults(methods, EVALMORAAL_MANIFEST.methods),
    };
    await loadEvalmoraalRun({ ...context, manifest: draft.manifest }, folder);
    draft.reading.sheets.push({
      file: path,
      format: "EvalMORAAL run",
      table: "ratings",
      columns: [],
      leftOut: [],
      entry,
    });
  }
  const files = entries
    .filter((entry) => !runs.includes(entry))
    .map((entry) => ({ entry, guess, open: () => openEntry(entry, context.folder, options) }));
  const { adapter, simulation, run } = draft.manifest;
  const alone = !adapter && !simulation && !run && runs.length === 0;
  if (files.length > 0) await withDiskHost(draft.db, (host) => readFiles(draft, host, files, alone));
}

export async function checkRunFolder(folder: string, name: string): Promise<void> {
  if (await (await import("../importers/evalmoraal-run.js")).isEvalmoraalRun(folder)) return;
  throw new DataError(
    `${name} is a folder, but holds neither a ${MANIFEST_NAME} nor an EvalMORAAL run. ` +
      'Name a ratings file in it, or start a study with "alignment-atlas init".',
  );
}

function withDefaults<T extends { id: string }>(own: T[], defaults: T[] = []): T[] {
  return [
    ...own.map((entry) => ({ ...defaults.find(({ id }) => id === entry.id), ...entry })),
    ...defaults.filter(({ id }) => !own.some((entry) => entry.id === id)),
  ];
}
