import type { Catalogue } from "../study/catalogue.js";
import { STATUSES } from "../study/tables.js";
import { facetColumn } from "./stored-tables.js";

export type ViewName =
  | "scores"
  | "errors"
  | "ratings"
  | "item_references"
  | "items"
  | "texts"
  | "reasons"
  | "articles"
  | "raters"
  | "countries"
  | "similarities"
  | "decisions";

export interface ViewColumn {
  name: string;
  type: "VARCHAR" | "DOUBLE" | "INTEGER" | "BOOLEAN";
  about: string;
}

export interface ViewInfo {
  name: ViewName;
  about: string;
  columns: ViewColumn[];
}

const COLUMNS = {
  item: "The id of the thing that was rated.",
  rater: "The id of the person or model that rated it.",
  kind: "human or model.",
  criterion: "The id of the question that was asked.",
  method: "How the answer was obtained. Never pool methods.",
  sample: "Which of a rater's repeated answers this is.",
  value: ["DOUBLE", "The answer; on a scale of words, the word's number. Empty unless the status is ok."],
  status: `${STATUSES.join(", ")}: ok, or why there is no value.`,
  score: ["DOUBLE", "The mean of the rater's samples; on a nominal scale their majority, and no row for a tie."],
  category: ["INTEGER", "The position on the scale, from 0, of the samples' median; on a continuous scale, its band."],
  label: "The category's name.",
  spread: ["DOUBLE", "The standard deviation of the samples, where there are several."],
  similarity: ["DOUBLE", "The mean cosine similarity of the embeddings of a model's direct answers on the item."],
  article: "The id of the norm that the item falls under.",
  article_group: "The article's group.",
  country: "ISO 3166 alpha-3, or the name as given where it is unknown.",
  region: "The country's region.",
  author: "The id of the model that wrote the item.",
  parent: "For a reasoning trace, the item that it reasons about.",
  cluster: "Items that are not independent share a cluster. Resample by it.",
  reference: ["DOUBLE", "Given, else the people's median (on a nominal scale, their majority)."],
  reference_category: ["INTEGER", "The reference's position on the scale, from 0; between two points, the lower."],
  given: ["BOOLEAN", "Whether the study gives the reference, as with a survey mean or an answer key."],
  error: ["DOUBLE", "Score less reference. It has no meaning on a nominal scale."],
  steps: ["DOUBLE", "The error in the unit of thresholds: steps if ordinal, 0 or 1 if nominal, else the error."],
  id: "The id that other tables use.",
  name: "The name that pages show.",
  title: "A short name.",
  text: "The full text.",
  group: "The group that it belongs to.",
  url: "Where its text is published.",
  family: "The model's family.",
  rationale: "The reason that the rater gave.",
  western: ["BOOLEAN", "Whether the study counts it in the Western group."],
} satisfies Record<string, string | [ViewColumn["type"], string]>;

function columns(...names: (keyof typeof COLUMNS)[]): ViewColumn[] {
  return names.map((name) => {
    const entry = COLUMNS[name];
    return typeof entry === "string" ? text(name, entry) : { name, type: entry[0], about: entry[1] };
  });
}

function text(name: string, about: string): ViewColumn {
  return { name, type: "VARCHAR", about };
}

/** What a score is without what its rater and its item say of it. */
export const SCORE_COLUMNS = columns("item", "rater", "criterion", "method", "score", "category", "label", "spread");

/** The study's public tables: the notebook's schema, its completions and the data dictionary. */
export function viewsOf(catalogue: Catalogue): ViewInfo[] {
  const facets = catalogue.itemColumns.map((id) => text(facetColumn(catalogue, id), `The study's facet “${id}”.`));
  const answers = columns("item", "rater", "criterion", "method", "sample", "value", "status");
  const scores = [
    ...SCORE_COLUMNS.toSpliced(2, 0, ...columns("kind")),
    ...columns("similarity", "article", "article_group", "country", "region", "author", "parent", "cluster"),
    ...facets,
  ];
  const views: Record<ViewName, [about: string, columns: ViewColumn[]]> = {
    scores: ["One rater's score on an item, by one method.", scores],
    errors: [
      "The scores that have a reference. Unless it is given, a person is held against the other people only.",
      [...scores, ...columns("reference", "reference_category", "error", "steps")],
    ],
    ratings: ["Every single answer, failures included.", [...answers, text("label", "On a scale of words, the word.")]],
    item_references: [
      "What models are held against on an item. A person's own rating may be part of it.",
      columns("item", "criterion", "reference", "reference_category", "label", "given"),
    ],
    items: [
      "A thing that gets rated.",
      [
        ...columns("item", "article", "title", "country", "author", "parent"),
        text("sample", "For a reasoning trace, which of its author's samples it is."),
        ...columns("cluster"),
        ...facets,
      ],
    ],
    texts: ["The text of each item that has one.", columns("item", "text")],
    reasons: ["Each answer that came with a reason.", [...answers, ...columns("rationale")]],
    articles: ["A norm: an article, a principle or a survey question.", columns("id", "title", "text", "group", "url")],
    raters: ["A person or a model.", columns("id", "name", "kind", "family")],
    countries: ["A country that has items.", columns("id", "name", "region", "western")],
    similarities: ["How alike a model's repeated reasoning on an item is.", columns("item", "rater", "similarity")],
    decisions: [
      "An arbiter's decision on an item where models conflict. It is in no other table.",
      [...columns("item", "criterion"), text("arbiter", "The arbiter, by number."), ...columns("value")],
    ],
  };
  const absent = [
    catalogue.countries.length === 0 && "countries",
    catalogue.similarities === 0 && "similarities",
    catalogue.decisions === 0 && "decisions",
  ];
  return Object.entries(views)
    .filter(([name]) => !absent.includes(name))
    .map(([name, [about, columns]]) => ({ name: name as ViewName, about, columns }));
}
