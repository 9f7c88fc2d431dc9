import { join } from "node:path";
import { Html, html } from "../../src/components/html.js";
import { writeTo } from "./build-cache.js";
import { notFoundPage } from "./not-found.js";
import { searchIndex } from "./search-index.js";
import type { SiteContents } from "./site-contents.js";
import type { Site, Stamp } from "./stamp.js";
import { stamp } from "./stamp.js";
import { fillBody } from "./template.js";

const TAGLINE = "Where language models depart from human norms, and how far the models that judge this can be trusted";
const TO_ADD = "To add it, build again with a network connection, or with --mirror and a copy of its sources.";

export function studiesHtml({ studies, missing, reported }: SiteContents, siteTitle?: string): Html {
  const alone = studies.length === 1 && studies[0].title === siteTitle;
  const absent = html`<section class="teaser" id="missing"><h2>Not in this build</h2>
<p>The sources of these studies could not be reached.</p>
<ul>${missing.map((title) => html`<li><b>${title}.</b> ${TO_ADD}</li>`)}</ul></section>`;
  const paper = html`<section class="teaser"><h2><a href="paper.html">The EvalMORAAL paper's results</a></h2>
<p class="badge">Reported, not recomputed</p>
<p class="lead">The figures that the paper reports for 20 models, beside what public data shows.</p></section>`;
  return html`${alone ? html`<h1 class="kicker">Results</h1>` : html`<h1>${TAGLINE}</h1>`}
${studies.map(({ teaser }) => new Html(teaser))}${missing.length > 0 && absent}${reported !== undefined && paper}`;
}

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
      description: (studies.length === 1 && studies[0].summary) || `${TAGLINE}.`,
      includes: { studies: studiesHtml(contents, site.title) },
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
