import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "../../loaders/manifest-file.js";
import { ROOT, realSources } from "../support/environment.js";
import { pageBlocks, routesIn } from "../support/pages.js";

const real = realSources();
export const LOAD = real ?? { offline: true, log() {} };

/** The bundled studies that can be loaded here, as `[name, path]`. */
export async function bundled() {
  const folders = readdirSync(join(ROOT, "data"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const studies = await Promise.all(
    folders.map(async ({ name }) => {
      const path = join(ROOT, "data", name);
      return real || (await readManifest(path)).sources.length === 0 ? [[name, path]] : [];
    }),
  );
  return studies.flat();
}

/** The figures of every page, taking the first article, country and model for all of them. */
export async function figuresOnPages(study, stateFor = () => ({})) {
  const routes = routesIn(study).filter((route, at, all) => all.findIndex(({ page }) => page === route.page) === at);
  const found = [];
  for (const route of routes) {
    const blocks = await pageBlocks(study, route.file, stateFor(route));
    for (const figure of blocks)
      if (figure.type === "figure") found.push({ figure, place: `${route.file}#${figure.id}` });
  }
  return found;
}
