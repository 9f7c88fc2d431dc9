import type { FileTable } from "../../study/files.js";

/** Fields that describe an item, whichever file gives them. */
export const ITEM_FIELDS = ["article", "title", "text", "country", "author", "parent", "cluster"] as const;
const ANSWER_FIELDS = ["rating", "reply", "status", "rationale", "criterion", "method", "sample"] as const;

/** The fields that each table takes. The first is its id. */
export const FIELDS = {
  ratings: ["item", "rater", ...ANSWER_FIELDS, "kind", "family", "reference", ...ITEM_FIELDS],
  items: ["item", "criterion", "reference", ...ITEM_FIELDS],
  articles: ["article", "title", "text", "group", "url"],
  raters: ["rater", "name", "kind", "family"],
} as const satisfies Record<FileTable, readonly string[]>;
export type Field = (typeof FIELDS)[FileTable][number];

/** What people also call the fields that a table cannot do without: the likeliest names first. */
export const OTHER_NAMES: Partial<Record<Field, string[][]>> = {
  item: [
    ["item id", "items", "item no", "item number"],
    [
      "question id",
      "sample id",
      "task id",
      "response id",
      "example id",
      "document id",
      "doc id",
      "prompt id",
      "case id",
    ],
    ["id"],
    ["question", "prompt", "task", "case", "example", "document", "scenario"],
  ],
  rater: [
    ["rater id", "raters", "rater name"],
    [
      "annotator",
      "annotator id",
      "judge",
      "judge model",
      "reviewer",
      "coder",
      "labeler",
      "labeller",
      "evaluator",
      "grader",
    ],
    ["worker", "worker id", "participant", "participant id", "expert"],
    ["model"],
  ],
  rating: [["ratings"], ["score", "label", "verdict", "grade", "judgment", "judgement", "annotation"], ["value"]],
  article: [["article id"], ["id"]],
};

/** A bare file keeps these as facets. `init` writes the guess into the manifest, where it can be corrected. */
export const LIKELY_NAMES: Partial<Record<Field, string[]>> = {
  article: ["article id", "principle", "norm", "topic"],
  rationale: ["reason", "reasoning", "explanation", "justification", "comment", "comments", "notes", "note"],
};

export function tidy(text: string): string {
  return text.replace(/^[\s\u200b]+|(?<![\s\u200b])[\s\u200b]+$/g, "").normalize("NFC");
}

/** Column names are the same whatever their case, spaces, underscores or hyphens. */
export function columnKey(name: string): string {
  return tidy(name)
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");
}

/** Also the index that pandas writes. */
export function isUnnamed(name: string): boolean {
  return /^(|Unnamed: \d+|__index_level_\d+__)$/.test(tidy(name));
}

/** A name for each column by which a manifest can tell it from the others. */
export function columnLabels(header: string[]): string[] {
  const uses = new Map<string, number>();
  for (const name of header.map(tidy)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return header.map(tidy).map((name, column) => {
    if (name && uses.get(name) === 1) return name;
    return name ? `${name} (column ${columnLetters(column)})` : `column ${columnLetters(column)}`;
  });
}

/** A column's letters in a spreadsheet, from 0. */
export function columnLetters(index: number): string {
  return (index < 26 ? "" : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
