import { capital } from "../lib/text/format.js";
import { GLOSSARY, type Term } from "../page/glossary.js";
import type { Block, Link, Page, Provenance } from "../page/page.js";
import { cardHtml, quoteHtml } from "./cards.js";
import { controlsHtml } from "./controls.js";
import { figureHtml, glossaryHtml } from "./figure.js";
import { type Html, html } from "./html.js";
import type { Surface } from "./surface.js";

function linkHtml({ text, href }: Link): Html | string {
  return href ? html`<a href="${href}">${text}</a>` : text;
}

export function headingHtml({ kicker, title, lead, provenance }: Page): Html {
  return html`<p class="kicker">${capital(kicker)}${provenance.badge && html` <span class="badge">${provenance.badge}</span>`}</p>
<h1>${title}</h1>${lead && html`<p class="lead">${lead}</p>`}`;
}

export async function blocksHtml(blocks: Block[], provenance: Provenance, surface: Surface): Promise<Html> {
  const parts = await Promise.all(blocks.map((block) => blockHtml(block, provenance, surface)));
  return html`${parts}${provenance.credits && html`<p class="note credits">Data: ${provenance.credits}.</p>`}`;
}

function blockHtml(block: Block, provenance: Provenance, surface: Surface): Html | false | Promise<Html> {
  switch (block.type) {
    case "figure":
      return figureHtml(block, provenance, surface);
    case "findings":
      return (
        block.findings.length > 0 &&
        html`<ul class="findings">${block.findings.map(({ text, href }) => html`<li>${text}${href && html` <a href="${surface.base}${href}" aria-label="Evidence: ${text}">Evidence</a>`}</li>`)}</ul>`
      );
    case "text":
      return html`<section>${block.heading && html`<h2>${block.heading}</h2>`}${block.paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}</section>`;
    case "quote":
      return html`<section><h2>${block.heading}</h2>${quoteHtml(block.text, block.heading)}${block.link && html`<p class="onward">${linkHtml(block.link)}</p>`}</section>`;
    case "list":
      return html`<section><h2>${block.heading}</h2><ul class="${block.style}">${block.entries.map((entry) => html`<li>${linkHtml(entry)}</li>`)}</ul></section>`;
    case "cards":
      return html`<section id="${block.id}" tabindex="-1"><h2>${block.heading}</h2>${block.note && html`<p class="note">${block.note}</p>`}${block.cards.map(cardHtml)}
${!!block.links?.length && html`<p class="onward">${block.links.map(linkHtml)}</p>`}</section>`;
    case "controls":
      return controlsHtml(block.controls);
    case "glossary":
      return html`<section id="terms"><h2>Every term in plain words</h2>${glossaryHtml(Object.keys(GLOSSARY) as Term[])}</section>`;
    case "arbitration":
      return html`<section id="arbitration" aria-label="Arbitration"><noscript><p>Settling conflicts needs JavaScript.</p></noscript></section>`;
  }
}
