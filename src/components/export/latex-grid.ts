import { max, sum } from "d3-array";
import { emWidth, escapeLatex } from "./latex-text.js";

export interface GridColumn {
  head: string;
  numeric: boolean;
  cells: { text: string; interval?: string }[];
}

/** A table or a matrix, before it is fitted to a page. */
export interface Grid {
  title?: string;
  /** The first columns say what a row is, and are repeated wherever the grid is split. */
  labels: number;
  columns: GridColumn[];
  /** Its columns are narrow, so a long heading stands upright. */
  matrix?: boolean;
}

/** As much of a grid as fits across a page. */
export interface Tabular {
  alignment: string;
  /** Between its columns, in ems. */
  gap: number;
  head: string[];
  rows: string[];
  /** About how many lines of text high. */
  lines: number;
}

/** In ems of \footnotesize: the text of the standard classes is 39 wide at its narrowest. */
const PAGE = 38;
const [UPRIGHT_HEAD, LEAST_TEXT, LONGEST_WORD, ALL_LABELS] = [12, 6, 8, 21];

interface Layout {
  /** The widest column of text, and the room that a heading gets before it is broken. */
  text: number;
  head: number;
  gap: number;
  /** Intervals go under their values. */
  stacked?: boolean;
  /** Long headings are turned. */
  upright?: boolean;
  /** 0.5 is written .5. */
  clipped?: boolean;
}

/** From the roomiest to the tightest. */
const TABLE_LAYOUTS: Layout[] = [
  { text: 21, head: 8, gap: 1 },
  { text: 14, head: 0, gap: 0.8 },
  { text: 14, head: 0, gap: 0.8, stacked: true },
  { text: 9, head: 0, gap: 0.6, stacked: true },
];
const MATRIX_LAYOUTS: Layout[] = [
  { text: 14, head: 0, gap: 1 },
  { text: 14, head: 0, gap: 0.8, upright: true },
  { text: 10, head: 0, gap: 0.4, upright: true, clipped: true },
];

interface Box {
  latex: string;
  lines: number;
}

interface SetColumn {
  width: number;
  numeric: boolean;
  head: Box;
  cells: Box[];
}

function boxed(text: string, width: number, style: string, place: "t" | "b"): Box {
  if (emWidth(text) <= width) return { latex: escapeLatex(text), lines: 1 };
  const latex = `\\parbox[${place}]{${width.toFixed(1)}em}{\\${style}\\strut{}${escapeLatex(text, width - 0.1)}\\strut}`;
  return { latex, lines: Math.ceil((1.3 * emWidth(text)) / width) };
}

function isUpright({ head, numeric }: GridColumn, { upright }: Layout): boolean {
  return upright === true && numeric && emWidth(head) > 1.4;
}

function widthOf(column: GridColumn, layout: Layout, labels: number): number {
  const { head, numeric, cells } = column;
  const widest = max(cells, ({ text, interval }) =>
    interval && layout.stacked ? Math.max(emWidth(text), emWidth(interval)) : emWidth(inline(text, interval)),
  );
  const word = Math.min((max(head.split(" "), emWidth) ?? 0) + 0.2, LONGEST_WORD);
  const level = Math.max(word, Math.min(emWidth(head), numeric ? layout.head : layout.text));
  // An upright heading takes one line or two.
  const heading = isUpright(column, layout) ? (emWidth(head) > UPRIGHT_HEAD ? 2.5 : 1.2) : level;
  const needed = Math.max(widest ?? 0, heading);
  return numeric ? needed : Math.min(needed, Math.max(LEAST_TEXT, Math.min(layout.text, ALL_LABELS / labels)));
}

function inline(text: string, interval?: string): string {
  return interval ? `${text} ${interval}` : text;
}

function uprightHead(head: string): Box {
  const length = Math.max(UPRIGHT_HEAD, Math.min(emWidth(head) * 0.7, 2 * UPRIGHT_HEAD));
  const fitting = emWidth(head) > 1.4 * length ? `${[...head].slice(0, 2 * length).join("")}…` : head;
  const { latex } = boxed(fitting, length, "raggedright", "b");
  return { latex: `\\rotatebox{90}{${latex}}`, lines: Math.ceil(Math.min(emWidth(head), length) / 1.1) };
}

function setColumn(whole: GridColumn, layout: Layout, labels: number): SetColumn {
  const { head, numeric } = whole;
  const cells = whole.cells.map((each) =>
    layout.clipped && numeric ? { text: each.text.replace(/^([+−]?)0\./, "$1.") } : each,
  );
  const width = widthOf({ head, numeric, cells }, layout, labels);
  const cell = ({ text, interval }: GridColumn["cells"][number]): Box => {
    if (!interval || !layout.stacked) return boxed(inline(text, interval), width, "raggedright", "t");
    const both = `${escapeLatex(text)}\\\\${escapeLatex(interval)}`;
    return { latex: `\\begin{tabular}[t]{@{}r@{}}${both}\\end{tabular}`, lines: 2 };
  };
  const level = (): Box => boxed(head, width, numeric ? "raggedleft" : "raggedright", "b");
  return { width, numeric, head: isUpright(whole, layout) ? uprightHead(head) : level(), cells: cells.map(cell) };
}

function fits(columns: SetColumn[], { gap }: Layout): boolean {
  return sum(columns, ({ width }) => width + gap) - gap <= PAGE;
}

/** The grid in the roomiest layout that fits. If none does, its columns are dealt to several tabulars. */
export function fitGrid({ title, labels, columns, matrix }: Grid): Tabular[] {
  const layouts = matrix ? MATRIX_LAYOUTS : TABLE_LAYOUTS;
  const setIn = (layout: Layout): SetColumn[] => columns.map((column) => setColumn(column, layout, labels));
  const layout = layouts.find((each) => fits(setIn(each), each)) ?? layouts[layouts.length - 1];
  const set = setIn(layout);
  const parts = [set.slice(0, labels + 1)];
  for (const column of set.slice(labels + 1)) {
    const last = parts[parts.length - 1];
    if (fits([...last, column], layout)) last.push(column);
    else parts.push([...set.slice(0, labels), column]);
  }
  return parts.map((part, at) => {
    const place = parts.length > 1 && `Part ${at + 1} of ${parts.length}`;
    return { ...tabularOf(part, labels, [title, place].filter(Boolean).join(". ")), gap: layout.gap };
  });
}

function tabularOf(columns: SetColumn[], labels: number, title: string): Omit<Tabular, "gap"> {
  const values = columns.slice(labels);
  // A part of a triangle has rows with nothing in them.
  const rows = [...columns[0].cells.keys()]
    .filter((row) => values.length === 0 || values.some(({ cells }) => cells[row].latex !== ""))
    .map((row) => columns.map(({ cells }) => cells[row]));
  const heads = columns.map(({ head }) => head);
  const line = (boxes: Box[]): string => boxes.map(({ latex }) => latex).join(" & ");
  const titled = `\\makebox[0pt]{\\parbox{\\linewidth}{\\centering\\strut ${escapeLatex(title, 20)}\\strut}}`;
  const above = title ? [`\\multicolumn{${columns.length}}{@{}c@{}}{${titled}} \\\\`] : [];
  return {
    alignment: `@{}${columns.map(({ numeric }) => (numeric ? "r" : "l")).join("")}@{}`,
    head: [...above, "\\toprule", `${line(heads)} \\\\`, "\\midrule"],
    rows: rows.map(line),
    lines: sum([heads, ...rows], (boxes) => max(boxes, ({ lines }) => lines)) + 3 + Math.ceil(emWidth(title) / 30),
  };
}
