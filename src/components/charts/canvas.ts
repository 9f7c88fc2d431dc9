import * as Plot from "@observablehq/plot";
import { FORMATS, type Format, shorten } from "../../lib/text/format.js";
import type { Colour } from "./chart-spec.js";

export const WIDE = 780;
export const NARROW = 340;
/** A card's chart, which gives the shape of a result and leaves its numbers to the study's own page. */
export const SMALL = 300;
const FONT_SIZE = 13;
export const LINE_HEIGHT = 15;
/** The mean width of a character: the build has no fonts to measure with. */
const CHARACTER = 6.9;
const WIDE_CHARACTERS = /[\p{Lu}mw%]/gu;

/** Charts are pure functions of a spec and this. */
export interface Canvas {
  document: Document;
  width: number;
  /** Plot's own options, laid over the chart's: scales are merged, and marks are added. */
  options?: Plot.PlotOptions;
}

export function paint(colour: Colour): string {
  return `var(--${colour})`;
}

/** A chart without Plot's inline style, or its labels on marks, which screen readers may not be given. */
export function plot({ document, options: added = {} }: Canvas, own: Plot.PlotOptions): SVGSVGElement {
  const [x, y] = [
    { ...own.x, ...added.x },
    { ...own.y, ...added.y },
  ];
  const options = { ...own, ...added, x, y, marks: [own.marks, added.marks] };
  const svg = Plot.plot({ document, className: "plot", ...options, figure: false }) as SVGSVGElement;
  svg.querySelector("style")?.remove();
  svg.setAttribute("font-size", String(FONT_SIZE));
  svg.setAttribute("font-family", "Helvetica, Arial, sans-serif");
  for (const group of svg.querySelectorAll("[aria-label]")) {
    group.setAttribute("data-mark", group.getAttribute("aria-label") ?? "");
    group.removeAttribute("aria-label");
  }
  return svg;
}

/** Breaks text at spaces into at most `lines` lines of a width in pixels; what does not fit ends in an ellipsis. */
export function wrap(text: string, width: number, lines = Infinity, character = CHARACTER): string[] {
  const room = Math.max(4, Math.floor(width / character));
  const wrapped: string[] = [];
  let rest = text.replace(/\s+/g, " ").trim();
  while (rest.length > room && wrapped.length < lines - 1) {
    const space = Math.max(rest.lastIndexOf(" ", room), rest.lastIndexOf("-", room - 1) + 1);
    const end = space > 0 ? space : room;
    wrapped.push(rest.slice(0, end).trimEnd().toWellFormed());
    rest = rest.slice(end).trimStart().toWellFormed();
  }
  return [...wrapped, shorten(rest, room)];
}

export function widthOf(lines: string[]): number {
  const width = (line: string): number => (line.length + 0.35 * (line.match(WIDE_CHARACTERS)?.length ?? 0)) * CHARACTER;
  return Math.ceil(lines.reduce((widest, line) => Math.max(widest, width(line)), 0));
}

/** Ticks need no fixed number of decimals. */
export function tickFormat(format: Format): (value: number) => string {
  if (format === "percent" || format === "finePercent" || format === "share")
    return (value) => `${FORMATS.plain(value * 100)}%`;
  const signed = format === "signed" || format === "points";
  return (value) => `${signed && value > 0 ? "+" : ""}${FORMATS.plain(format === "points" ? value * 100 : value)}`;
}
