import * as Plot from "@observablehq/plot";
import { shorten, show } from "../../lib/text/format.js";
import { type Canvas, NARROW, paint, plot, widthOf, wrap } from "./canvas.js";
import type { HeatmapSpec } from "./chart-spec.js";
import { rampColour, textOn } from "./ramp.js";

/** No cell is too small to touch. A heatmap that then does not fit scrolls. */
const [MIN_CELL, MAX_CELL] = [30, 76];
const SLANT = Math.SQRT1_2;

export function heatmap(
  { rows, columns, cells, ramp, rowAxis, columnAxis }: HeatmapSpec,
  canvas: Canvas,
): SVGSVGElement {
  const narrow = canvas.width <= NARROW;
  const rowLabels = rows.map((label) => wrap(label, narrow ? 112 : columns.length > 14 ? 170 : 240, narrow ? 4 : 2));
  const columnLabels = columns.map((label) => shorten(label, 26));
  const marginLeft = widthOf(rowLabels.flat()) + 10 + (rowAxis ? 18 : 0);
  const labelWidth = widthOf(columnLabels);
  const fitting = (right: number): number =>
    Math.max(
      MIN_CELL,
      Math.min(rowAxis ? 44 : MAX_CELL, Math.floor((canvas.width - marginLeft - right) / columns.length)),
    );
  const slanted = labelWidth > fitting(2) - 2;
  // A triangle is labelled along its full edge.
  const below = cells.every(({ row, column }) => column <= row) && columns.length > 1;
  const reach = columnLabels.map(
    (label, column) => widthOf([label]) * SLANT + 8 - (columns.length - column - 0.5) * MIN_CELL,
  );
  const overhang = Math.ceil(Math.max(2, ...(slanted && !below ? reach : [])));
  const [cellWidth, cellHeight] = [
    fitting(overhang),
    Math.max(28, 13 * Math.max(...rowLabels.map((lines) => lines.length)) + 4),
  ];
  const labelRoom = (slanted ? Math.ceil(labelWidth * SLANT) + 16 : 22) + (columnAxis ? 18 : 0);
  const left = below && slanted ? Math.max(marginLeft, Math.ceil(labelWidth * SLANT)) : marginLeft;
  const text = ({ value, text }: HeatmapSpec["cells"][number]): string =>
    text ??
    (value === null
      ? "–"
      : cellWidth < 40
        ? show(value, ramp.format).replace(/^([+−]?)0\./, "$1.")
        : show(value, ramp.format));
  const axis = { tickSize: 0, tickPadding: 6, labelAnchor: "center", fontSize: 12 } as const;
  return plot(canvas, {
    width: left + columns.length * cellWidth + overhang,
    height: rows.length * cellHeight + labelRoom + 2,
    marginLeft: left,
    marginRight: overhang,
    marginTop: below ? 2 : labelRoom,
    marginBottom: below ? labelRoom : 2,
    x: { type: "band", domain: [...columns.keys()], padding: 0 },
    y: { type: "band", domain: [...rows.keys()], padding: 0 },
    marks: [
      Plot.axisX({
        ...axis,
        anchor: below ? "bottom" : "top",
        tickRotate: slanted ? -45 : 0,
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
      Plot.text(cells, {
        x: "column",
        y: "row",
        text,
        fill: ({ value }) => textOn(rampColour(ramp, value)),
        fontSize: 11,
        pointerEvents: "none",
        ariaHidden: "true",
      }),
    ],
  });
}
