import { join } from "node:path";
import { Html, html } from "../../src/components/html.js";
import { writeTo } from "./build-cache.js";
import { type Site, type Stamp, stamp } from "./stamp.js";
import type { StudySummary } from "./study-summary.js";

export interface MissingStudy {
  title: string;
  reason: string;
}

const TAGLINE = "Where language models depart from human norms, and how far the models that judge this can be trusted.";

export function writePage(site: Site, folder: string, page: Omit<Stamp, "path">): Promise<void> {
  const path = `${page.template}.html`;
  return writeTo(join(folder, path), stamp(site, { ...page, path }));
}

/** The home page, search, and the page that opens a reader's own file. */
export async function writeSitePages(
  site: Site,
  folder: string,
  studies: StudySummary[],
  missing: MissingStudy[],
  paper: boolean,
): Promise<void> {
  const content = html`${studies.length === 1 && studies[0].title === site.title ? html`<h1 class="kicker">Results</h1>` : html`<h1>${TAGLINE.slice(0, -1)}</h1>`}
${studies.map(({ teaser, slug }) => new Html(teaser.replace('<figure id="', `<figure id="${slug}-`)))}
${missing.length > 0 && html`<section class="teaser" id="missing"><h2>Not in this build</h2><p>The sources of these studies could not be reached.</p><ul>${missing.map(({ title, reason }) => html`<li><b>${title}.</b> ${reason}</li>`)}</ul></section>`}
${paper && html`<section class="teaser"><h2><a href="paper.html">The EvalMORAAL paper's results</a></h2><p class="badge">Reported, not recomputed</p><p class="lead">The figures that the paper reports for 20 models, beside what public data shows.</p></section>`}`;
  await Promise.all([
    writePage(site, folder, {
      template: "index",
      title: site.title,
      description: studies.length === 1 ? studies[0].summary || TAGLINE : TAGLINE,
      content,
    }),
    writePage(site, folder, {
      template: "search",
      title: "Search",
      description: "Find an article, a country or a model.",
      content: html`<div id="results" data-index="search.json"></div>`,
    }),
    writePage(site, folder, {
      template: "open",
      title: "Open your data",
      description: "See these views for a ratings file of your own. Nothing is uploaded.",
    }),
    writeTo(join(folder, "search.json"), JSON.stringify(studies.flatMap(({ search }) => search))),
    // Without it, GitHub Pages drops folders whose names start with an underscore.
    writeTo(join(folder, ".nojekyll"), ""),
  ]);
}
