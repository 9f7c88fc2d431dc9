import { existsSync } from "node:fs";
import { type LoadOptions, readingKey } from "../../loaders/study-context.js";
import { pagesInputs } from "../../loaders/study-inputs.js";
import type { FoundStudy } from "./find-studies.js";
import { type PageSource, pageSources } from "./page-source.js";
import type { Site } from "./stamp.js";
import { cachedStudy, forgetPages } from "./study-cache.js";
import type { StudySummary } from "./study-summary.js";
import type { StudyJob } from "./write-study.js";

const AUTHORS_DEFAULTS = { section: "From the authors", order: 190 };

export interface Build {
  code: string;
  site: Promise<Site>;
  /** What every page depends on. */
  settings: unknown[];
  options: LoadOptions;
}

/** A study's folders in the site: one of its data and built-in pages, and one of its authors' pages. Each is reused while it holds. */
export async function buildStudy(
  { path, slug, manifest }: FoundStudy,
  { code, site, settings, options }: Build,
): Promise<{ folders: string[]; summary: StudySummary }> {
  // Sources are checked on every build, and one that has become reachable makes a new version.
  const sourcePath = manifest?.sources.length
    ? await (await import("../../loaders/sources/fetch-sources.js")).fetchSources(manifest, options)
    : undefined;
  const reached = manifest?.sources.map(({ id, files }) => Object.keys(files).every((file) => sourcePath?.(id, file)));
  const job: StudyJob = { path, slug, code, site, authored: authoredSources(path) };
  const menu = job.authored.map(({ info, order }) => [info, order]);
  const version = { path, slug, code, settings: [settings, reached, readingKey(options), menu], log: options.log };

  const own = cachedStudy(version, async (folder, log) =>
    (await import("./write-study.js")).writeStudy(job, folder, { ...options, log }),
  );
  const theirs =
    job.authored.length === 0
      ? forgetPages(path)
      : cachedStudy({ ...version, part: "pages" }, async (folder, log) =>
          (await import("./write-authored.js")).writeAuthored(job, own, folder, { ...options, log }),
        );
  // Neither is left running if the other fails.
  await Promise.allSettled([own, theirs]);
  const [study, pages] = await Promise.all([own, theirs]);
  const { summary } = study.value;
  if (!pages) return { folders: [study.folder], summary };
  const { card, search } = pages.value;
  return {
    folders: [study.folder, pages.folder],
    summary: {
      ...summary,
      card: card.findings.length > 0 ? { ...card, chart: card.chart || summary.card.chart } : summary.card,
      search: [...summary.search, ...search],
    },
  };
}

function authoredSources(study: string): PageSource[] {
  return pagesInputs(study)
    .filter(existsSync)
    .flatMap((folder) => pageSources(folder, AUTHORS_DEFAULTS))
    .map((page) => ({ ...page, info: { ...page.info, authored: true } }));
}
