import { existsSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { LoadOptions } from "../../loaders/study-context.js";
import { isUrl, MANIFEST_NAME, PAGES_FOLDER, studyId } from "../../loaders/study-location.js";
import { checkReadingOptions } from "../../src/lib/reading/bare-study.js";
import { DataError, messageOf, UsageError } from "../../src/lib/study/errors.js";
import { draftManifest } from "./draft-manifest.js";
import { EXAMPLE_PAGE, EXAMPLE_PAGE_PATH } from "./example-page.js";
import { pagesWorkflow, WORKFLOW_PATH } from "./pages-workflow.js";
import { copyIn, dataFilesIn, type Placement, placeFile } from "./place-files.js";

export interface InitOptions extends LoadOptions {
  /** Adds a GitHub Pages workflow. Text says where it installs the package from. */
  pages?: boolean | string;
}

/** Starts a study in `folder`, overwriting nothing. Returns lines that say what it did. */
export async function initStudy(folder: string, files: string[], options: InitOptions): Promise<string[]> {
  checkReadingOptions(options);
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new UsageError(`${folder} is a file. Name the study's folder first: alignment-atlas init my-study ${folder}`);
  }
  const [manifestPath, workflowPath] = [join(folder, MANIFEST_NAME), join(folder, WORKFLOW_PATH)];
  const onlyWorkflow = existsSync(manifestPath) && options.pages && files.length === 0;
  for (const path of [!onlyWorkflow && manifestPath, options.pages && workflowPath]) {
    if (path && existsSync(path))
      throw new DataError(`${path} already exists, and nothing was changed. Edit it, or choose another folder.`);
  }
  const lines = onlyWorkflow
    ? []
    : await writeStudy(folder, files.length > 0 ? files : await dataFilesIn(folder), options);
  if (!options.pages) return lines;
  await writeNew(workflowPath, pagesWorkflow(options.pages === true ? undefined : options.pages));
  return [
    ...lines,
    `Wrote ${workflowPath}.${options.pages === true ? " Set the repository variable ATLAS_PACKAGE to the git URL of Alignment Atlas." : ""}`,
    "A public repository shows the data files as they are, with people's names and what the site withholds.",
  ];
}

async function writeStudy(folder: string, files: string[], options: InitOptions): Promise<string[]> {
  const placements: Placement[] = [];
  const distinct = [...new Map(files.map((file) => [isUrl(file) ? file : resolve(file), file])).values()];
  for (const file of distinct.filter((file) => !isUrl(file))) placements.push(placeFile(folder, file, placements));
  const { text, lines, fault } = await draftManifest(studyId(folder), distinct, placements, options);

  await writeNew(join(folder, MANIFEST_NAME), text);
  // A study that already has pages needs no example.
  const example = existsSync(join(folder, PAGES_FOLDER)) ? undefined : join(folder, EXAMPLE_PAGE_PATH);
  if (example) await writeNew(example, EXAMPLE_PAGE);
  const copies = placements.filter(({ copied }) => copied);
  for (const placement of copies) await copyIn(folder, placement);
  const next =
    files.length === 0
      ? `List your files in it, then run: alignment-atlas check ${folder}`
      : `Check its scales and its raters' kinds, then run: alignment-atlas preview ${folder}`;
  return [
    ...lines,
    ...copies.map(({ from, path }) => `Copied ${from} to ${join(folder, path)}.`),
    `Wrote ${join(folder, MANIFEST_NAME)}.`,
    ...(example ? [`Wrote ${example}, an example of a page of your own. It is published until you delete it.`] : []),
    ...(fault
      ? ["The study does not load yet:", fault, `Correct that, then run: alignment-atlas check ${folder}`]
      : [next]),
  ];
}

async function writeNew(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
  } catch (error) {
    throw new DataError(`${path} cannot be written: ${messageOf(error)}.`);
  }
}
