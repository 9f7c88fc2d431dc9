import { join } from "node:path";
import type { Html } from "../../src/components/html.js";
import { writeTo } from "./build-cache.js";
import { browseHtml } from "./home/browse-page.js";
import { homeHtml, TAGLINE } from "./home/home-page.js";
import { notFoundPage } from "./not-found.js";
import { searchIndex } from "./search-index.js";
import type { SiteContents } from "./site-contents.js";
import type { Site, Stamp } from "./stamp.js";
import { stamp } from "./stamp.js";
import { fillBody } from "./template.js";

/** Writes one of the pages in `src/` that stand outside any study. */
export function writePage(
  site: Site,
  folder: string,
  name: string,
  { includes = {}, ...words }: Pick<Stamp, "title" | "description"> & { includes?: Record<string, Html> },
): Promise<void> {
  const [template, path] = [site.shell.site[name], `${name}.html`];
  return writeTo(join(folder, path), stamp(site, { ...words, template, path, body: fillBody(template, [], includes) }));
}

export async function writeSitePages(site: Site, folder: string, contents: SiteContents): Promise<void> {
  const { studies } = contents;
  await Promise.all([
    writePage(site, folder, "index", {
      title: site.title,
      description: (studies.length === 1 && studies[0].summary) || TAGLINE,
      includes: { studies: homeHtml(contents, site.title) },
    }),
    writePage(site, folder, "browse", {
      title: "Articles, countries and models",
      description: "Every article, country and model of this site's studies.",
      includes: { browse: browseHtml(studies) },
    }),
    writePage(site, folder, "search", {
      title: "Search",
      description: "Find a study, an article, a country, a model or a term.",
    }),
    writePage(site, folder, "open", {
      title: "Open your data",
      description: "See these views for a ratings file of your own. Nothing is uploaded.",
    }),
    writeTo(join(folder, "404.html"), notFoundPage(site).markup),
    writeTo(join(folder, "search.json"), searchIndex(contents)),
    // Without it, GitHub Pages drops folders whose names start with an underscore.
    writeTo(join(folder, ".nojekyll"), ""),
  ]);
}
