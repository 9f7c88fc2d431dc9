import { sum } from "d3-array";
import type { Figure } from "../blocks.js";
import { aboutLines, linesOf, scopeLine, sentences, titleOf } from "./about.js";
import { gridsOf } from "./figure-grids.js";
import type { Tabular } from "./latex-grid.js";
import { fitGrid } from "./latex-grid.js";
import { emWidth, escapeLatex } from "./latex-text.js";

/** A float cannot break across pages, and a page of the standard classes holds 45 small lines or more. */
const FLOAT_LINES = 43;
/** A tabular of up to this many rows is kept on one page. */
const KEPT_TOGETHER = 12;
const LONG_WORD = 16;

/** A figure's values as a table that fits the page: a float if it is short, else one that runs across pages. */
export function latexTable(figure: Figure): string {
  const { grids, key } = gridsOf(figure);
  const tabulars = grids.flatMap(fitGrid);
  const title = sentences([figure.provenance.badge, titleOf(figure), scopeLine(figure.provenance)]);
  const notes = sentences([
    figure.detail,
    ...key,
    linesOf(figure),
    ...(figure.notes ?? []),
    ...aboutLines(figure.provenance),
  ]);
  const caption = `\\caption{${escapeLatex(title, LONG_WORD)}}`;
  const below = `{\\raggedright\\noindent ${escapeLatex(notes, LONG_WORD)}\\par}`;
  const lines = sum(tabulars, (each) => each.lines) + (emWidth(title) * 1.6 + emWidth(notes)) / 32 + 3;
  const body = (lines <= FLOAT_LINES ? float : acrossPages)(tabulars, caption, below).join("\n");
  const packages = ["booktabs", body.includes("\\rotatebox") && "graphicx", lines > FLOAT_LINES && "longtable"];
  return `% In the preamble: \\usepackage{${packages.filter(Boolean)}}\n${body}\n`;
}

function spacing(gap: number): string {
  return `\\setlength{\\tabcolsep}{${gap / 2}em}`;
}

function float(tabulars: Tabular[], caption: string, below: string): string[] {
  const tabular = ({ alignment, gap, head, rows }: Tabular): string[] => [
    spacing(gap),
    `\\begin{tabular}{${alignment}}`,
    ...head,
    ...rows.map((row) => `${row} \\\\`),
    "\\bottomrule",
    "\\end{tabular}\\par\\medskip",
  ];
  const top = ["\\begin{table}", "\\centering", caption, "\\smallskip", "\\footnotesize"];
  return [...top, ...tabulars.flatMap(tabular), below, "\\end{table}"];
}

function acrossPages(tabulars: Tabular[], caption: string, below: string): string[] {
  const longtable = ({ alignment, gap, head, rows }: Tabular, at: number): string[] => [
    spacing(gap),
    // Every longtable takes a number, and these are one table.
    ...(at > 0 ? ["\\addtocounter{table}{-1}"] : []),
    `\\begin{longtable}{${alignment}}`,
    ...(at === 0 ? [`${caption} \\\\`, ...head, "\\endfirsthead"] : []),
    ...[...head, "\\endhead", "\\bottomrule", "\\endfoot"],
    ...rows.map((row, place) => `${row} \\\\${rows.length <= KEPT_TOGETHER && place < rows.length - 1 ? "*" : ""}`),
    "\\end{longtable}",
  ];
  const top = ["\\begingroup", "\\footnotesize", "\\setlength{\\LTcapwidth}{\\linewidth}"];
  return [...top, ...tabulars.flatMap(longtable), below, "\\endgroup"];
}
