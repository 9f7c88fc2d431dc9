import type { Format } from "../../lib/text/format.js";

/** Charts are described by plain data, so that a worker or the build can make them and anything can draw them. */
export type ChartSpec = DotsSpec | BarsSpec | HeatmapSpec | HistogramSpec | ScatterSpec | MapSpec | MultiplesSpec;

/** A colour of the palette in `palette.css`. */
export type Colour =
  "paper" | "line" | "empty" | "ink" | "muted" | "one" | "two" | "three" | `seq-${number}` | `div-${number}`;

export interface Key {
  label: string;
  colour: Colour;
}

export interface Dot {
  value: number | null;
  low?: number | null;
  high?: number | null;
  /** Position in `keys`. */
  key?: number;
}

/** What the lowest and the highest value of an axis mean, in words. */
export type Ends = [string, string];

export interface ChartRow {
  label: string;
  href?: string;
  /** How many items or ratings stand behind it. */
  n?: number;
}

export interface DotsSpec {
  type: "dots";
  axis: string;
  ends?: Ends;
  format: Format;
  /** The lines are ranges, not intervals. */
  ranges?: boolean;
  /** Values that the axis must reach. */
  include?: number[];
  keys?: Key[];
  rows: (ChartRow & { dots: Dot[] })[];
  rules?: { value: number; label?: string }[];
}

export interface BarsSpec {
  type: "bars";
  axis: string;
  format: Format;
  keys: Key[];
  /** How many of the keys lie left of zero; a half puts the middle key across it. */
  left: number;
  rows: (ChartRow & { parts: number[]; text?: string })[];
}

export interface Ramp {
  kind: "sequential" | "diverging";
  domain: [number, number];
  format: Format;
  label: string;
  ends?: Ends;
}

export interface HeatmapSpec {
  type: "heatmap";
  rows: string[];
  columns: string[];
  rowAxis?: string;
  columnAxis?: string;
  ramp: Ramp;
  /** `count` is given where the cell shows it, perhaps rounded, in place of its value. */
  cells: {
    row: number;
    column: number;
    value: number | null;
    count?: number;
    text?: string;
    tip: string;
    href?: string;
  }[];
}

export interface HistogramSpec {
  type: "histogram";
  axis: string;
  ends?: Ends;
  /** Equal bins from one end of the domain to the other. */
  domain: [number, number];
  shares: number[];
  top: number;
  rule?: { value: number; label?: string };
}

export interface ScatterAxis {
  axis: string;
  ends?: Ends;
  format: Format;
  domain?: [number, number];
}

export interface ScatterSpec {
  type: "scatter";
  x: ScatterAxis;
  y: ScatterAxis;
  /** `weight` is the number of items at a point. */
  points: { x: number; y: number; weight?: number; label?: string }[];
  diagonal?: boolean;
}

export interface MapSpec {
  type: "map";
  ramp: Ramp;
  countries: { id: string; numeric?: string; centre?: [number, number]; value: number; tip: string; href?: string }[];
}

export interface MultiplesSpec {
  type: "multiples";
  panels: { title: string; note?: string; href?: string; chart: HeatmapSpec | HistogramSpec | ScatterSpec }[];
}
