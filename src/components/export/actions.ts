import type { Figure } from "../blocks.js";
import { html } from "../html.js";
import { tableHtml } from "../markup/table.js";
import { figureCells } from "../notebook/figure-cells.js";
import { openInNotebook } from "../notebook/link.js";
import { fileName, titleOf } from "./about.js";
import { bibtex, citation } from "./citation.js";
import { figureCsv } from "./figure-csv.js";
import { latexTable } from "./latex.js";
import { pageImage, toPng } from "./page-image.js";
import { copyText, saveCsv, saveFile } from "./save.js";

interface Subject {
  element: HTMLElement;
  figure: Figure;
  address: string;
}

/** Does what a figure's button says. Returns what to tell the reader. */
export async function runAction(button: HTMLElement, { element, figure, address }: Subject): Promise<string> {
  const { provenance } = figure;
  const name = fileName(figure);
  const link = new URL(address);
  // The notebook keeps its cells after the hash, which is too long for every row of a CSV.
  const holdsCells = link.hash.includes("=");
  if (!holdsCells) link.hash = figure.id;
  const cited = { title: titleOf(figure), provenance, url: link.href, accessed: new Date() };
  switch (button.dataset.action) {
    case "table":
      return toggleTable(button, element, figure);
    case "csv":
      saveCsv(
        `${name}.csv`,
        figureCsv(figure, holdsCells || element.closest(".local, .sandbox") ? undefined : link.href),
      );
      return "";
    case "svg":
      saveFile(`${name}.svg`, (await pageImage(figure)).svg);
      return "";
    case "bare-svg":
      saveFile(`${name}_bare.svg`, (await pageImage(figure, true)).svg);
      return "";
    case "png":
      saveFile(`${name}.png`, await toPng(await pageImage(figure)));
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
      return copyText(latexTable(figure));
    default:
      if (figure.origin) openInNotebook(figureCells(figure, figure.origin), address);
      return "";
  }
}

function toggleTable(button: HTMLElement, element: HTMLElement, figure: Figure): string {
  const shown = element.querySelector(".as-table");
  const drawing = element.querySelector<HTMLElement>(".drawing");
  shown?.remove();
  if (!shown) drawing?.insertAdjacentHTML("afterend", html`<div class="as-table">${tableHtml(figure)}</div>`.markup);
  drawing?.toggleAttribute("hidden", !shown);
  button.setAttribute("aria-pressed", String(!shown));
  return "";
}
