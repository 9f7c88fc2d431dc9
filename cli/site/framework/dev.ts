import { rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { context } from "esbuild";
import { FRAMEWORK_CACHE, resolveModule } from "../../../loaders/package-root.js";
import type { PageConfig, PageTemplates } from "../../../src/components/client/page-config.js";
import { headScripts } from "../head-scripts.js";
import { studyPageSources } from "../page-source.js";
import { workerBundles, writeEngine } from "./bundle.js";
import { bundleLibraries, nameLibraries } from "./libraries.js";
import { atlasMarkdown } from "./markdown.js";
import { assetsIn, openTemplates } from "./shell.js";

const ROOT = "src";
const CACHE = join(ROOT, FRAMEWORK_CACHE, "cache");
/** The preview serves this folder of its cache as it is. */
const ASSETS = "_node/atlas";
const LOADERS = "/_file/data/";

/** Readies the source root for `observable preview`, with no network. Returns what the config needs. */
export async function prepareDev(): Promise<{ title: string; head(page: { path: string }): string }> {
  if (process.argv.includes("build")) {
    throw new Error("Use `npm run build`. It runs `observable build`, and then draws every study's pages.");
  }
  process.env.OBSERVABLE_TELEMETRY_DISABLE = "1";
  // Framework would reuse a loader's output for as long as the loader's own file is unchanged.
  await rm(join(CACHE, "data"), { recursive: true, force: true });
  await nameLibraries(ROOT);
  const folder = resolve(CACHE, ASSETS);
  const bundlers = await Promise.all(workerBundles(folder).map((options) => context({ ...options, minify: false })));
  const rebuilt = bundlers.map((bundler) => bundler.rebuild());
  const [engine] = await Promise.all([writeEngine(folder), ...rebuilt, bundleLibraries(resolve(ROOT))]);
  for (const bundler of bundlers) await bundler.watch();
  const workers = Object.fromEntries(
    ["study-worker", "files-worker", "notebook-worker", "holder-worker", "sandbox"].map((name) => [name, `${name}.js`]),
  );
  const assets = {
    ...assetsIn(ASSETS, { workers, early: [], engine, templates: "" }),
    templates: `${LOADERS.slice(1)}pages.json`,
  };
  return {
    title: "Alignment Atlas",
    head({ path }) {
      const [, study, file] = path.split("/");
      const config: PageConfig = { root: "/", assets, loaders: LOADERS };
      if (file !== undefined) {
        const pages = studyPageSources().map(({ info }) => info);
        config.study = { data: `${LOADERS}${study}/`, file, pages, facets: [], slots: 0 };
      }
      return headScripts(config).markup;
    },
  };
}

/** The study's pages as the preview renders them, for "Open your data". */
export async function devTemplates(): Promise<PageTemplates> {
  const folder = dirname(resolveModule("@observablehq/framework/package.json"));
  const { createMarkdownIt, parseMarkdown } = await import(pathToFileURL(join(folder, "dist/markdown.js")).href);
  const md = createMarkdownIt({ markdownIt: atlasMarkdown });
  return openTemplates(
    studyPageSources().map(({ info, markdown }) => ({
      ...info,
      body: parseMarkdown(markdown, { md, path: `/study/${info.name}` }).body,
    })),
  );
}
