import type { Figure } from "../blocks.js";
import { paint, WIDE, widthOf, wrap } from "../charts/canvas.js";
import type { ChartSpec } from "../charts/chart-spec.js";
import { drawChart, legendOf, panelWidth } from "../charts/draw.js";
import { RAMP_STEPS, rampEnds, rampStep } from "../charts/ramp.js";
import { Html, html } from "../html.js";
import { sourceLine } from "../markup/figure.js";

const MARGIN = 24;
const PNG_SCALE = 2;

export interface Image {
  svg: Blob;
  width: number;
  height: number;
}

/** Lays things out from the top down. */
class Sheet {
  readonly parts: Html[] = [];
  width = WIDE;
  y = 0;

  text(text: string | undefined, size: number, style = html``): void {
    if (!text) return;
    for (const line of wrap(text, WIDE, Infinity, size * 0.55)) {
      this.y += size * 1.3;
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

/** A figure that stands alone: title, legend, chart, notes, filters and source, in the light palette. */
export async function figureImage(figure: Figure): Promise<Image> {
  const { provenance, notes = [] } = figure;
  const sheet = new Sheet();
  sheet.text(provenance.badge?.toUpperCase(), 13, html`font-weight="bold" fill="${paint("two")}"`);
  sheet.text(figure.finding ?? figure.title, 19, html`font-weight="bold"`);
  sheet.text([figure.detail, figure.subtitle].filter(Boolean).join(" "), 13);
  if (figure.chart) {
    sheet.flow(legendBoxes(figure.chart));
    sheet.flow(await chartBoxes(figure.chart));
  }
  sheet.text(
    [...notes, sourceLine({ ...provenance, source: provenance.credits ?? provenance.source })].join(" "),
    11,
    html`fill="${paint("muted")}"`,
  );
  const [width, height] = [sheet.width + 2 * MARGIN, Math.ceil(sheet.y) + 2 * MARGIN];
  const markup =
    html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="13" color="${paint("ink")}" fill="${paint("ink")}">
<rect width="100%" height="100%" fill="#fff"/><g transform="translate(${MARGIN},${MARGIN})">${sheet.parts}</g></svg>`
      .markup;
  // XML has no room for most control characters.
  return {
    svg: new Blob([inLightPalette(markup).replace(/(?![\t\n\r])\p{Cc}/gu, " ")], { type: "image/svg+xml" }),
    width,
    height,
  };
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

async function chartBoxes(chart: ChartSpec): Promise<Parameters<Sheet["flow"]>[0]> {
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
        content: html`${caption}<g transform="translate(0,${top})">${new Html(new XMLSerializer().serializeToString(svg))}</g>`,
      };
    }),
  );
}

/** Other programs know nothing of the site's CSS variables. */
function inLightPalette(markup: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.colorScheme = "light";
  const colours = new Map<string, string>();
  const resolved = markup.replace(/(?<==")var\(--[\w-]+\)/g, (variable) => {
    probe.style.color = variable;
    if (!colours.has(variable)) colours.set(variable, getComputedStyle(probe).color);
    return colours.get(variable) ?? "";
  });
  probe.remove();
  return resolved;
}

export async function toPng({ svg, width, height }: Image): Promise<Blob> {
  const image = new window.Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: "image/png" });
}
