import type { Block } from "../blocks.js";
import { NARROW, WIDE } from "../charts/canvas.js";
import type { Ramp } from "../charts/chart-spec.js";
import { type Html, html } from "../html.js";
import { blocksHtml } from "../markup/blocks.js";
import { chartHtml } from "../markup/chart.js";
import type { Surface } from "../markup/surface.js";

/** A page's code may give a slot options for Plot. */
export type SlotElement = Element & { plot?: Surface["options"] };

export function browserSurface(phone: boolean, element?: SlotElement): Surface {
  // Paper is wide, whatever a brief is printed from.
  const widths = phone ? [NARROW, ...(element?.closest(".brief") ? [WIDE] : [])] : [WIDE];
  return { document, widths, base: "", options: element?.plot };
}

/** The content of each slot. Loaded after the first chart is on screen, since it brings Plot. */
export function drawSlots(elements: SlotElement[], slots: Block[][], phone: boolean): Promise<Node[][]> {
  return Promise.all(slots.map((blocks, at) => nodesOf(blocks, browserSurface(phone, elements[at]))));
}

/** Charts go in as Plot made them, which is quicker than through their markup. */
async function nodesOf(blocks: Block[], surface: Surface): Promise<Node[]> {
  const charts: SVGSVGElement[] = [];
  const place = (chart: SVGSVGElement): Html => html`<svg data-chart="${charts.push(chart) - 1}"></svg>`;
  const holder = document.createElement("div");
  holder.innerHTML = (await blocksHtml(blocks, { ...surface, place })).markup;
  for (const kept of holder.querySelectorAll<SVGElement>("svg[data-chart]"))
    kept.replaceWith(charts[Number(kept.dataset.chart)]);
  return [...holder.childNodes];
}

/** Draws a chart and throws it away while the first answer is worked out, since Plot's first run is its slowest. */
export async function warmUpPlot(): Promise<void> {
  const labels = ["a", "b", "c", "d"];
  const cells = labels.flatMap((_, row) => labels.map((tip, column) => ({ row, column, tip, value: 0, href: "#" })));
  const ramp: Ramp = { kind: "sequential", domain: [0, 1], format: "number", label: "" };
  await chartHtml({ type: "heatmap", rows: labels, columns: labels, cells, ramp }, "", browserSurface(false));
}
