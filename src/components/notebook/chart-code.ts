// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are code, for the notebook to run.
import { max } from "d3-array";
import type { ChartSpec, MultiplesSpec } from "../charts/chart-spec.js";

type SingleChart = Exclude<ChartSpec, MultiplesSpec>;

interface Code {
  options: string[];
  marks: string[];
}

const CHARACTER = 6;
const MAX_MARGIN = 220;

/** Plot code that draws `chart`, a result of `chartData`. It holds no number or word of the data, so none goes stale. */
export function chartCode(spec: ChartSpec): string {
  if (spec.type !== "multiples") {
    const words = ["title: chart.title", "subtitle: chart.subtitle", "caption: chart.caption"];
    return plotCode([...words, ...widthOf(spec)], codeOf(spec, "chart", true));
  }
  const [first] = spec.panels;
  const words = ["title: panel.title", "subtitle: panel.subtitle", "width: 245"];
  const panel = plotCode(words, first ? codeOf(first.chart, "panel", false) : { options: [], marks: [] });
  return [
    "html`<figure><h2>${chart.title}</h2><h3>${chart.subtitle}</h3>",
    `<div class="small-charts">\${chart.panels.map((panel) => ${panel})}</div>`,
    "<figcaption>${chart.caption}</figcaption></figure>`",
  ].join("\n");
}

/** A heatmap scrolls where its numbers would run together. */
function widthOf(spec: SingleChart): string[] {
  if (spec.type !== "heatmap") return ["width"];
  return [
    `width: Math.max(width - 8, 32 * chart.x.domain.length + ${roomFor(spec.rows)})`,
    'style: {maxWidth: "none"}',
  ];
}

function plotCode(words: string[], { options, marks }: Code): string {
  const lines = [...words, ...options, `marks: [\n    ${marks.join(",\n    ")}\n  ]`];
  return `Plot.plot({\n  ${lines.join(",\n  ")}\n})`;
}

function roomFor(labels: string[]): number {
  return Math.min(MAX_MARGIN, CHARACTER * (max(labels, ({ length }) => length) ?? 0) + 24);
}

/** Long labels are cut to the margin, which is at most part of a narrow screen. */
function rowLabels(labels: string[], axis: "Y" | "Fy" = "Y"): Code {
  const room = `Math.min(${roomFor(labels)}, width * 0.4)`;
  return {
    options: [`marginLeft: ${room}`],
    marks: [`Plot.axis${axis}({anchor: "left", tickSize: 0, textOverflow: "ellipsis", lineWidth: ${room} / 11})`],
  };
}

function codeOf(spec: SingleChart, chart: string, alone: boolean): Code {
  const scale = (name: string, more = ""): string =>
    more ? `${name}: {...${chart}.${name}, ${more}}` : `${name}: ${chart}.${name}`;
  const mark = (name: string, channels: string): string => `Plot.${name}(${chart}.data, {${channels}})`;
  const heightOf = (row: number, around: number): string => `height: ${row} * ${chart}.y.domain.length + ${around}`;
  const rules = `Plot.ruleX(${chart}.rules, {x: "value", strokeDasharray: "4 3"})`;
  const legend = scale("color", alone ? "legend: true" : "");
  switch (spec.type) {
    case "dots": {
      const most = max(spec.rows, ({ dots }) => dots.length) ?? 1;
      const several = most > 1;
      const row = several ? 'fy: "row", y: "place"' : 'y: "row"';
      const labels = rowLabels(
        spec.rows.map(({ label }) => label),
        several ? "Fy" : "Y",
      );
      const rows = several ? [`fy: ${chart}.y`, 'y: {type: "point", padding: 1.5, axis: null}'] : [scale("y")];
      const named = `Plot.text(${chart}.rules, {x: "value", text: "label", frameAnchor: "top", textAnchor: "end", dy: -14${several ? ', facetAnchor: "top"' : ""}})`;
      return {
        options: [
          ...labels.options,
          heightOf(14 + 10 * most, 56),
          scale("x", "grid: true"),
          ...rows,
          spec.keys ? legend : scale("color"),
        ],
        marks: [
          ...labels.marks,
          ...(spec.rules?.length ? [rules, named] : []),
          mark("ruleY", `${row}, x1: "low", x2: "high", stroke: "series", strokeWidth: 2`),
          mark("dot", `${row}, x: "value", fill: "series", r: 4.5, tip: true`),
        ],
      };
    }
    case "bars": {
      const labels = rowLabels(spec.rows.map(({ label }) => label));
      const channels = 'y: "row", x1: "from", x2: "to", fill: "series", channels: {value: "value"}, tip: true';
      const totals = mark("text", 'y: "row", text: "total", frameAnchor: "right", textAnchor: "start", dx: 6');
      return {
        options: [...labels.options, "marginRight: 90", heightOf(26, 56), scale("x", "grid: true"), scale("y"), legend],
        marks: [...labels.marks, mark("barX", channels), "Plot.ruleX([0])", totals],
      };
    }
    case "heatmap": {
      const slanted = spec.columns.some(({ length }) => length > 3);
      const labels = alone ? rowLabels(spec.rows) : { options: [`marginLeft: ${roomFor(spec.rows) + 12}`], marks: [] };
      const below = Math.round(slanted ? roomFor(spec.columns) * 0.7 + 20 : 36);
      return {
        options: [
          ...labels.options,
          heightOf(26, below + 20),
          `marginBottom: ${below}`,
          "padding: 0",
          scale("x", slanted ? 'type: "band", tickRotate: -40' : 'type: "band"'),
          scale("y", 'type: "band"'),
          legend,
        ],
        marks: [
          ...labels.marks,
          mark("cell", 'x: "column", y: "row", fill: "value", title: "tip", inset: 0.5'),
          mark("text", 'x: "column", y: "row", text: "text", title: "tip", fill: "ink"'),
        ],
      };
    }
    case "histogram":
      return {
        options: [`height: ${alone ? 260 : 160}`, scale("x"), scale("y", "grid: true")],
        marks: [mark("rectY", 'x1: "from", x2: "to", y: "share", fill: "var(--one)", tip: true'), rules],
      };
    case "scatter": {
      const labelled = spec.points.some(({ label }) => label);
      const dots = labelled ? "r: 4, tip: true" : 'r: "weight", fillOpacity: 0.5';
      const diagonal = `Plot.line(${chart}.x.domain.map((end) => [end, end]), {strokeDasharray: "4 3"})`;
      return {
        options: [`height: ${alone ? 380 : 250}`, "inset: 12", "grid: true", scale("x"), scale("y")],
        marks: [
          ...(spec.diagonal && spec.x.domain ? [diagonal] : []),
          mark("dot", `x: "x", y: "y", fill: "var(--one)", ${dots}`),
          ...(labelled ? [mark("text", 'x: "x", y: "y", text: "label", dy: -11')] : []),
        ],
      };
    }
    case "map":
      return {
        options: [`projection: {type: "equal-earth", domain: ${chart}.land}`, legend],
        marks: [
          `Plot.geo(${chart}.land, {stroke: "var(--line)"})`,
          `Plot.geo(${chart}.data.filter((d) => d.shape), {geometry: "shape", fill: "value", stroke: "grey", title: "tip"})`,
          `Plot.dot(${chart}.data.filter((d) => !d.shape), {x: "longitude", y: "latitude", fill: "value", stroke: "grey", title: "tip"})`,
        ],
      };
  }
}
