import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { group } from "d3-array";
import { locateStudy, PAGES_FOLDER } from "../../loaders/study-location.js";
import type { Route } from "../../src/components/routes/routes.js";
import { DataError } from "../../src/lib/study/errors.js";
import { writeTo } from "./build-cache.js";
import { linesBefore } from "./framework/cell-mistakes.js";
import { bundleLibraries } from "./framework/libraries.js";
import type { BuiltPage } from "./framework/shell.js";
import type { PageSource } from "./page-source.js";
import { pageSources } from "./page-source.js";
import { templateOf } from "./template.js";

const DEFAULTS = { section: "From the authors", order: 190 };

/** Where Framework sees the pages. Under its own name, a study could be taken for `components` or `styles`. */
function folderOf(slug: string): string {
  return `pages-${slug}`;
}

/** Where the files and modules that the pages use lie in the site. */
export function attachmentFolders(site: string, slug: string): string[] {
  return ["_file", "_import"].map((kind) => join(site, kind, folderOf(slug))).filter(existsSync);
}

/** Builds the Markdown in a study's `pages/`, and writes what it needs into the site. Nothing else of the study is in its reach. */
export async function buildAuthoredPages(study: string, slug: string, site: string): Promise<BuiltPage[]> {
  const { kind, path } = locateStudy(study);
  const folder = join(path, PAGES_FOLDER);
  const sources = kind === "manifest" && existsSync(folder) ? pageSources(folder, DEFAULTS) : [];
  if (sources.length === 0) return [];
  const { buildFramework, FrameworkError } = await import("./framework/framework.js");
  const addPages = async (root: string): Promise<void> => {
    const own = join(root, folderOf(slug));
    await cp(folder, own, { recursive: true, filter: (file) => !/\.md(\.\w+)?$/i.test(file) });
    for (const { info, markdown } of sources) await writeTo(join(own, `${info.name}.md`), markdown);
    await bundleLibraries(root);
  };
  const built = await buildFramework(site, addPages).catch((error) => {
    throw error instanceof FrameworkError ? explained(error, sources, folder) : error;
  });
  return sources.map(({ markdown: _, ...page }) => ({
    ...page,
    info: { ...page.info, authored: true },
    template: templateOf(built[`${folderOf(slug)}/${page.info.name}`], folder),
  }));
}

/** Framework names what it could not find, such as an image, but not where the page asks for it. */
function explained({ message }: Error, sources: PageSource[], folder: string): DataError {
  const name = basename(/(?:not found|unable to fetch): (\S+)/i.exec(message)?.[1] ?? "");
  const page = sources.find(({ markdown }) => name !== "" && markdown.includes(name));
  if (!page)
    return new DataError(
      `The pages in ${folder} could not be built.\n${message.trim().split("\n").slice(-12).join("\n")}`,
    );
  const line = linesBefore(page.markdown, page.markdown.indexOf(name)) + 1;
  return new DataError(`${folder}/${page.info.name}.md:${line}: There is no file ${name} in ${folder}.`);
}

/** The study's own pages with its authors', in the order of the menu. */
export function withAuthored(own: BuiltPage[], authored: BuiltPage[]): BuiltPage[] {
  return [...own, ...authored].sort((a, b) => a.order - b.order);
}

export function checkAddresses(routes: Route[], authored: BuiltPage[], study: string): void {
  // Some hosts and disks ignore letter case.
  for (const [file, same] of group(routes, (route) => route.file.toLowerCase())) {
    const own = same.length > 1 && authored.find(({ info }) => same.some(({ page }) => page === info));
    if (!own) continue;
    const path = join(locateStudy(study).path, PAGES_FOLDER, `${own.info.name}.md`);
    throw new DataError(`${path}: the study already has a page ${file}.html. Give this one another name.`);
  }
}
