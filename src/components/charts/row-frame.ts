import * as Plot from "@observablehq/plot";
import { show } from "../../lib/text/format.js";
import { axisWords } from "./axis-words.js";
import { type Canvas, LINE_HEIGHT, NARROW, paint, plot, SMALL, widthOf, wrap } from "./canvas.js";
import type { ChartRow, Ends } from "./chart-spec.js";

const LABEL_WIDTH = 250;
const SMALL_LABEL_WIDTH = 130;
/** A card has the height for this many rows with their labels above them. */
const MOST_STACKED_IN_CARD = 6;

interface RowFrame {
  rows: ChartRow[];
  /** What each row says when it is pointed at. */
  tips: string[];
  ends?: Ends;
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
export function rowChart(canvas: Canvas, frame: RowFrame): SVGSVGElement {
  const { rows, markHeight, x, ends, marginTop = 4, marks } = frame;
  const small = canvas.width <= SMALL;
  const tight = small && rows.length > MOST_STACKED_IN_CARD;
  const stacked = canvas.width <= NARROW && !tight;
  const values = tight ? [] : frame.values;
  const labelWidth = tight ? SMALL_LABEL_WIDTH : stacked ? canvas.width - 12 : LABEL_WIDTH;
  const labels = rows.map(({ label }) => wrap(label, labelWidth, 2));
  const bands: { top: number; middle: number; bottom: number }[] = [];
  let height = 0;
  for (const lines of labels) {
    const text = lines.length * LINE_HEIGHT;
    const row = tight ? text : stacked ? text + markHeight + 14 : Math.max(28, text + 8, markHeight + 12);
    bands.push({ top: height, middle: height + (stacked ? text + 9 + markHeight / 2 : row / 2), bottom: height + row });
    height += row;
  }
  const y = (row: number, offset = 0): number => bands[row].middle + offset;
  const marginLeft = stacked ? 16 : tight ? widthOf(labels.flat()) * 0.88 + 12 : widthOf(labels.flat()) + 20;
  const marginRight = Math.max(small ? 14 : 20, widthOf(values.map(({ text }) => text)) + 16);
  const ticks = small ? 3 : stacked ? 4 : 6;
  const room = canvas.width - marginLeft - marginRight;
  const below = axisWords(x.label, ends, { room: small ? canvas.width : room, size: small ? 11 : 12 });
  const tips = rows.map(({ n }, row) =>
    n === undefined ? frame.tips[row] : `${frame.tips[row]}\nn = ${show(n, "count")}`,
  );
  return plot(canvas, {
    width: canvas.width,
    height: height + marginTop + below.height,
    marginTop,
    marginBottom: below.height,
    marginLeft,
    marginRight,
    style: small ? { fontSize: "11px" } : undefined,
    x: { ...x, ticks, label: null, tickSize: 4 },
    y: { domain: [height, 0], axis: null },
    marks: [
      Plot.rect(bands, {
        y1: "top",
        y2: "bottom",
        fill: "transparent",
        title: (_, row) => tips[row],
        className: "hit",
      }),
      Plot.gridX({ ticks }),
      below.marks({ dx: small ? (marginRight - marginLeft) / 2 : 0 }),
      ...marks(y),
      Plot.text(rows, {
        y: (_, row) => y(row, stacked ? -markHeight / 2 - 5 : 0),
        text: (_, row) => labels[row].join("\n"),
        frameAnchor: "left",
        href: small ? undefined : "href",
        title: (_, row) => tips[row],
        lineHeight: 1.15,
        ...(stacked
          ? { dx: -14, lineAnchor: "bottom", stroke: paint("paper"), strokeWidth: 4, fill: "currentColor" }
          : { dx: small ? -8 : -12, textAnchor: "end" }),
      }),
      Plot.text(values, {
        y: ({ row, offset }) => y(row, offset),
        text: "text",
        frameAnchor: "right",
        dx: marginRight - 2,
        fontSize: small ? 11 : 12,
        fontVariant: "tabular-nums",
      }),
    ],
  });
}
