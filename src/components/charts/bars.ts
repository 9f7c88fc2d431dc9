import * as Plot from "@observablehq/plot";
import { sum } from "d3-array";
import { show } from "../../lib/text/format.js";
import { type Canvas, paint, SMALL, tickFormat } from "./canvas.js";
import type { BarsSpec } from "./chart-spec.js";
import { rowChart } from "./row-frame.js";

const THICKNESS = 16;

/** Stacked bars that may run both ways from zero. */
export function bars({ rows, keys, left, axis, format }: BarsSpec, canvas: Canvas): SVGSVGElement {
  const half = canvas.width <= SMALL ? 5 : THICKNESS / 2;
  const segments = rows.flatMap(({ parts }, row) => {
    let reached = -sum(parts, (part, key) => part * Math.max(0, Math.min(1, left - key)));
    return parts.map((part, key) => {
      const from = reached;
      reached += part;
      return {
        row,
        from,
        to: reached,
        fill: paint(keys[key].colour),
      };
    });
  });
  const [least, most] = [
    Math.min(0, ...segments.map(({ from }) => from)),
    Math.max(0, ...segments.map(({ to }) => to)),
  ];
  return rowChart(canvas, {
    rows,
    tips: rows.map(({ label, parts }) =>
      [label, ...parts.map((part, key) => `${keys[key].label}: ${show(part, format)}`)].join("\n"),
    ),
    markHeight: THICKNESS,
    values: rows.flatMap(({ text }, row) => (text ? [{ row, offset: 0, text }] : [])),
    x: {
      domain: least < most ? [least, most] : [0, 1],
      nice: true,
      label: axis,
      tickFormat: (value: number) => tickFormat(format)(Math.abs(value)),
    },
    marks: (y) => [
      Plot.ruleX([0], { strokeOpacity: 0.5 }),
      Plot.rect(
        segments.filter(({ from, to }) => to > from),
        {
          x1: "from",
          x2: "to",
          y1: ({ row }) => y(row, -half),
          y2: ({ row }) => y(row, half),
          fill: "fill",
          stroke: paint("paper"),
          strokeWidth: 0.5,
        },
      ),
    ],
  });
}
