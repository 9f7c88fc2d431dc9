import { reasonsIn } from "../page/columns.js";
import { GLOSSARY, type Term } from "../page/glossary.js";
import type { Figure, Provenance } from "../page/page.js";
import { chartHtml } from "./chart.js";
import { controlsHtml } from "./controls.js";
import { type Html, html } from "./html.js";
import type { Surface } from "./surface.js";
import { tableHtml } from "./table.js";

const DOWNLOADS = { csv: "CSV", svg: "SVG", png: "PNG" };
const COPIES = { link: "Link", embed: "Embed code", citation: "Citation", bibtex: "BibTeX", latex: "LaTeX table" };

export function glossaryHtml(terms: Term[]): Html {
  return html`<dl>${terms.map((term) => html`<dt>${GLOSSARY[term][0]}</dt><dd>${GLOSSARY[term][1]}</dd>`)}</dl>`;
}

export function notesOf({ notes = [], rows, columns }: Figure): string[] {
  return [...notes, ...(columns ? [] : reasonsIn(rows))];
}

export function sourceLine({ source, scope }: Provenance): string {
  return `${scope && `Shown: ${scope}. `}Source: ${source}.`;
}

function menu(label: string, actions: Record<string, string>): Html {
  return html`<details class="menu"><summary>${label}</summary><div>${Object.entries(actions).map(([action, name]) => html`<button type="button" data-action="${action}">${name}</button>`)}</div></details>`;
}

export async function drawingHtml({ chart, rows, title, columns }: Figure, surface: Surface): Promise<Html> {
  return chart ? chartHtml(chart, title, surface) : tableHtml(rows, title, columns);
}

/** Every chart and table of the site stands in this frame. `client/figure-tools.ts` works its buttons. */
export async function figureHtml(figure: Figure, provenance: Provenance, surface: Surface): Promise<Html> {
  const { id, title, subtitle, chart, terms = [], controls = [], sql } = figure;
  const notes = notesOf(figure);
  const reserved = surface.deferred?.get(id);
  return html`<figure id="${id}" data-figure="${id}">
<figcaption><h2>${title}</h2>${provenance.badge && html`<p class="badge">${provenance.badge}</p>`}${subtitle && html`<p class="subtitle">${subtitle}</p>`}</figcaption>
${controlsHtml(controls)}
${reserved ? html`<div class="drawing" style="height:${reserved}px" aria-busy="true"></div>` : html`<div class="drawing">${await drawingHtml(figure, surface)}</div>`}
${notes.length > 0 && html`<p class="note">${notes.join(" ")}</p>`}
<p class="note source">${sourceLine(provenance)}</p>
<div class="tools">${chart && html`<button type="button" data-action="table" aria-pressed="false">Table</button>`}${menu("Download", chart ? DOWNLOADS : { csv: DOWNLOADS.csv })}${menu("Copy", COPIES)}${sql && html`<button type="button" data-action="sql">Open SQL</button>`}<span role="status"></span></div>
${terms.length > 0 && html`<details class="terms"><summary>What the terms mean</summary>${glossaryHtml(terms)}</details>`}
</figure>`;
}
