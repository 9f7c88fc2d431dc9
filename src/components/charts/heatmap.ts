import * as Plot from "@observablehq/plot";
import { shorten, show } from "../../lib/text/format.js";
import { type Canvas, NARROW, paint, plot, widthOf, wrap } from "./canvas.js";
import type { HeatmapSpec } from "./chart-spec.js";
import { rampColour, textOn } from "./ramp.js";

/** A smaller cell holds no number and is hard to touch, so it gives its value and its link in a tooltip. */
const ROOMY_CELL = 27;
/** A heatmap that does not fit with cells of the least size scrolls. */
const [LEAST_CELL, MAX_CELL] = [9, 76];
const SLANT = Math.SQRT1_2;

interface Layout {
  rowLabels: string[][];
  columnLabels: string[];
  left: number;
  right: number;
  cellWidth: number;
  cellHeight: number;
  /** Of the columns' labels, in degrees, and the height that they then need. */
  turn: number;
  labelHeight: number;
}

/** Numbers in the cells where they fit, and else the whole pattern at a glance. */
function layout(spec: HeatmapSpec, width: number, below: boolean): Layout {
  const roomy = roomyLayout(spec, width, below);
  const fits = roomy.left + spec.columns.length * roomy.cellWidth + roomy.right <= width;
  const chosen = fits ? roomy : denseLayout(spec, width);
  // The rows together must be as tall as the words on their axis.
  const alongAxis = Math.ceil((widthOf([spec.rowAxis ?? ""]) * 0.9) / spec.rows.length);
  return { ...chosen, cellHeight: Math.max(chosen.cellHeight, alongAxis) };
}

function roomyLayout({ rows, columns, rowAxis }: HeatmapSpec, width: number, below: boolean): Layout {
  const narrow = width <= NARROW;
  const rowLabels = rows.map((label) => wrap(label, narrow ? 112 : columns.length > 14 ? 170 : 240, narrow ? 4 : 2));
  const columnLabels = columns.map((label) => shorten(label, 26));
  const labelWidth = widthOf(columnLabels);
  const margin = widthOf(rowLabels.flat()) + 10 + (rowAxis ? 18 : 0);
  const fitting = (margins: number): number =>
    Math.max(
      ROOMY_CELL,
      Math.min(rowAxis && columns.length > 3 ? 44 : MAX_CELL, Math.floor((width - margins) / columns.length)),
    );
  const slanted = labelWidth > fitting(margin + 2) - 2;
  const reach = columnLabels.map(
    (label, column) => widthOf([label]) * SLANT + 8 - (columns.length - column - 0.5) * ROOMY_CELL,
  );
  const right = Math.ceil(Math.max(2, ...(slanted && !below ? reach : [])));
  const left = below && slanted ? Math.max(margin, Math.ceil(labelWidth * SLANT)) : margin;
  return {
    ...{ rowLabels, columnLabels, left, right },
    cellWidth: fitting(left + right),
    cellHeight: Math.max(28, 13 * Math.max(...rowLabels.map((lines) => lines.length)) + 4),
    turn: slanted ? -45 : 0,
    labelHeight: slanted ? Math.ceil(labelWidth * SLANT) + 16 : 22,
  };
}

function denseLayout({ rows, columns, rowAxis }: HeatmapSpec, width: number): Layout {
  const rowLabels = rows.map((label) => wrap(label, width <= NARROW ? 128 : 200, 2));
  const columnLabels = columns.map((label) => shorten(label, 22));
  const small = (labels: string[]): number => Math.ceil(widthOf(labels) * 0.82) + 8;
  const left = small(rowLabels.flat()) + (rowAxis ? 18 : 0);
  const cellWidth = Math.max(LEAST_CELL, Math.min(MAX_CELL, Math.floor((width - left - 2) / columns.length)));
  const lines = Math.max(...rowLabels.map((each) => each.length));
  return {
    ...{ rowLabels, columnLabels, left, right: 2, cellWidth },
    cellHeight: cellWidth < ROOMY_CELL ? Math.max(16, 12 * lines + 1) : 28,
    turn: -90,
    labelHeight: small(columnLabels),
  };
}

export function heatmap(spec: HeatmapSpec, canvas: Canvas): SVGSVGElement {
  const { rows, columns, ramp, rowAxis, columnAxis } = spec;
  // In the order in which they are read, which also compresses best.
  const cells = spec.cells.toSorted((a, b) => a.row - b.row || a.column - b.column);
  // A triangle is labelled along its full edge.
  const below = cells.every(({ row, column }) => column <= row) && columns.length > 1;
  const { rowLabels, columnLabels, left, right, cellWidth, cellHeight, turn, labelHeight } = layout(
    spec,
    canvas.width,
    below,
  );
  const labelRoom = labelHeight + (columnAxis ? 18 : 0);
  const text = ({ value, text }: HeatmapSpec["cells"][number]): string => {
    const number = value === null ? "–" : show(value, ramp.format);
    return text ?? (cellWidth < 40 ? number.replace(/^([+−]?)0\./, "$1.") : number);
  };
  const axis = { tickSize: 0, tickPadding: 6, labelAnchor: "center", fontSize: turn === -90 ? 10.5 : 12 } as const;
  const svg = plot(canvas, {
    width: left + columns.length * cellWidth + right,
    height: rows.length * cellHeight + labelRoom + 2,
    marginLeft: left,
    marginRight: right,
    marginTop: below ? 2 : labelRoom,
    marginBottom: below ? labelRoom : 2,
    x: { type: "band", domain: [...columns.keys()], padding: 0 },
    y: { type: "band", domain: [...rows.keys()], padding: 0 },
    marks: [
      Plot.axisX({
        ...axis,
        anchor: below ? "bottom" : "top",
        tickRotate: turn,
        tickFormat: (column: number) => columnLabels[column],
        label: columnAxis ?? null,
      }),
      Plot.axisY({
        ...axis,
        tickFormat: (row: number) => rowLabels[row].join("\n"),
        label: rowAxis ?? null,
        lineHeight: 1.08,
      }),
      Plot.cell(cells, {
        x: "column",
        y: "row",
        fill: ({ value }) => paint(rampColour(ramp, value)),
        inset: 0.5,
        title: "tip",
        href: "href",
      }),
      Plot.text(cellWidth < ROOMY_CELL ? [] : cells, {
        x: "column",
        y: "row",
        text,
        fill: ({ value }) => textOn(rampColour(ramp, value)),
        fontSize: 11,
        ariaHidden: "true",
      }),
    ],
  });
  if (cellWidth < ROOMY_CELL) svg.setAttribute("data-dense", "");
  return svg;
}
