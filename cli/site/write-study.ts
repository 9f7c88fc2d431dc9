import { rename } from "node:fs/promises";
import { join } from "node:path";
import { fingerprint } from "../../loaders/package-root.js";
import { writeStudyData } from "../../loaders/parquet/write-study-data.js";
import { withStudyIn } from "../../loaders/parquet/write-tables.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import { routesOf } from "../../src/components/routes/routes.js";
import { attachmentFolders, buildAuthoredPages, checkAddresses, withAuthored } from "./authored-pages.js";
import { checkOutput } from "./check-output.js";
import { writeDownloads } from "./downloads/write-downloads.js";
import type { Site } from "./stamp.js";
import { writePages } from "./study-pages.js";
import type { StudySummary } from "./study-summary.js";
import { summarise } from "./study-summary.js";

export interface StudyJob {
  path: string;
  slug: string;
  code: string;
  site: Promise<Site>;
}

/** Loads a study and writes its part of the site: its own folder, and whatever its authors' pages need. */
export async function writeStudy(
  { path, slug, code, site }: StudyJob,
  root: string,
  options: LoadOptions,
): Promise<StudySummary> {
  const folder = join(root, slug);
  const draft = join(folder, "data");
  // Neither is left running if the other fails. The loaded study is closed before any page is drawn.
  const work = [writeStudyData(path, draft, options), buildAuthoredPages(path, slug, root)] as const;
  await Promise.allSettled(work);
  const [{ catalogue, secrets }, authored] = await Promise.all(work);
  const data = `data-${await fingerprint([draft], code, authored)}/`;
  await rename(draft, join(folder, data));

  const queries = authored.flatMap(({ template }) => template.queries);
  if (queries.length > 0)
    await (await import("./check-queries.js")).checkQueries(queries, catalogue, join(folder, data));
  const place = { site: await site, slug, folder, data, log: options.log };
  const pages = withAuthored(place.site.shell.study, authored);
  const routes = routesOf(
    catalogue,
    pages.map(({ info }) => info),
  );
  checkAddresses(routes, authored, path);

  return withStudyIn(join(folder, data), catalogue, async (study) => {
    const { url } = place.site;
    const { page, files } = await writeDownloads(study.store, join(folder, "download"), url && `${url}${slug}/`);
    const includes = { downloads: page };
    const shown = await writePages(study, pages, routes, { ...place, includes, downloads: files });
    const summary = await summarise(study, slug, routes, shown);
    for (const each of [folder, ...attachmentFolders(root, slug)]) {
      await checkOutput(secrets, study.store.db, { slug, folder: each, summary });
    }
    return summary;
  });
}
