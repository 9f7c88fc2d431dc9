import { NARROW, paint, WIDE } from "../charts/canvas.js";
import type { ChartSpec } from "../charts/chart-spec.js";
import { drawChart, type Legend, legendOf, panelWidth, variesWithWidth } from "../charts/draw.js";
import { RAMP_STEPS, rampEnds, rampStep } from "../charts/ramp.js";
import { escapeHtml, Html, html } from "../html.js";
import type { Surface } from "./surface.js";

const XLINK = "http://www.w3.org/1999/xlink";

/** A chart with its legend. The build draws it for phones and for wide screens, and CSS shows the one that fits. */
export async function chartHtml(spec: ChartSpec, label: string, surface: Surface): Promise<Html> {
  const { document, widths, options } = surface;
  const legend = legendHtml(legendOf(spec));
  if (spec.type === "multiples") {
    const panels = await Promise.all(
      spec.panels.map(
        async ({
          title,
          note,
          href,
          chart,
        }) => html`<div class="panel"><h3>${href ? html`<a href="${surface.base}${href}">${title}</a>` : title}</h3><p>${note}</p>
${accessible(await drawChart(chart, { document, options, width: panelWidth(spec) }), `${title}: ${label}`, surface)}</div>`,
      ),
    );
    return html`${legend}<div class="chart panels ${spec.panels[0]?.chart.type} ${spec.panels.length <= 2 && "few"}">${panels}</div>`;
  }
  const drawn = variesWithWidth(spec) ? widths : [WIDE];
  const charts = await Promise.all(
    drawn.map(async (width) => {
      const drawing = await drawChart(spec, { document, options, width });
      const beyond = Number(drawing.getAttribute("width"));
      const hint =
        spec.type === "heatmap" &&
        beyond > NARROW &&
        html`<p class="note sideways ${beyond > WIDE && "always"}">Scroll sideways for the other columns.</p>`;
      const scrolls = spec.type === "heatmap" && !spec.cells.some(({ href }) => href);
      return html`<div class="chart ${spec.type} ${drawn.length > 1 && (width === WIDE ? "wide" : "narrow")}"${scrolls && html` tabindex="0" role="group" aria-label="${label}"`}>${hint}${accessible(drawing, label, surface)}</div>`;
    }),
  );
  return html`${legend}${charts}`;
}

/** A chart is one stop for Tab; the arrow keys then move among its links. */
function accessible(svg: SVGSVGElement, label: string, { base }: Surface): Html {
  const links = svg.querySelectorAll("a");
  for (const [index, link] of links.entries()) {
    const href = link.getAttributeNS(XLINK, "href") ?? link.getAttribute("xlink:href") ?? link.getAttribute("href");
    link.removeAttribute("xlink:href");
    link.setAttribute("href", `${base}${href}`);
    link.setAttribute("tabindex", index === 0 ? "0" : "-1");
    const tip = link.querySelector("title")?.textContent;
    if (tip) link.setAttribute("aria-label", tip);
  }
  svg.setAttribute("role", links.length > 0 ? "group" : "img");
  svg.setAttribute("aria-label", links.length > 0 ? `${label}. The arrow keys move between its links.` : label);
  return new Html(serialise(svg));
}

/** Written out here because the build's DOM does not escape the text of a `title`. Coordinates lose their excess digits. */
export function serialise(node: Element): string {
  let markup = `<${node.localName}`;
  for (const name of node.getAttributeNames()) {
    const value = node.getAttribute(name) ?? "";
    markup += ` ${name}="${escapeHtml(name === "href" || name === "aria-label" ? value : value.replace(/(\.\d\d)\d+/g, "$1"))}"`;
  }
  markup += ">";
  for (let child = node.firstChild; child; child = child.nextSibling) {
    markup += child.nodeType === child.ELEMENT_NODE ? serialise(child as Element) : escapeHtml(child.textContent ?? "");
  }
  return `${markup}</${node.localName}>`;
}

function legendHtml({ keys, ramp }: Legend): Html | undefined {
  if (keys) {
    return html`<ul class="legend">${keys.map(({ label, colour, glyph }) => html`<li><span aria-hidden="true" data-glyph="${glyph}" style="color:${paint(colour)}"></span>${label}</li>`)}</ul>`;
  }
  if (!ramp) return undefined;
  const steps = Array.from(
    { length: RAMP_STEPS },
    (_, step) => html`<i style="background:${paint(rampStep(ramp, step))}"></i>`,
  );
  const [low, high] = rampEnds(ramp);
  return html`<p class="legend ramp"><span>${ramp.label}:</span> <span>${low} <span aria-hidden="true">${steps}</span> ${high}</span></p>`;
}
