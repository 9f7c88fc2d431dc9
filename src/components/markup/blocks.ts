import type { Term } from "../../lib/text/glossary.js";
import { GLOSSARY } from "../../lib/text/glossary.js";
import type { Block, Control, Link } from "../blocks.js";
import { type Html, html } from "../html.js";
import { cardHtml, quoteHtml } from "./cards.js";
import { controlsHtml } from "./controls.js";
import { figureHtml, scopedHtml } from "./figure.js";
import { liveEstimatesHtml } from "./live-estimates.js";
import { proseHtml } from "./prose.js";
import type { Surface } from "./surface.js";
import { glossaryHtml, withTerms } from "./terms.js";

function linkHtml({ text, href }: Link): Html | string {
  return href ? html`<a href="${href}">${text}</a>` : text;
}

function onwardHtml(links: Link[] = []): Html | false {
  return links.length > 0 && html`<p class="onward">${links.map(linkHtml)}</p>`;
}

/** Empty where there are no blocks, which CSS relies on. */
export async function blocksHtml(blocks: Block[], surface: Surface): Promise<Html> {
  return html`${await Promise.all(blocks.map((block) => blockHtml(block, surface)))}`;
}

async function blockHtml(block: Block, surface: Surface): Promise<Html | false> {
  switch (block.type) {
    case "figure":
      return figureHtml(block, surface);
    case "headline":
      return headlineHtml(block);
    case "words":
      return html`${block.text}`;
    case "finding":
      return findingHtml(block, surface.base);
    case "paragraphs":
      return html`${block.paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}`;
    case "quote": {
      const { heading, text, link } = block;
      const quote = quoteHtml(text, heading, block.markdown ? await proseHtml(text) : undefined);
      return html`<section><h2>${heading}</h2>${quote}${onwardHtml(link && [link])}</section>`;
    }
    case "list":
      return html`<ul class="${block.style}">${block.entries.map((entry) => html`<li>${linkHtml(entry)}</li>`)}</ul>`;
    case "cards":
      return html`<section id="${block.id}" tabindex="-1"><h2>${block.heading}</h2>
${block.note && html`<p class="note">${block.note}</p>`}${await Promise.all(block.cards.map(cardHtml))}${onwardHtml(block.links)}</section>`;
    case "controls":
      return controlsHtml(block.controls);
    case "filters":
      return filtersHtml(block.controls);
    case "scope":
      return scopeHtml(block);
    case "glossary":
      return glossaryHtml(Object.keys(GLOSSARY) as Term[]);
    case "queue":
      return html`<section id="${block.task}" class="queue" aria-label="Items to rate">
<p class="without-script">Rating items needs JavaScript.</p></section>`;
    case "live-estimates":
      return liveEstimatesHtml(block);
  }
}

type BlockOf<Type> = Extract<Block, { type: Type }>;

const CHECKS = "How this was tested";

function headlineHtml({ title, scoped, lead, checks }: BlockOf<"headline">): Html {
  return html`<h1>${scopedHtml(title, scoped)}</h1>${lead && html`<p class="lead">${withTerms(lead)}</p>`}
${checks && html`<details class="checked"><summary>${CHECKS}</summary><p>${withTerms(checks)}</p></details>`}`;
}

/** It may stand inside a paragraph, so it is made of spans. */
export function findingHtml({ headline, scoped, detail, checks, evidence }: BlockOf<"finding">, base: string): Html {
  const stopped = scoped && { ...scoped, sentence: `${scoped.sentence}.` };
  const tested = checks && html` <span class="term" tabindex="0" data-tip="${checks}">${CHECKS}</span>`;
  const link = evidence && html` <a href="${base}${evidence}" aria-label="Evidence: ${headline}">Evidence</a>`;
  return html`<span class="finding"><b>${scopedHtml(`${headline}.`, stopped)}</b>
<span>${withTerms(detail)}${tested}${link}</span></span> `;
}

function scopeHtml({ chips, clear, missing, question, scale }: BlockOf<"scope">): Html {
  const chip = ({ text, href }: Link): Html =>
    html`<li><a href="${href}" aria-label="Remove the filter ${text}">${text}<span aria-hidden="true">×</span></a></li>`;
  const active = html`<ul class="chips active">${chips.map(chip)}<li><a class="clear" href="${clear}">Clear filters</a></li></ul>`;
  return html`<div class="in-scope">${chips.length > 0 && active}
${missing && html`<div class="notice way-on" role="status"><p>${missing.text}</p>${onwardHtml(missing.links)}</div>`}
<p class="asked">${question && html`<b>The question:</b> “${question}” `}${scale}</p></div>`;
}

function filtersHtml(controls: Control[]): Html {
  const bar = html`<div class="filters"><button type="button" class="unfold" aria-expanded="false">Filters</button>
${controlsHtml(controls, "Filters")}</div>
<noscript><p class="notice">The filters are off because they need JavaScript.
This page shows the study unfiltered, whatever its address says.</p></noscript>`;
  return html`${controls.length > 0 && bar}`;
}
