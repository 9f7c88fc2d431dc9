import type { Figure, Provenance, Scoped } from "../blocks.js";
import { type Html, html } from "../html.js";
import { chartHtml } from "./chart.js";
import { controlsHtml } from "./controls.js";
import type { Surface } from "./surface.js";
import { tableHtml } from "./table.js";
import { glossaryHtml, withTerms } from "./terms.js";

const DOWNLOADS = { csv: "CSV", svg: "SVG", "bare-svg": "Bare SVG", png: "PNG" };
const COPIES = { link: "Link", embed: "Embed code", citation: "Citation", bibtex: "BibTeX", latex: "LaTeX table" };

export function scopedHtml(whole: string, scoped?: Scoped): Html | string {
  return scoped?.scope ? html`${scoped.sentence} <small class="scope">(${scoped.scope})</small>` : whole;
}

export function sourceLine({ source, scope }: Provenance): string {
  return `${scope && `Shown: ${scope}. `}Source: ${source}.`;
}

function button(action: string, label: string): Html {
  return html`<button type="button" data-action="${action}">${label}</button>`;
}

function menu(label: string, actions: Record<string, string>): Html {
  const buttons = Object.entries(actions).map(([action, name]) => button(action, name));
  return html`<details class="menu"><summary>${label}</summary><div>${buttons}</div></details>`;
}

function toolsHtml({ chart, origin, terms = [] }: Figure): Html {
  const tools = [
    chart && html`<button type="button" data-action="table" aria-pressed="false">Table</button>`,
    menu("Download", chart ? DOWNLOADS : { csv: DOWNLOADS.csv }),
    menu("Copy", COPIES),
    origin && button("sql", "Open in notebook"),
    terms.length > 0 &&
      html`<details class="menu terms"><summary>Terms</summary><div tabindex="0">${glossaryHtml(terms)}</div></details>`,
  ];
  return html`<div class="tools">${tools}<span role="status"></span></div>`;
}

async function drawingHtml(figure: Figure, surface: Surface): Promise<Html> {
  return figure.chart ? chartHtml(figure.chart, figure.title, surface) : tableHtml(figure);
}

/** Every chart and table of the site stands in this frame. `client/figure-tools.ts` works its buttons. */
export async function figureHtml(figure: Figure, surface: Surface): Promise<Html> {
  const { id, title, provenance, controls = [], notes = [] } = figure;
  const subtitle = [figure.detail, figure.subtitle, figure.hint].filter(Boolean).join(" ");
  const badge = provenance.badge && html`<p class="badge">${provenance.badge}</p>`;
  return html`<figure id="${id}" data-figure="${id}">
<figcaption>${badge}<h2>${scopedHtml(title, figure.scoped)}</h2>
${subtitle && html`<p class="subtitle">${withTerms(subtitle)}</p>`}</figcaption>
${controlsHtml(controls)}
<div class="drawing">${await drawingHtml(figure, surface)}</div>
${notes.length > 0 && html`<p class="note">${withTerms(notes.join(" "))}</p>`}
<div class="foot"><p class="note source">${sourceLine(provenance)}</p>${toolsHtml(figure)}</div>
</figure>`;
}
