import { badgedCsv } from "../../../lib/tables/csv.js";
import { slugsOf } from "../../../lib/text/slug.js";
import { bibtex, citation } from "../../../page/citation.js";
import { latexTable } from "../../../page/latex.js";
import { notebookAddress } from "../../../page/notebook-link.js";
import type { Figure, Provenance } from "../../../page/page.js";
import { html } from "../../html.js";
import { tableHtml } from "../../table.js";
import { figureImage, toPng } from "./image.js";
import { copyText, saveCsv, saveFile } from "./save.js";

interface Subject {
  element: HTMLElement;
  figure: Figure;
  provenance: Provenance;
  address: string;
}

/** Does what a figure's button says. Returns what to tell the reader. */
export async function runAction(
  button: HTMLElement,
  { element, figure, provenance, address }: Subject,
): Promise<string> {
  const name = slugsOf([
    `${provenance.badge?.startsWith("Simulated") ? "simulated " : ""}${provenance.study.slice(0, 32)} ${figure.id}`,
  ])[0];
  const link = new URL(address);
  // The notebook keeps its cells after the hash.
  if (!link.hash.includes("=")) link.hash = figure.id;
  const cited = { title: figure.finding ?? figure.title, provenance, url: link.href, accessed: new Date() };
  switch (button.dataset.action) {
    case "table":
      return toggleTable(button, element, figure);
    case "csv":
      saveCsv(`${name}.csv`, badgedCsv(figure.rows, provenance.badge, figure.columns));
      return "";
    case "svg":
      saveFile(`${name}.svg`, (await figureImage(figure, provenance)).svg);
      return "";
    case "png":
      saveFile(`${name}.png`, await toPng(await figureImage(figure, provenance)));
      return "";
    case "link":
      return copyText(link.href);
    case "embed":
      link.searchParams.set("embed", figure.id);
      link.hash = "";
      return copyText(
        html`<iframe src="${link.href}" title="${figure.title}" width="100%" height="${element.offsetHeight + 60}" style="border:0" loading="lazy"></iframe>`
          .markup,
      );
    case "citation":
      return copyText(citation(cited));
    case "bibtex":
      return copyText(bibtex(cited));
    case "latex":
      return copyText(latexTable(figure, provenance));
    default:
      location.href = new URL(notebookAddress([{ sql: figure.sql ?? "", title: figure.title }]), address).href;
      return "";
  }
}

function toggleTable(button: HTMLElement, element: HTMLElement, { rows, title, columns }: Figure): string {
  const shown = element.querySelector(".as-table");
  const drawing = element.querySelector<HTMLElement>(".drawing");
  shown?.remove();
  if (!shown)
    drawing?.insertAdjacentHTML(
      "afterend",
      html`<div class="as-table">${tableHtml(rows, title, columns)}</div>`.markup,
    );
  drawing?.toggleAttribute("hidden", !shown);
  button.setAttribute("aria-pressed", String(!shown));
  return "";
}
