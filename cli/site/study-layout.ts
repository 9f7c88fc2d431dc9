import { join } from "node:path";
import { group } from "d3-array";
import { locateStudy, PAGES_FOLDER } from "../../loaders/study-location.js";
import { type PageInfo, type Route, routesOf } from "../../src/components/routes/routes.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { DataError } from "../../src/lib/study/errors.js";
import type { PageSource } from "./page-source.js";

type Listed = Pick<PageSource, "info" | "order">;

export interface StudyLayout {
  /** In the order of the menu. */
  pages: PageInfo[];
  routes: Route[];
}

/** The built-in pages with the authors', and the addresses that they have in this study. */
export function layOut(catalogue: Catalogue, own: Listed[], authored: Listed[], study: string): StudyLayout {
  const pages = [...own, ...authored].sort((a, b) => a.order - b.order).map(({ info }) => info);
  const routes = routesOf(catalogue, pages);
  // Some hosts and disks ignore letter case.
  for (const [file, same] of group(routes, (route) => route.file.toLowerCase())) {
    const clash = same.length > 1 && same.find(({ page }) => page.authored);
    if (!clash) continue;
    const path = join(locateStudy(study).path, PAGES_FOLDER, `${clash.page.name}.md`);
    throw new DataError(`${path}: the study already has a page ${file}.html. Give this one another name.`);
  }
  return { pages, routes };
}
