import { readdirSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { fingerprint, PACKAGE_ROOT } from "../../../loaders/package-root.js";
import type { PageConfig, PageTemplates } from "../../../src/components/client/page-config.js";
import type { Cached } from "../build-cache.js";
import { cached, writeTo } from "../build-cache.js";
import type { PageSource } from "../page-source.js";
import type { Template } from "../template.js";

const ASSETS = "_atlas";
/** Stands for every study's folder. */
const STUDY = "study";

/** A page of a study, as its Markdown declares it and as Framework built it. */
export interface BuiltPage extends Omit<PageSource, "markdown"> {
  template: Template;
}

/** All of the site that does not depend on any study. */
export interface Shell {
  /** The pages outside any study, by name. */
  site: Record<string, Template>;
  study: BuiltPage[];
  assets: PageConfig["assets"];
}

export function buildShell(code: string): Promise<Cached<Shell>> {
  return cached("shell", code, async (folder) => {
    const [{ buildFramework }, { bundleWorkers, writeEngine }, { studyPageSources }, { templateOf }] =
      await Promise.all([
        import("./framework.js"),
        import("./bundle.js"),
        import("../page-source.js"),
        import("../template.js"),
      ]);
    const sources = studyPageSources();
    const names = readdirSync(join(PACKAGE_ROOT, "src")).filter((name) => name.endsWith(".md"));
    const [built, scripts, engine] = await Promise.all([
      buildFramework(code, folder, async (root) => {
        for (const name of names) await cp(join(PACKAGE_ROOT, "src", name), join(root, name));
        for (const { info, markdown } of sources) await writeTo(join(root, STUDY, `${info.name}.md`), markdown);
      }),
      bundleWorkers(join(folder, ASSETS)),
      writeEngine(join(folder, ASSETS)),
    ]);
    const study = sources.map(({ markdown: _, ...page }) => ({
      ...page,
      template: templateOf(built[`${STUDY}/${page.info.name}`], "src/[study]"),
    }));
    const site = names.map((name) => basename(name, ".md")).map((name) => [name, templateOf(built[name], "src")]);
    const templates = JSON.stringify(
      openTemplates(study.map(({ info, template }) => ({ ...info, body: template.body }))),
    );
    const file = `pages-${await fingerprint([], templates)}.json`;
    await writeTo(join(folder, ASSETS, file), templates);
    return { site: Object.fromEntries(site), study, assets: assetsIn(ASSETS, { ...scripts, engine, templates: file }) };
  });
}

export function assetsIn(
  folder: string,
  { workers, early, engine, templates }: PageConfig["assets"],
): PageConfig["assets"] {
  const placed = (file: string): string => `${folder}/${file}`;
  return {
    workers: Object.fromEntries(Object.entries(workers).map(([name, file]) => [name, placed(file)])),
    early: early.map(placed),
    engine: placed(engine),
    templates: placed(templates),
  };
}

/** For a study that is opened in the browser: the pages that need nothing from a build, without links to their headings. */
export function openTemplates(pages: PageTemplates): PageTemplates {
  return pages
    .filter(({ body }) => !body.includes("<atlas-include"))
    .map(({ body, ...info }) => ({
      ...info,
      body: body
        .replace(/<\/?main\b[^>]*>/g, "")
        .replace(/<a class="observablehq-header-anchor"[^>]*>(.*?)<\/a>/g, "$1"),
    }));
}
