import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { withStudyIn } from "../../loaders/parquet/write-tables.js";
import type { Secrets } from "../../loaders/privacy/secrets.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import type { SearchEntry } from "../../src/components/search/finder.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { attachmentFolders, buildAuthoredPages } from "./authored-pages.js";
import type { Cached } from "./build-cache.js";
import { checkOutput } from "./check-output.js";
import { type StudyCard, studyCard } from "./home/study-card.js";
import { authoredEntries } from "./search-index.js";
import { layOut } from "./study-layout.js";
import { writePages } from "./study-pages.js";
import type { StudyJob, WrittenStudy } from "./write-study.js";

/** Writes a study's authors' pages, with what they import, and gives their part of the home page and of search. */
export async function writeAuthored(
  job: StudyJob,
  written: Promise<Cached<WrittenStudy>>,
  root: string,
  options: LoadOptions,
): Promise<{ card: StudyCard; search: SearchEntry[] }> {
  const { path, slug } = job;
  // Framework works in a process of its own, so the secrets are read meanwhile.
  const work = [buildAuthoredPages(job, root), secretsOf(job, written, options)] as const;
  await Promise.allSettled(work);
  const [pages, secrets] = await Promise.all(work);
  const [{ folder: built, value }, site] = await Promise.all([written, job.site]);
  const tables = join(built, slug, value.data);
  const catalogue: Catalogue = JSON.parse(await readFile(join(tables, "catalogue.json"), "utf8"));
  const queries = pages.flatMap(({ template }) => template.queries);
  if (queries.length > 0) await (await import("./check-queries.js")).checkQueries(queries, catalogue, tables);

  const place = { site, slug, folder: join(root, slug), data: value.data, includes: {}, downloads: [] };
  return withStudyIn(tables, catalogue, async (study) => {
    const layout = layOut(catalogue, site.shell.study, pages, path);
    const shown = await writePages(study, pages, layout, { ...place, log: options.log });
    const summary = { card: await studyCard(catalogue, slug, shown), search: authoredEntries(catalogue, slug, shown) };
    for (const folder of [place.folder, ...attachmentFolders(root, slug)].filter(existsSync)) {
      if (secrets) await checkOutput(secrets, study.store.db, { slug, folder, summary });
    }
    return summary;
  });
}

/** Where only a page has changed, the study is loaded again for them. */
async function secretsOf(
  job: StudyJob,
  written: Promise<Cached<WrittenStudy>>,
  options: LoadOptions,
): Promise<Secrets | undefined> {
  if (!(await written).value.keepsSecrets) return undefined;
  if (job.secrets) return job.secrets;
  const [{ loadStudy }, { prepareForPublishing }] = await Promise.all([
    import("../../loaders/load-study.js"),
    import("../../loaders/privacy/publish.js"),
  ]);
  const loaded = await loadStudy(job.path, { ...options, log: () => undefined });
  try {
    return (await prepareForPublishing(loaded)).secrets;
  } finally {
    loaded.db.close();
  }
}
