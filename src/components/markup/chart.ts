import { paint, WIDE } from "../charts/canvas.js";
import type { ChartSpec } from "../charts/chart-spec.js";
import { drawChart, type Legend, legendOf, panelWidth } from "../charts/draw.js";
import { RAMP_STEPS, rampEnds, rampStep } from "../charts/ramp.js";
import { escapeHtml, Html, html } from "../html.js";
import type { Surface } from "./surface.js";

const SIDEWAYS = html`<p class="note sideways">Scroll sideways for the other columns.</p>`;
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
  // A map scales.
  const drawn = spec.type === "map" ? [WIDE] : widths;
  const charts = await Promise.all(
    drawn.map(async (width) => {
      const drawing = await drawChart(spec, { document, options, width });
      const hint = Number(drawing.getAttribute("width")) > width && spec.type === "heatmap" && SIDEWAYS;
      const size = drawn.length > 1 && (width === WIDE ? "wide" : "narrow");
      return html`<div class="chart ${spec.type} ${size}">${hint}${accessible(drawing, label, surface)}</div>`;
    }),
  );
  return html`${legend}${charts}`;
}

/** A chart is one stop for Tab; the arrow keys then move among the marks that have something to say. */
function accessible(svg: SVGSVGElement, label: string, { base, document, place }: Surface): Html {
  for (const link of svg.querySelectorAll("a")) {
    const href = link.getAttributeNS(XLINK, "href") ?? link.getAttribute("xlink:href") ?? link.getAttribute("href");
    link.removeAttribute("xlink:href");
    link.removeAttributeNS(XLINK, "href");
    link.setAttribute("href", `${base}${href}`);
    if (!svg.hasAttribute("data-dense")) continue;
    // Too small to be a link of its own: the tooltip offers it.
    const holder = document.createElementNS(svg.namespaceURI, "g");
    holder.setAttribute("data-href", `${base}${href}`);
    holder.append(...link.childNodes);
    link.replaceWith(holder);
  }
  const titles = [...svg.querySelectorAll("title")].filter((title) => !title.closest(".hit"));
  for (const [index, title] of titles.entries()) {
    const stop = title.closest("a, [data-href]") ?? (title.parentNode as Element);
    stop.setAttribute("tabindex", index === 0 ? "0" : "-1");
    // A link in words is named by them, and its title is among them.
    if (stop.localName === "a" && title.closest("text")) continue;
    stop.setAttribute("aria-label", title.textContent ?? "");
    if (stop.localName !== "a") stop.setAttribute("role", "img");
  }
  svg.querySelector(".hit")?.setAttribute("aria-hidden", "true");
  svg.setAttribute("role", titles.length > 0 ? "group" : "img");
  svg.setAttribute("aria-label", titles.length > 0 ? `${label}. The arrow keys move between its values.` : label);
  return place?.(svg) ?? new Html(serialise(svg));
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

export function legendHtml({ keys, ramp }: Legend): Html | undefined {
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
