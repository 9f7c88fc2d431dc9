import type { PlotOptions } from "@observablehq/plot";
import type { Html } from "../html.js";

/** Where a page is being drawn. */
export interface Surface {
  document: Document;
  /** The build draws for every width; a browser only for its own. */
  widths: number[];
  /** Leads from the page to its study's folder. */
  base: string;
  /** For every chart drawn here. */
  options?: PlotOptions;
  /** What stands for a chart in the markup, if not the chart itself. */
  place?(chart: SVGSVGElement): Html;
}
