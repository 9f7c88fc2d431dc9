import type { Figure } from "../blocks.js";
import { paint, WIDE, widthOf, wrap } from "../charts/canvas.js";
import type { ChartSpec } from "../charts/chart-spec.js";
import { drawChart, legendOf, panelWidth } from "../charts/draw.js";
import { RAMP_STEPS, rampEnds, rampStep } from "../charts/ramp.js";
import { Html, html } from "../html.js";
import { serialise } from "../markup/chart.js";
import { aboutLines, scopeLine, sentences, titleOf } from "./about.js";

const [MARGIN, BARE_MARGIN] = [24, 4];

/** What an image is drawn with, in a browser or in Node. */
export interface Easel {
  document: Document;
  /** A CSS variable's colour in the light palette. */
  colourOf(name: string): string;
}

export interface Image {
  svg: string;
  width: number;
  height: number;
}

/** Lays things out from the top down. */
class Sheet {
  readonly parts: Html[] = [];
  width = 0;
  y = 0;

  text(text: string | undefined, size: number, style = html``): void {
    if (!text) return;
    for (const line of wrap(text, WIDE, Infinity, size * 0.55)) {
      this.y += size * 1.3;
      this.width = Math.max(this.width, Math.min(WIDE, line.length * size * 0.8));
      this.parts.push(html`<text y="${this.y}" font-size="${size}" ${style}>${line}</text>`);
    }
    this.y += 8;
  }

  /** Boxes side by side, wrapping to new rows. */
  flow(boxes: { width: number; height: number; content: Html }[]): void {
    let [x, tallest] = [0, 0];
    for (const { width, height, content } of boxes) {
      if (x > 0 && x + width > WIDE) [x, tallest, this.y] = [0, 0, this.y + tallest + 8];
      this.parts.push(html`<g transform="translate(${x},${this.y})">${content}</g>`);
      this.width = Math.max(this.width, x + width);
      [x, tallest] = [x + width + 12, Math.max(tallest, height)];
    }
    this.y += tallest + 8;
  }
}

/**
 * A figure that stands alone: title, scope, legend, chart, notes and source. A `bare` one, for a paper that gives it
 * a caption, is the chart, its legend and its badge, and holds the rest as its description.
 */
export async function figureImage(figure: Figure, { document, colourOf }: Easel, bare = false): Promise<Image> {
  const { provenance, chart, notes = [] } = figure;
  const title = titleOf(figure);
  const above = sentences([scopeLine(provenance), figure.detail, figure.subtitle]);
  const below = sentences([...notes, ...aboutLines(provenance)]);
  const sheet = new Sheet();
  sheet.text(provenance.badge?.toUpperCase(), 13, html`font-weight="bold" fill="${paint("two")}"`);
  if (!bare) {
    sheet.text(title, 19, html`font-weight="bold"`);
    sheet.text(above, 13);
  }
  if (chart) {
    sheet.flow(legendBoxes(chart));
    sheet.flow(await chartBoxes(chart, document));
  }
  if (!bare) sheet.text(below, 11, html`fill="${paint("muted")}"`);
  const margin = bare ? BARE_MARGIN : MARGIN;
  const [width, height] = [sheet.width, sheet.y].map((side) => Math.ceil(side) + 2 * margin);
  const { markup } =
    html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="13" color="${paint("ink")}" fill="${paint("ink")}">
<title>${title}</title><desc>${sentences([provenance.badge, above, below])}</desc>
${!bare && html`<rect width="100%" height="100%" fill="#fff"/>`}<g transform="translate(${margin},${margin})">${sheet.parts}</g></svg>
`;
  // Other programs know nothing of the site's CSS variables, and XML has no room for most control characters.
  const svg = markup
    .replace(/(?<==")var\((--[\w-]+)\)/g, (_, name) => colourOf(name))
    .replace(/(?![\t\n\r])[\p{Cc}\uFFFE\uFFFF]/gu, " ");
  return { svg, width, height };
}

function legendBoxes(chart: ChartSpec): Parameters<Sheet["flow"]>[0] {
  const { keys = [], ramp } = legendOf(chart);
  const label = (text: string, glyph?: Html): Parameters<Sheet["flow"]>[0][number] => ({
    width: widthOf([text]) + (glyph ? 18 : 0),
    height: 14,
    content: html`<text y="12">${glyph}${text}</text>`,
  });
  if (!ramp) return keys.map((key) => label(key.label, html`<tspan fill="${paint(key.colour)}">${key.glyph} </tspan>`));
  const steps = Array.from(
    { length: RAMP_STEPS },
    (_, step) => html`<rect x="${step * 18}" width="18" height="14" fill="${paint(rampStep(ramp, step))}"/>`,
  );
  const [low, high] = rampEnds(ramp);
  return [label(`${ramp.label}: ${low}`), { width: RAMP_STEPS * 18, height: 14, content: html`${steps}` }, label(high)];
}

async function chartBoxes(chart: ChartSpec, document: Document): Promise<Parameters<Sheet["flow"]>[0]> {
  const panels = chart.type === "multiples" ? chart.panels : [{ chart, title: "", note: "" }];
  const width = chart.type === "multiples" ? panelWidth(chart) : WIDE;
  return Promise.all(
    panels.map(async (panel) => {
      const svg = await drawChart(panel.chart, { document, width });
      for (const link of svg.querySelectorAll("a")) link.replaceWith(...link.childNodes);
      const [drawnWidth, drawnHeight] = ["width", "height"].map((side) => Number(svg.getAttribute(side)));
      const lines = panel.title ? [...wrap(panel.title, drawnWidth, 2), panel.note ?? ""] : [];
      const top = panel.title ? 48 : 0;
      const caption = lines.map(
        (line, index) =>
          html`<text y="${top - 6 - 14 * (lines.length - 1 - index)}" font-size="12" font-weight="${index < lines.length - 1 ? "bold" : "normal"}">${line}</text>`,
      );
      return {
        width: drawnWidth,
        height: drawnHeight + top,
        content: html`${caption}<g transform="translate(0,${top})">${new Html(serialise(svg))}</g>`,
      };
    }),
  );
}
