import { bars } from "./bars.js";
import { type Canvas, NARROW } from "./canvas.js";
import type { ChartSpec, Key, MultiplesSpec, Ramp } from "./chart-spec.js";
import { dots, SYMBOLS } from "./dots.js";
import { heatmap } from "./heatmap.js";
import { histogram } from "./histogram.js";
import { scatter } from "./scatter.js";

export type SingleChart = Exclude<ChartSpec, MultiplesSpec>;
/** A matrix needs room for its labels too. */
const MATRIX = 232;
const PANEL = 184;

export async function drawChart(spec: SingleChart, canvas: Canvas): Promise<SVGSVGElement> {
  switch (spec.type) {
    case "dots":
      return dots(spec, canvas);
    case "bars":
      return bars(spec, canvas);
    case "heatmap":
      return heatmap(spec, canvas);
    case "histogram":
      return histogram(spec, canvas);
    case "scatter":
      return scatter(spec, canvas);
    case "map":
      // Only pages with a map pay for the borders.
      return (await import("./world-map.js")).worldMap(spec, canvas);
  }
}

export interface Legend {
  keys?: (Key & { glyph: string })[];
  ramp?: Ramp;
}

const GLYPHS = { circle: "●", diamond: "◆", square: "■" };

export function legendOf(spec: ChartSpec): Legend {
  if (spec.type === "multiples") return spec.panels.length > 0 ? legendOf(spec.panels[0].chart) : {};
  if (spec.type === "heatmap" || spec.type === "map") return { ramp: spec.ramp };
  if (spec.type !== "dots" && spec.type !== "bars") return {};
  return {
    keys: spec.keys?.map((key, index) => ({
      ...key,
      glyph: GLYPHS[spec.type === "bars" ? "square" : SYMBOLS[index % SYMBOLS.length]],
    })),
  };
}

/** The width of each of several small charts. */
export function panelWidth({ panels }: MultiplesSpec): number {
  if (panels.length <= 2) return NARROW;
  return panels[0].chart.type === "heatmap" ? MATRIX : PANEL;
}
