/** What the data loaders in `src/data` give Framework's preview, from the code that a build uses. */

import { readFileSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { filesUnder } from "../../loaders/package-root.js";
import { LOADER_OPTIONS, storedStudy } from "../../loaders/parquet/data-loader.js";
import { withStudyIn } from "../../loaders/parquet/write-tables.js";
import type { Html } from "../../src/components/html.js";
import { routesOf } from "../../src/components/routes/routes.js";
import { answer } from "../../src/components/slots/answer.js";
import { slotOf } from "../../src/components/slots/slot.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import { writeDownloads } from "./downloads/write-downloads.js";
import { findStudies } from "./find-studies.js";
import { studyPageSources } from "./page-source.js";
import { isSearched, type ShownPage } from "./search-index.js";
import type { SiteContents } from "./site-contents.js";
import { gatherStudies } from "./site-contents.js";
import { summarise } from "./study-summary.js";
import { slotsIn } from "./template.js";

async function withStoredStudy<T>(name: string, use: (study: StudyData) => T | Promise<T>): Promise<T> {
  const folder = await storedStudy(name);
  return withStudyIn(folder, JSON.parse(await readFile(join(folder, "catalogue.json"), "utf8")), use);
}

export async function downloadsOf(name: string): Promise<{ page: Html; files: Record<string, Uint8Array> }> {
  const folder = await mkdtemp(join(tmpdir(), "alignment-atlas-"));
  try {
    const { page } = await withStoredStudy(name, ({ store }) => writeDownloads(store, folder));
    const files = filesUnder(folder).map((file) => [relative(folder, file).replaceAll("\\", "/"), readFileSync(file)]);
    return { page, files: Object.fromEntries(files) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function siteContents(): Promise<SiteContents> {
  const pages = studyPageSources();
  return gatherStudies(await findStudies([]), LOADER_OPTIONS.log, ({ path, slug }) =>
    withStoredStudy(basename(path), async (study) => {
      const routes = routesOf(
        study.catalogue,
        pages.map(({ info }) => info),
      );
      const shown: ShownPage[] = [];
      for (const route of routes.filter(isSearched)) {
        const source = pages.find(({ info }) => info === route.page)?.markdown ?? "";
        const request = { file: route.file, slots: slotsIn(source).map(slotOf), state: {} };
        shown.push({ route, source, answer: await answer(study, routes, request) });
      }
      return summarise(study, slug, routes, shown);
    }),
  );
}
