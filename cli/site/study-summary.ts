import type { Figure, PageAnswer } from "../../src/components/blocks.js";
import { figuresIn, listOf } from "../../src/components/blocks.js";
import { Html, html, jsonScript } from "../../src/components/html.js";
import { blocksHtml } from "../../src/components/markup/blocks.js";
import type { Surface } from "../../src/components/markup/surface.js";
import { badgeOf, provenanceOf } from "../../src/components/provenance.js";
import type { Route } from "../../src/components/routes/routes.js";
import type { SearchEntry } from "../../src/components/search/finder.js";
import { isSurvey } from "../../src/lib/analysis/baseline.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { reportTable } from "../../src/lib/tables/report.js";
import type { FlatRow } from "../../src/lib/tables/rows.js";
import { buildSurface } from "./build-surface.js";
import { type ShownPage, searchEntries } from "./search-index.js";

const TEASER_FINDINGS = 3;

/** What the pages that span studies need of one, so that they can be built without loading it again. */
export interface StudySummary {
  slug: string;
  title: string;
  summary: string;
  simulated: boolean;
  badge?: string;
  /** Its part of the home page. */
  teaser: string;
  search: SearchEntry[];
  /** For a survey of real people: the models' rows of `raters`. */
  surveyRows: FlatRow[];
}

export async function summarise(
  study: StudyData,
  slug: string,
  routes: Route[],
  pages: ShownPage[],
): Promise<StudySummary> {
  const overview = pages.find(({ route }) => route.file === "index")?.answer as PageAnswer;
  const { catalogue } = study;
  const { title, summary, simulated } = catalogue;
  const rows = isSurvey(catalogue.criteria[0]) && !simulated ? await reportTable(study, "raters", {}) : [];
  const splits = catalogue.facets.filter(({ split }) => split);
  return {
    slug,
    title,
    summary,
    simulated,
    badge: badgeOf(catalogue),
    teaser: (await teaserHtml(catalogue, slug, overview)).markup,
    search: await searchEntries(study, slug, routes, pages),
    surveyRows: rows
      .filter(({ kind }) => kind === "model")
      .map((row) => ({ ...row, survey: splits.map(({ key }) => row[key]).join(", ") })),
  };
}

async function teaserHtml(catalogue: Catalogue, slug: string, overview: PageAnswer): Promise<Html> {
  const { title, summary, caveats } = catalogue;
  const { badge, credits } = provenanceOf(catalogue, "");
  const [surface, address] = [buildSurface(`${slug}/`), `${slug}/index.html`];
  const findings = overview.slots
    .flat()
    .filter(({ type }) => type === "finding")
    .slice(0, TEASER_FINDINGS);
  const figures = figuresIn(overview).slice(0, 1);
  // The id must be the page's only one, while the figure's links lead to its own page.
  const chart = new Html(
    (await figuresHtml(figures, address, surface)).markup.replace('<figure id="', `<figure id="${slug}-`),
  );
  const limits = html`<section><h2>Before you quote this</h2>${await blocksHtml(listOf(caveats), surface)}</section>`;
  return html`<section class="teaser" data-study="${slug}">
<h2><a href="${address}">${title}</a></h2>${badge && html`<p class="badge">${badge}</p>`}<p class="lead">${summary}</p>
<div class="findings">${await blocksHtml(findings, surface)}</div>
${chart}${caveats.length > 0 && limits}<p class="note credits">Data: ${credits}.</p>
<p class="onward"><a href="${address}" aria-label="Explore this study: ${title}">Explore this study</a></p></section>`;
}

/** Figures on a page outside their study, with the data that their buttons need. */
export async function figuresHtml(figures: Figure[], address: string, surface: Surface): Promise<Html> {
  return html`<div data-address="${address}">${jsonScript("application/json", figures)}${await blocksHtml(figures, surface)}</div>`;
}
