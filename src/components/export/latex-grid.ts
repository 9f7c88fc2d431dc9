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
  head: string[];
  rows: string[];
  /** About how many lines of text high. */
  lines: number;
}

/** In ems of \footnotesize: the text of the standard classes is 39 wide at its narrowest. */
const PAGE = 38;
export const GAP = 0.8;
const [HEAD, UPRIGHT_HEAD, LEAST_TEXT, ALL_LABELS] = [6, 12, 6, 21];
/** From the roomiest to the tightest: the widest column of text, and whether intervals go under their values. */
const LAYOUTS = [
  { text: 26, stacked: false },
  { text: 14, stacked: false },
  { text: 14, stacked: true },
  { text: 10, stacked: true },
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

function widthOf({ head, numeric, cells }: GridColumn, room: number, stacked: boolean, upright: boolean): number {
  const widths = cells.map(({ text, interval }) =>
    interval && stacked ? Math.max(emWidth(text), emWidth(`(${interval})`)) : emWidth(inline(text, interval)),
  );
  const widest = max(widths) ?? 0;
  const longestWord = max(head.split(" "), emWidth) ?? 0;
  const heading = Math.max(Math.min(emWidth(head), HEAD), Math.min(longestWord + 0.2, LEAST_TEXT + 2));
  // An upright heading of two lines is 2.4 ems wide.
  const needed = Math.max(widest, upright ? (emWidth(head) > UPRIGHT_HEAD ? 2.5 : 1.3) : heading);
  return numeric ? needed : Math.min(needed, Math.max(room, LEAST_TEXT));
}

function inline(text: string, interval?: string): string {
  return interval ? `${text} (${interval})` : text;
}

function uprightHead(head: string): Box {
  const length = Math.max(UPRIGHT_HEAD, Math.min(emWidth(head) * 0.7, 2 * UPRIGHT_HEAD));
  const fitting = emWidth(head) > 1.4 * length ? `${[...head].slice(0, 2 * length).join("")}…` : head;
  const { latex } = boxed(fitting, length, "raggedright", "b");
  return { latex: `\\rotatebox{90}{${latex}}`, lines: Math.ceil(Math.min(emWidth(head), length) / 1.1) };
}

function setColumn(column: GridColumn, width: number, stacked: boolean, upright: boolean): SetColumn {
  const { head, numeric, cells } = column;
  const cell = ({ text, interval }: GridColumn["cells"][number]): Box => {
    if (!interval || !stacked) return boxed(inline(text, interval), width, "raggedright", "t");
    const both = `${escapeLatex(text)}\\\\(${escapeLatex(interval)})`;
    return { latex: `\\begin{tabular}[t]{@{}r@{}}${both}\\end{tabular}`, lines: 2 };
  };
  const heading = upright ? uprightHead(head) : boxed(head, width, numeric ? "raggedleft" : "raggedright", "b");
  return { width, numeric, head: heading, cells: cells.map(cell) };
}

function across(widths: number[]): number {
  return sum(widths) + GAP * (widths.length - 1);
}

/** The grid in the roomiest layout that fits. If none does, its columns are dealt to several tabulars. */
export function fitGrid({ title, labels, columns, matrix }: Grid): Tabular[] {
  const layouts = matrix ? [false, true, true] : LAYOUTS.map(() => false);
  const tries = layouts.map((uprightHeads, at) => {
    const { text, stacked } = LAYOUTS[matrix ? [1, 1, 3][at] : at];
    const upright = columns.map(({ head }, column) => uprightHeads && column >= labels && emWidth(head) > 2.5);
    const room = (column: number): number => (column < labels && at > 0 ? Math.min(text, ALL_LABELS / labels) : text);
    return {
      stacked,
      upright,
      widths: columns.map((each, column) => widthOf(each, room(column), stacked, upright[column])),
    };
  });
  const { stacked, upright, widths } = tries.find((each) => across(each.widths) <= PAGE) ?? tries[tries.length - 1];
  const set = columns.map((column, at) => setColumn(column, widths[at], stacked, upright[at]));
  const parts = [set.slice(0, labels + 1)];
  for (const column of set.slice(labels + 1)) {
    const last = parts[parts.length - 1];
    if (across([...last, column].map(({ width }) => width)) <= PAGE) last.push(column);
    else parts.push([...set.slice(0, labels), column]);
  }
  return parts.map((part, at) => {
    const place = parts.length > 1 && `Part ${at + 1} of ${parts.length}`;
    return tabularOf(part, labels, [title, place].filter(Boolean).join(". "));
  });
}

function tabularOf(columns: SetColumn[], labels: number, title: string): Tabular {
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
