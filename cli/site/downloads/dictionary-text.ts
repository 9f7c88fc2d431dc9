import { badgeOf } from "../../../src/components/provenance.js";
import type { Catalogue } from "../../../src/lib/study/catalogue.js";
import { categoryLabels, describeScale } from "../../../src/lib/study/scale.js";
import { counted } from "../../../src/lib/text/format.js";
import { FIELD_TYPES } from "./data-package.js";
import type { TableFiles } from "./table-files.js";

/** What a reader must know before using the files. */
export function readingNotes({ methods, facets }: Catalogue): string[] {
  const scaled = methods.filter(({ minMax }) => minMax).map(({ id }) => id);
  const splits = facets.filter(({ split }) => split).map(({ id }) => id);
  return [
    "The Parquet files hold every value exactly. A large table comes in parts, each with its own header, and its CSV is gzipped.",
    "CSV is UTF-8, and an empty cell is a missing value. Read ids as text: “007” and “NA” are ids.",
    "In CSV, text that a spreadsheet would run as a formula (it starts with =, +, -, @, a tab or a carriage return) has an apostrophe put before it. Negative numbers are left as they are.",
    "A failed answer has a status and no value. It is never 0, and has no score.",
    ...(scaled.length > 0
      ? [`Values by the method ${scaled.join(", ")} are already min-max scaled to the criterion's scale.`]
      : []),
    ...(splits.length > 0 ? [`The study never pools the values of ${splits.join(", ")}, a column of items.`] : []),
  ];
}

export function criterionLines({ criteria }: Catalogue): string[] {
  return criteria.map(({ id, title, scale }) => {
    const categories = categoryLabels(scale).map((label, position) => `${position} = ${label}`);
    return `${id}${title === id ? "" : ` (${title})`} is ${describeScale(scale)}. Categories: ${categories.join("; ")}.`;
  });
}

/** The study's own words stay text in Markdown. */
function plain(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*<>[\]|]/g, "\\$&");
}

export function dictionaryMarkdown(catalogue: Catalogue, tables: TableFiles[]): string {
  const list = (lines: string[]): string => lines.map((line) => `- ${plain(line)}`).join("\n");
  const badge = badgeOf(catalogue);
  const sections = tables.flatMap(({ name, about, rows, columns }) => [
    `## ${name}`,
    `${about} ${counted(rows, "row")}.`,
    [
      "| Column | Type | Meaning |\n|---|---|---|",
      ...columns.map((column) => `| ${plain(column.name)} | ${FIELD_TYPES[column.type]} | ${plain(column.about)} |`),
    ].join("\n"),
  ]);
  const head = [`# Data dictionary: ${plain(catalogue.title)}`, ...(badge ? [`**${plain(badge)}.**`] : [])];
  return `${[...head, list(readingNotes(catalogue)), "## Criteria", list(criterionLines(catalogue)), ...sections].join("\n\n")}\n`;
}
