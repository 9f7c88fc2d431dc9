import { answerPath } from "../../src/components/client/page-config.js";
import type { SearchEntry } from "../../src/components/client/search-page.js";
import { blocksHtml } from "../../src/components/content.js";
import { html } from "../../src/components/html.js";
import { isSurvey } from "../../src/lib/analysis/baseline.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import type { FlatRow } from "../../src/lib/tables/rows.js";
import { reportTable } from "../../src/lib/tables/tables.js";
import { capital, shorten } from "../../src/lib/text/format.js";
import type { Page } from "../../src/page/page.js";
import { routesOf } from "../../src/page/routes.js";
import { buildSurface } from "./build-surface.js";
import type { StudyPlace } from "./study-pages.js";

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

export async function summarise(study: StudyData, overview: Page, { slug, data }: StudyPlace): Promise<StudySummary> {
  const { catalogue, store } = study;
  const { title, summary, simulated, terms } = catalogue;
  const { badge } = overview.provenance;
  const blocks = overview.blocks.flatMap((block): Page["blocks"] =>
    block.type === "findings"
      ? [{ ...block, findings: block.findings.slice(0, TEASER_FINDINGS) }]
      : block.type === "figure" || (block.type === "list" && !block.style)
        ? [block]
        : [],
  );
  const teaser = html`<section class="teaser" data-answer="${slug}/${data}${answerPath("index", 0)}" data-address="${slug}/index.html">
<h2><a href="${slug}/index.html">${title}</a></h2>${badge && html`<p class="badge">${badge}</p>`}<p class="lead">${summary}</p>
${await blocksHtml(blocks, overview.provenance, buildSurface(`${slug}/`))}
<p class="onward"><a href="${slug}/index.html" aria-label="Explore this study: ${title}">Explore this study</a></p></section>`;
  const texts = await store.db.query<{ id: string; text: string | null }>(
    `SELECT id, text FROM ${await store.open("articles", 0)}`,
  );
  const textOf = new Map(texts.map(({ id, text }) => [id, shorten(text ?? "", 1500)]));
  const search = routesOf(catalogue)
    .filter(({ view }) => view !== "item")
    .map(({ view, name, file, subject }) => ({
      title: view === "index" ? title : name,
      kind:
        view === "index"
          ? "Study"
          : subject === undefined
            ? "Page"
            : capital(view === "article" ? terms.article : view),
      study: badge ? `${title} (${badge.toLowerCase()})` : title,
      href: `${slug}/${file}.html`,
      text: view === "index" ? summary : `${subject ?? ""} ${view === "article" ? textOf.get(subject ?? "") : ""}`,
    }));
  const rows = isSurvey(catalogue.criteria[0]) && !simulated ? await reportTable(study, "raters", {}) : [];
  const splits = catalogue.facets.filter(({ split }) => split);
  const surveyRows = rows
    .filter(({ kind }) => kind === "model")
    .map((row) => ({ ...row, survey: splits.map(({ key }) => row[key]).join(", ") }));
  return { slug, title, summary, simulated, badge, teaser: teaser.markup, search, surveyRows };
}
