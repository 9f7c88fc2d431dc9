import { range, sum } from "d3-array";
import { FORMATS } from "../../lib/text/format.js";
import type { Figure } from "../blocks.js";
import { paint } from "../charts/canvas.js";
import type { BarsSpec, ChartSpec, DotsSpec, Key, MapSpec, Ramp } from "../charts/chart-spec.js";
import { RAMP_STEPS, rampColour, rampStep, textOn } from "../charts/ramp.js";
import { sourceLine } from "../markup/figure.js";

type Datum = Record<string, unknown>;

const LEGEND_WIDTH = 320;

/** A chart's marks as tidy rows, and options for Plot's scales. `chart-code.ts` has the code that draws each kind. */
export interface Marks {
  data: Datum[];
  x?: Datum;
  y?: Datum;
  color?: Datum;
  /** Values that a line marks. */
  rules?: { value: number; label?: string }[];
  /** A map's countries, as GeoJSON. */
  land?: unknown;
  /** In place of all these, for several small charts. */
  panels?: (Marks & { title: string; subtitle?: string })[];
}

export interface ChartData extends Marks {
  title: string;
  subtitle?: string;
  /** The figure's notes, scope and source. */
  caption: string;
}

export async function chartDataOf(figure: Figure): Promise<ChartData> {
  const { id, chart, title, subtitle, notes = [], provenance } = figure;
  if (!chart) throw new Error(`The figure "${id}" is a table here, and has no chart.`);
  const caption = [provenance.badge && `${provenance.badge}.`, ...notes, sourceLine(provenance)];
  return { title, subtitle, caption: caption.filter(Boolean).join(" "), ...(await marksOf(chart)) };
}

async function marksOf(spec: ChartSpec): Promise<Marks> {
  switch (spec.type) {
    case "dots":
      return dotMarks(spec);
    case "bars":
      return barMarks(spec);
    case "heatmap": {
      const [rows, columns] = [spec.rows, spec.columns].map(distinct);
      const data = spec.cells.map(({ row, column, value, text, tip }) => ({
        row: rows[row],
        column: columns[column],
        value,
        text: text ?? (value === null ? "–" : FORMATS[spec.ramp.format](value)),
        ink: textOn(rampColour(spec.ramp, value)),
        tip,
      }));
      const x = { domain: columns, label: spec.columnAxis ?? null };
      return { data, x, y: { domain: rows, label: spec.rowAxis ?? null }, color: rampScale(spec.ramp) };
    }
    case "histogram": {
      const { axis, domain, shares, top, rule } = spec;
      const edge = (bin: number): number => domain[0] + ((domain[1] - domain[0]) * bin) / shares.length;
      return {
        data: shares.map((share, bin) => ({ from: edge(bin), to: edge(bin + 1), share })),
        x: { domain, label: axis },
        y: { domain: [0, top], label: null, tickFormat: FORMATS.percent },
        rules: rule ? [rule] : [],
      };
    }
    case "scatter": {
      const [x, y] = [spec.x, spec.y].map(({ axis, domain, format }) => ({
        label: axis,
        domain,
        tickFormat: FORMATS[format],
      }));
      return { data: spec.points.map((point) => ({ weight: 1, label: null, ...point })), x, y };
    }
    case "map":
      return mapMarks(spec);
    case "multiples": {
      const panels = spec.panels.map(async ({ title, note, chart }) => ({
        title,
        subtitle: note,
        ...(await marksOf(chart)),
      }));
      return { data: [], panels: await Promise.all(panels) };
    }
  }
}

/** Plot would merge rows that have the same label. */
function distinct(labels: string[]): string[] {
  const seen = new Map<string, number>();
  return labels.map((label) => {
    const count = (seen.get(label) ?? 0) + 1;
    seen.set(label, count);
    return count > 1 ? `${label} (${count})` : label;
  });
}

function keyScale(keys: Key[]): Datum {
  return { domain: keys.map(({ label }) => label), range: keys.map(({ colour }) => paint(colour)) };
}

function dotMarks({ rows, axis, format, rules = [], include = [], ...spec }: DotsSpec): Marks {
  const keys = spec.keys ?? [{ label: axis, colour: "one" }];
  const labels = distinct(rows.map(({ label }) => label));
  const data = rows.flatMap(({ dots }, row) =>
    dots.map(({ value, low = null, high = null, key = 0 }, place) => ({
      row: labels[row],
      place,
      series: keys[key].label,
      value,
      low,
      high,
    })),
  );
  const x = { label: axis, tickFormat: FORMATS[format], zero: include.includes(0) };
  return { data, x, y: { domain: labels, label: null }, color: keyScale(keys), rules };
}

function barMarks({ rows, keys, left, axis, format }: BarsSpec): Marks {
  const labels = distinct(rows.map(({ label }) => label));
  const data = rows.flatMap(({ parts, text }, row) => {
    let to = -sum(parts, (part, key) => part * Math.max(0, Math.min(1, left - key)));
    return parts.map((value, key) => {
      to += value;
      const total = key === parts.length - 1 ? text : undefined;
      return { row: labels[row], series: keys[key].label, value, from: to - value, to, total };
    });
  });
  const x = { label: axis, tickFormat: (value: number) => FORMATS[format](Math.abs(value)) };
  return { data, x, y: { domain: labels, label: null }, color: keyScale(keys) };
}

async function mapMarks({ countries, ramp }: MapSpec): Promise<Marks> {
  const { shapes } = await import("../charts/world-map.js");
  const data = countries.map(({ id, numeric, centre, value, tip }) => ({
    country: id,
    value,
    tip,
    shape: shapes.find((shape) => shape.id !== undefined && shape.id === numeric) ?? null,
    longitude: centre?.[0],
    latitude: centre?.[1],
  }));
  return { data, land: { type: "FeatureCollection", features: shapes }, color: rampScale(ramp) };
}

/** The steps and colours of the figure's own ramp. */
function rampScale(ramp: Ramp): Datum {
  const { domain, label, format, ends } = ramp;
  const width = (domain[1] - domain[0] || 1) / RAMP_STEPS;
  return {
    type: "threshold",
    domain: range(1, RAMP_STEPS).map((step) => domain[0] + step * width),
    range: range(RAMP_STEPS).map((step) => paint(rampStep(ramp, step))),
    unknown: paint("empty"),
    label: ends ? `${label} (${ends.join(" to ")})` : label,
    tickFormat: FORMATS[format],
    width: LEGEND_WIDTH,
  };
}
