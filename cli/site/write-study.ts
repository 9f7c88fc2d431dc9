import { rename } from "node:fs/promises";
import { join } from "node:path";
import { fingerprint } from "../../loaders/package-root.js";
import { writeStudyData } from "../../loaders/parquet/write-study-data.js";
import { withStudyIn } from "../../loaders/parquet/write-tables.js";
import type { Secrets } from "../../loaders/privacy/secrets.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import { checkOutput } from "./check-output.js";
import { writeDownloads } from "./downloads/write-downloads.js";
import type { PageSource } from "./page-source.js";
import type { Site } from "./stamp.js";
import { layOut } from "./study-layout.js";
import { writePages } from "./study-pages.js";
import { type StudySummary, summarise } from "./study-summary.js";

export interface StudyJob {
  path: string;
  slug: string;
  code: string;
  site: Promise<Site>;
  authored: PageSource[];
  /** Once the study has been loaded. They are never stored. */
  secrets?: Secrets;
}

export interface WrittenStudy {
  summary: StudySummary;
  /** The folder of its tables, from its own. */
  data: string;
  keepsSecrets: boolean;
}

/** Loads a study, and writes its tables, its downloads and its built-in pages. */
export async function writeStudy(job: StudyJob, root: string, options: LoadOptions): Promise<WrittenStudy> {
  const { path, slug, code } = job;
  const folder = join(root, slug);
  const draft = join(folder, "data");
  const { catalogue, secrets } = await writeStudyData(path, draft, options);
  job.secrets = secrets;
  const data = `data-${await fingerprint([draft], code)}/`;
  await rename(draft, join(folder, data));

  const site = await job.site;
  const layout = layOut(catalogue, site.shell.study, job.authored, path);
  return withStudyIn(join(folder, data), catalogue, async (study) => {
    const downloads = await writeDownloads(study.store, join(folder, "download"), site.url && `${site.url}${slug}/`);
    const place = { site, slug, folder, data, includes: { downloads: downloads.page }, downloads: downloads.files };
    const shown = await writePages(study, site.shell.study, layout, { ...place, log: options.log });
    const summary = await summarise(study, slug, layout.routes, shown);
    await checkOutput(secrets, study.store.db, { slug, folder, summary });
    return { summary, data, keepsSecrets: !secrets.isEmpty };
  });
}
