import { rename } from "node:fs/promises";
import { join } from "node:path";
import { openDatabase } from "../../loaders/database/node-database.js";
import { loadStudy } from "../../loaders/load-study.js";
import { diskStore, writeTables } from "../../loaders/parquet/write-tables.js";
import { prepareForPublishing } from "../../loaders/privacy/publish.js";
import type { Secrets } from "../../loaders/privacy/secrets.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { indexStudy } from "../../src/lib/store/index-study.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { describeRun } from "../../src/lib/study/run.js";
import { writeTo } from "./build-cache.js";
import { checkOutput } from "./check-output.js";
import { writeDownloads } from "./downloads/write-downloads.js";
import { writeNotebookPage } from "./notebook-page.js";
import { fingerprint } from "./package-root.js";
import type { Site } from "./stamp.js";
import { writeViews } from "./study-pages.js";
import { type StudySummary, summarise } from "./study-summary.js";

export interface StudyJob {
  path: string;
  slug: string;
  code: string;
  site: Promise<Site>;
}

/** Loads a study and writes its folder of the site. */
export async function writeStudy(
  { path, slug, code, site }: StudyJob,
  folder: string,
  options: LoadOptions,
): Promise<StudySummary> {
  const draft = join(folder, "data");
  const { catalogue, secrets } = await writeData(path, draft, options);
  const data = `data-${await fingerprint([draft], code)}/`;
  await rename(draft, join(folder, data));
  const db = await openDatabase();
  try {
    const study = new StudyData(diskStore(db, catalogue, join(folder, data)));
    const place = { site: await site, slug, folder, data };
    await writeNotebookPage(catalogue, place);
    await writeDownloads(study.store, place);
    const summary = await summarise(study, await writeViews(study, place), place);
    await checkOutput(secrets, db, { slug, folder, summary });
    return summary;
  } finally {
    db.close();
  }
}

/** The loaded study is closed before any page is drawn, so that the two never hold memory at once. */
async function writeData(
  path: string,
  folder: string,
  options: LoadOptions,
): Promise<{ catalogue: Catalogue; secrets: Secrets }> {
  const loaded = await loadStudy(path, options);
  try {
    const { lines, secrets } = await prepareForPublishing(loaded);
    for (const line of lines) options.log(line);
    const catalogue = await indexStudy(loaded, { publish: true });
    if (loaded.manifest.run) catalogue.protocol = describeRun(loaded.manifest.run, loaded.runRecord);
    await writeTables(loaded.db, catalogue, folder);
    await writeTo(join(folder, "catalogue.json"), JSON.stringify(catalogue));
    return { catalogue, secrets };
  } finally {
    loaded.db.close();
  }
}
