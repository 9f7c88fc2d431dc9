import { range, sort } from "d3-array";
import { Html, html } from "../../../src/components/html.js";
import type { SiteContents } from "../site-contents.js";
import type { StudySummary } from "../study-summary.js";
import { SUBJECT_LISTS } from "./browse-page.js";

export const TAGLINE = "Where do language models depart from human norms?";
const ABOUT =
  "Models' answers, held against those of experts and of people around the world, article by article. " +
  "It also shows how far a model can be trusted to do the judging.";
const TO_ADD = "To add them, build again with a network connection, or with --mirror and a copy of their sources.";
const PAPER_CARD = html`<li class="paper"><h3><a href="paper.html">The EvalMORAAL paper</a></h3>
<p class="about"><span class="badge">Reported, not recomputed</span> This site follows the paper's method. See what
it reports, and how far public data bears that out.</p>
<ol><li>Ask people in many countries.</li><li>Ask the models what those people would say.</li>
<li>Compare the two.</li><li>Let the models judge each other's reasoning.</li></ol></li>`;
const HIGHLIGHTS = 4;

export function homeHtml({ studies, missing, reported }: SiteContents, siteTitle?: string): Html {
  const alone = studies.length === 1 && studies[0].title === siteTitle;
  const real = studies.filter(({ badge }) => badge === undefined);
  // Pilots and simulations lead only where there is nothing else.
  const leading = real.length > 0 ? real : studies;
  const others = studies.filter((study) => !leading.includes(study));
  const findings = highlights(leading);
  const absent = html`<li id="missing"><b>Not in this build:</b> ${missing.join("; ")}.
Their sources could not be reached. ${TO_ADD}</li>`;
  const lines = [...others.map(lineHtml), ...(missing.length > 0 ? [absent] : [])];
  return html`<div class="hero"><h1>${alone ? siteTitle : TAGLINE}</h1>
${!alone && html`<p class="lead">${ABOUT}</p>`}${waysInHtml(studies, reported !== undefined)}</div>
${findings.length > 0 && html`<section><h2>Main findings</h2><ul class="highlights">${findings}</ul></section>`}
<section id="studies"><h2>${studies.length === 1 ? "The study" : "The studies"}</h2>
<ul class="study-cards">${leading.map(cardHtml)}${reported !== undefined && PAPER_CARD}</ul>
${lines.length > 0 && html`<ul class="lines">${lines}</ul>`}</section>`;
}

/** Each study's first finding, then each one's second, with the larger studies ahead. */
function highlights(studies: StudySummary[]): Html[] {
  const bySize = sort(studies, ({ items }) => -items);
  const chosen = range(HIGHLIGHTS)
    .flatMap((place) => bySize.flatMap(({ card }) => card.findings[place] ?? []))
    .slice(0, HIGHLIGHTS);
  return studies
    .flatMap(({ card }) => card.findings.filter((finding) => chosen.includes(finding)))
    .map((finding) => html`<li>${new Html(finding)}</li>`);
}

function waysInHtml(studies: StudySummary[], paper: boolean): Html {
  const ways = SUBJECT_LISTS.filter(({ key }) => studies.some(({ subjects }) => subjects[key].length > 0)).map(
    ({ key, anchor }) => html`<li><a href="browse.html#${anchor}">By ${key}</a></li>`,
  );
  const method = paper && html`<li><a href="paper.html">EvalMORAAL: the method and the paper</a></li>`;
  return html`<nav aria-label="Ways in"><ul class="chips">${ways}${method}</ul></nav>`;
}

function cardHtml({ slug, title, summary, badge, card }: StudySummary): Html {
  return html`<li data-study="${slug}"><h3><a href="${card.href}">${title}</a></h3>
<p class="about">${badge && html`<span class="badge">${badge}</span> `}${summary}</p>${new Html(card.chart)}</li>`;
}

function lineHtml({ slug, title, badge, card }: StudySummary): Html {
  return html`<li data-study="${slug}"><a href="${card.href}">${title}</a> <span class="badge">${badge}</span></li>`;
}
