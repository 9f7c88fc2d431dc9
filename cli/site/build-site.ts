import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeVersion, fingerprint } from "../../loaders/package-root.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import { type Cached, cached, releaseCache } from "./build-cache.js";
import { type Build, buildStudy } from "./build-study.js";
import { findStudies } from "./find-studies.js";
import { buildShell } from "./framework/shell.js";
import { type SitePart, writeOutput } from "./output.js";
import { checkOutputFolder } from "./output-folder.js";
import { gatherStudies } from "./site-contents.js";
import { writeSitePages } from "./site-pages.js";
import type { StudySummary } from "./study-summary.js";

export interface BuildOptions extends LoadOptions {
  out: string;
  title?: string;
  url?: string;
}

export async function buildSite(named: string[], options: BuildOptions): Promise<void> {
  const [found, code] = await Promise.all([findStudies(named), codeVersion()]);
  checkOutputFolder(options.out, found);
  const title = options.title ?? (found.length === 1 ? found[0].title : "Alignment Atlas");
  const url = options.url?.replace(/\/*$/, "/");
  const shell = buildShell(code);
  const site = shell.then(({ value }) => ({ title, url, shell: value }));
  // Its failure is reported where it is awaited.
  site.catch(() => undefined);
  const build: Build = { code, site, settings: [code, title, url], options };
  const parts: SitePart[] = [];
  const contents = await gatherStudies(found, options.log, async (study) => {
    const { folders, summary } = await buildStudy(study, { ...build, options: { ...options, log: once(options.log) } });
    parts.push(...folders.map((folder) => ({ folder, at: "" })));
    return summary;
  });
  const { studies, reported } = contents;
  parts.push({ folder: (await shell).folder, at: "" });
  if (reported) parts.push({ folder: (await buildPaperPage(reported, studies, build)).folder, at: "" });
  const top = await mkdtemp(join(tmpdir(), "alignment-atlas-"));
  try {
    await writeSitePages(await site, top, contents);
    const { files, bytes } = await writeOutput([...parts, { folder: top, at: "" }], options.out);
    options.log(`Built ${studies.length} of ${found.length} studies: ${files} files, ${(bytes / 1e6).toFixed(1)} MB.`);
  } finally {
    await rm(top, { recursive: true, force: true });
    await releaseCache();
  }
}

async function buildPaperPage(file: string, studies: StudySummary[], { site, settings }: Build): Promise<Cached<null>> {
  const shown = studies.filter(({ surveyRows }) => surveyRows.length > 0);
  return cached("paper", await fingerprint([file], settings, shown), async (folder) =>
    (await import("./paper/page.js")).writePaperPage(await site, folder, file, shown),
  );
}

/** A study's sources are checked and then loaded, and each step would say the same of them. */
function once(log: LoadOptions["log"]): LoadOptions["log"] {
  const said = new Set<string>();
  return (message) => {
    if (!said.has(message)) log(message);
    said.add(message);
  };
}
