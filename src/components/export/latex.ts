import type { Figure } from "../blocks.js";
import { readableColumns } from "../markup/readable-columns.js";

const SPECIAL: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "]": "{]}",
  "−": "$-$",
  κ: "$\\kappa$",
  α: "$\\alpha$",
  "–": "--",
  "“": "``",
  "”": "''",
};

export function escapeLatex(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\~^<>|[\]−κα–“”&%$#_{}]/g, (character) => SPECIAL[character] ?? `\\${character}`);
}

/** For the booktabs package. */
export function latexTable(figure: Figure): string {
  const {
    title,
    finding,
    rows,
    provenance: { badge, scope, source },
  } = figure;
  const columns = readableColumns(figure);
  const line = (cells: string[]): string => `${cells.map(escapeLatex).join(" & ")} \\\\`;
  const caption = [badge, finding ?? title, scope, `Source: ${source}`].filter(Boolean).join(". ");
  return [
    ...["\\begin{table}", "\\centering", `\\caption{${escapeLatex(caption)}.}`],
    ...[`\\begin{tabular}{${columns.map(({ numeric }) => (numeric ? "r" : "l")).join("")}}`, "\\toprule"],
    ...[line(columns.map(({ label }) => label)), "\\midrule"],
    ...rows.map((row) =>
      line(columns.map((column) => `${column.value(row)}${column.interval(row) && ` (${column.interval(row)})`}`)),
    ),
    ...["\\bottomrule", "\\end{tabular}", "\\end{table}"],
  ].join("\n");
}
