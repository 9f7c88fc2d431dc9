import type { Term } from "../../lib/text/glossary.js";
import { GLOSSARY } from "../../lib/text/glossary.js";
import type { Block, Control, Link } from "../blocks.js";
import { type Html, html } from "../html.js";
import { cardHtml, quoteHtml } from "./cards.js";
import { controlsHtml } from "./controls.js";
import { figureHtml, glossaryHtml, scopedHtml } from "./figure.js";
import type { Surface } from "./surface.js";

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

function blockHtml(block: Block, surface: Surface): Html | false | Promise<Html> {
  switch (block.type) {
    case "figure":
      return figureHtml(block, surface);
    case "headline":
      return html`<h1>${scopedHtml(block.title, block.scoped)}</h1>${block.lead && html`<p class="lead">${block.lead}</p>`}`;
    case "words":
      return html`${block.text}`;
    case "finding": {
      const { headline, detail, evidence } = block;
      const link =
        evidence && html` <a href="${surface.base}${evidence}" aria-label="Evidence: ${headline}">Evidence</a>`;
      return html`<span class="finding"><b>${scopedHtml(headline, block.scoped)}.</b> <span>${detail}${link}</span></span> `;
    }
    case "paragraphs":
      return html`${block.paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}`;
    case "quote": {
      const { heading, text, link } = block;
      return html`<section><h2>${heading}</h2>${quoteHtml(text, heading)}${onwardHtml(link && [link])}</section>`;
    }
    case "list":
      return html`<ul class="${block.style}">${block.entries.map((entry) => html`<li>${linkHtml(entry)}</li>`)}</ul>`;
    case "cards":
      return html`<section id="${block.id}" tabindex="-1"><h2>${block.heading}</h2>
${block.note && html`<p class="note">${block.note}</p>`}${block.cards.map(cardHtml)}${onwardHtml(block.links)}</section>`;
    case "controls":
      return controlsHtml(block.controls);
    case "filters":
      return filtersHtml(block.controls, block.clear);
    case "glossary":
      return glossaryHtml(Object.keys(GLOSSARY) as Term[]);
    case "arbitration":
      return html`<section id="arbitration" aria-label="Arbitration">
<p class="without-script">Settling conflicts needs JavaScript.</p></section>`;
  }
}

function filtersHtml(controls: Control[], clear: string): Html {
  const bar = html`<div class="filters"><button type="button" class="unfold" aria-expanded="false">Filters</button>
${controlsHtml(controls, "Filters")}<a class="clear" href="${clear}" hidden>Clear filters</a></div>
<noscript><p class="notice">The filters are off because they need JavaScript.
This page shows the study unfiltered, whatever its address says.</p></noscript>`;
  return html`${controls.length > 0 && bar}
<p class="notice when-empty">Nothing was rated under these filters. Remove one to see more.</p>`;
}
