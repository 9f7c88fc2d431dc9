import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { locateStudy, PAGES_FOLDER } from "../../loaders/study-location.js";
import { DataError } from "../../src/lib/study/errors.js";
import { cached, writeTo } from "./build-cache.js";
import { linesBefore } from "./framework/cell-mistakes.js";
import { buildFramework, FrameworkError } from "./framework/framework.js";
import { bundleLibraries } from "./framework/libraries.js";
import type { BuiltPage } from "./framework/shell.js";
import type { PageSource } from "./page-source.js";
import { templateOf } from "./template.js";
import type { StudyJob } from "./write-study.js";

/** Where Framework sees the pages. Under its own name, a study could be taken for `components` or `styles`. */
function folderOf(slug: string): string {
  return `pages-${slug}`;
}

/** Where the files and modules that the pages use lie in the site. */
export function attachmentFolders(site: string, slug: string): string[] {
  return ["_file", "_import"].map((kind) => join(site, kind, folderOf(slug)));
}

/** Builds the Markdown in a study's `pages/`, and writes what it needs into the site. Nothing else of the study is in its reach. */
export async function buildAuthoredPages({ path, slug, code, authored }: StudyJob, site: string): Promise<BuiltPage[]> {
  const folder = join(locateStudy(path).path, PAGES_FOLDER);
  const addPages = async (root: string): Promise<void> => {
    const own = join(root, folderOf(slug));
    await cp(folder, own, { recursive: true, filter: (file) => !/\.md(\.\w+)?$/i.test(file) });
    for (const { info, markdown } of authored) await writeTo(join(own, `${info.name}.md`), markdown);
    const libraries = await cached("libraries", code, (to) => bundleLibraries(to).then(() => null));
    await cp(libraries.folder, root, { recursive: true });
  };
  const built = await buildFramework(code, site, addPages).catch((error) => {
    throw error instanceof FrameworkError ? explained(error, authored, folder) : error;
  });
  return authored.map(({ markdown: _, ...page }) => ({
    ...page,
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
