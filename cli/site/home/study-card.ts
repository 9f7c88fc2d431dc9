import type { Figure } from "../../../src/components/blocks.js";
import { figuresIn } from "../../../src/components/blocks.js";
import { SMALL } from "../../../src/components/charts/canvas.js";
import type { BarsSpec, DotsSpec } from "../../../src/components/charts/chart-spec.js";
import { drawChart, legendOf } from "../../../src/components/charts/draw.js";
import { Html, html } from "../../../src/components/html.js";
import { findingHtml } from "../../../src/components/markup/blocks.js";
import { legendHtml, serialise } from "../../../src/components/markup/chart.js";
import { sourceLine } from "../../../src/components/markup/figure.js";
import { badgeOf } from "../../../src/components/provenance.js";
import type { Catalogue } from "../../../src/lib/study/catalogue.js";
import { buildSurface } from "../build-surface.js";
import type { ShownPage } from "../search-index.js";

const MOST_ROWS = 10;

/** A study's part of the home page. */
export interface StudyCard {
  /** The page that the study opens on, from the site's root. */
  href: string;
  /** The markup of its findings, the foremost first, and of its small chart. */
  findings: string[];
  chart: string;
}

/** The first of these pages that states a finding speaks for the study. */
export async function studyCard(catalogue: Catalogue, slug: string, pages: ShownPage[]): Promise<StudyCard> {
  const findingsOn = ({ answer }: ShownPage) => answer.slots.flat().filter((block) => block.type === "finding");
  const lead = pages.find((page) => findingsOn(page).length > 0);
  if (!lead) return { href: `${slug}/index.html`, findings: [], chart: await chartOf(pages) };
  const badge = badgeOf(catalogue);
  const kicker = html`<p class="kicker">${catalogue.title}${badge && html` <span class="badge">${badge}</span>`}</p>`;
  const findings = findingsOn(lead).map((finding) => {
    const short = { ...finding, checks: undefined, evidence: finding.evidence ?? `${lead.route.file}.html` };
    return html`${kicker}${findingHtml(short, `${slug}/`)}`.markup;
  });
  return { href: `${slug}/${lead.route.file}.html`, findings, chart: await chartOf([lead, ...pages]) };
}

async function chartOf(pages: ShownPage[]): Promise<string> {
  for (const figure of pages.flatMap(({ answer }) => figuresIn(answer))) {
    const { chart } = figure;
    if (chart?.type === "dots" || chart?.type === "bars") return (await smallChartHtml(figure, chart)).markup;
  }
  return "";
}

async function smallChartHtml({ title, subtitle, provenance }: Figure, whole: DotsSpec | BarsSpec): Promise<Html> {
  const spec = { ...whole, rows: whole.rows.slice(0, MOST_ROWS) } as DotsSpec | BarsSpec;
  const svg = await drawChart(spec, { document: buildSurface().document, width: SMALL });
  // The card is one link, so its marks answer nothing.
  for (const tip of svg.querySelectorAll("title, .hit")) tip.remove();
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", title);
  const cut = whole.rows.length > MOST_ROWS && `The first ${MOST_ROWS} of ${whole.rows.length} rows. `;
  return html`<figure><figcaption>${title}</figcaption>${legendHtml(legendOf(spec))}${new Html(serialise(svg))}
<p class="note">${subtitle} ${cut}${sourceLine(provenance)}</p></figure>`;
}
