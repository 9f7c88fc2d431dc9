import * as Plot from "@observablehq/plot";
import { type Canvas, LINE_HEIGHT, NARROW, paint, plot, widthOf, wrap } from "./canvas.js";

const LABEL_WIDTH = 250;

interface RowFrame {
  rows: { label: string; href?: string }[];
  /** The height that each row's marks need. */
  markHeight: number;
  /** Texts in the right margin. `offset` is in pixels from the middle of the row's marks. */
  values: { row: number; offset: number; text: string }[];
  x: Plot.ScaleOptions & { label: string };
  marginTop?: number;
  /** `y` gives the vertical position of a point `offset` pixels from the middle of a row's marks. */
  marks(y: (row: number, offset?: number) => number): Plot.Markish[];
}

/** Labelled rows over one horizontal axis. On a phone each label stands above its row, where it has the full width. */
export function rowChart(
  canvas: Canvas,
  { rows, markHeight, values, x, marginTop = 4, marks }: RowFrame,
): SVGSVGElement {
  const stacked = canvas.width <= NARROW;
  const labels = rows.map(({ label }) => wrap(label, stacked ? canvas.width - 12 : LABEL_WIDTH, 2));
  const middles: number[] = [];
  let height = 0;
  for (const lines of labels) {
    const text = lines.length * LINE_HEIGHT;
    const row = stacked ? text + markHeight + 14 : Math.max(28, text + 8, markHeight + 12);
    middles.push(height + (stacked ? text + 9 + markHeight / 2 : row / 2));
    height += row;
  }
  const y = (row: number, offset = 0): number => middles[row] + offset;
  const marginLeft = stacked ? 16 : widthOf(labels.flat()) + 20;
  const marginRight = Math.max(20, widthOf(values.map(({ text }) => text)) + 16);
  const ticks = stacked ? 4 : 6;
  return plot(canvas, {
    width: canvas.width,
    height: height + marginTop + 46,
    marginTop,
    marginBottom: 46,
    marginLeft,
    marginRight,
    x: { ...x, ticks, labelAnchor: "center", labelArrow: "none", labelOffset: 40, tickSize: 4 },
    y: { domain: [height, 0], axis: null },
    marks: [
      Plot.gridX({ ticks }),
      ...marks(y),
      Plot.text(rows, {
        y: (_, row) => y(row, stacked ? -markHeight / 2 - 5 : 0),
        text: (_, row) => labels[row].join("\n"),
        frameAnchor: "left",
        href: "href",
        lineHeight: 1.15,
        ...(stacked
          ? { dx: -14, lineAnchor: "bottom", stroke: paint("paper"), strokeWidth: 4, fill: "currentColor" }
          : { dx: -12, textAnchor: "end" }),
      }),
      Plot.text(values, {
        y: ({ row, offset }) => y(row, offset),
        text: "text",
        frameAnchor: "right",
        dx: marginRight - 2,
        fontSize: 12,
        fontVariant: "tabular-nums",
      }),
    ],
  });
}
