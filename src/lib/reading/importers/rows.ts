import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import type { Manifest } from "../../study/manifest.js";
import type { Status } from "../../study/tables.js";
import { columnKey, FIELDS } from "../columns/names.js";
import { quote, quoteAll } from "../problems.js";
import type { EarlierFiles } from "./earlier-files.js";
import { type Fields, isObject } from "./shape.js";

export interface ImportFile {
  name: string;
  bytes: Uint8Array;
}

export interface ImportOptions {
  /** The file's settings in the manifest. */
  entry?: Partial<FileEntry>;
  /** The file's content, if the caller has parsed it. */
  json?: unknown;
  earlier?: EarlierFiles;
}

export interface ImportedRows {
  records: Record<string, string | null>[];
  notes: string[];
  /** What the file itself says of its scales and questions. */
  criteria?: Manifest["criteria"];
}

export interface ImportedRating {
  /** Left out for a person who has no name. */
  rater?: string;
  kind: "human" | "model";
  criterion: string;
  sample?: string;
  /** Null unless the status is `ok`. */
  rating: string | null;
  /** A judge's raw answer, in place of a rating. */
  reply?: string;
  status: Status;
  rationale?: string | null;
}

/** One thing that was rated, as every importer describes it. */
export interface Subject {
  item: string;
  /** With `item`, it shows that another file holds this very thing. */
  origin?: string;
  title?: string;
  text?: string;
  author?: string;
  cluster?: string;
  /** The user's own fields, which give the article and the facets. */
  metadata: Fields;
  answers: ImportedRating[];
}

const ARTICLE_FIELDS = ["article", "principle", "norm", "topic", "category"];
const [MAX_FACET_VALUES, MAX_FACET_LENGTH, MAX_DEPTH] = [50, 80, 4];

export function exchange(prompt: string, response: string): string {
  return `Prompt: ${prompt.trim()}\n\nResponse: ${response.trim()}`;
}

/** Whether a field of this name gives the article or the country. */
export function isGroupingField(name: string): boolean {
  return [...ARTICLE_FIELDS, "country"].includes(columnKey(name));
}

export function toRows(file: string, found: Subject[], notes: string[], options: ImportOptions): ImportedRows {
  if (found.every(({ answers }) => answers.length === 0)) {
    throw new DataError([`${file} holds no ratings.`, ...notes].join(" "));
  }
  const { articleField, set = {}, ignore = [] } = options.entry ?? {};
  const subjects = options.earlier?.place(found, set, notes) ?? found;
  const fields = subjects.map(({ metadata }) => new Map(flatten(metadata)));
  const { columns, unused } = chooseColumns(file, fields, articleField);
  const records = subjects.flatMap(({ metadata: _, origin: __, answers, ...item }, index) => {
    const own = Object.fromEntries([...columns].map(([column, path]) => [column, fields[index].get(path) ?? null]));
    // Many times faster than spreading several objects.
    return answers.map((answer) => Object.assign({}, item, own, answer, { rationale: answer.rationale ?? null }));
  });
  // What the manifest sets for the whole file takes the place of what the tool wrote.
  const replaced = Object.keys(set)
    .map(columnKey)
    .filter((name) => !ignore.map(columnKey).includes(name));
  for (const record of replaced.length > 0 ? (records as Fields[]) : []) {
    for (const name of Object.keys(record)) if (replaced.includes(columnKey(name))) delete record[name];
  }
  const article = columns.get("article");
  if (article) notes.push(`Articles are read from the field ${quote(article)}.`);
  if (unused.length > 0)
    notes.push(`Not offered as filters, as they do not form a few groups: ${quoteAll(unused, 10)}.`);
  return { records, notes };
}

/** Each plain value under its dotted path. */
function flatten(fields: Fields, prefix = "", depth = 1): [string, string][] {
  return Object.entries(fields).flatMap(([key, value]): [string, string][] => {
    if (isObject(value)) return depth < MAX_DEPTH ? flatten(value, `${prefix}${key}.`, depth + 1) : [];
    return typeof value === "object" || String(value ?? "").trim() === "" ? [] : [[prefix + key, String(value)]];
  });
}

/** Which path fills which column: the article, the country, and a facet for each field that groups the items. */
function chooseColumns(
  file: string,
  fields: Map<string, string>[],
  articleField: string | undefined,
): { columns: Map<string, string>; unused: string[] } {
  const values = new Map<string, Set<string>>();
  for (const own of fields)
    for (const [path, value] of own) values.set(path, (values.get(path) ?? new Set()).add(value));
  const paths = [...values.keys()];
  const find = (name: string): string | undefined =>
    paths.find((path) => columnKey(path) === columnKey(name)) ??
    paths.find((path) => columnKey(path).endsWith(`.${columnKey(name)}`));

  const article = articleField ? find(articleField) : ARTICLE_FIELDS.map(find).find(Boolean);
  if (articleField && !article) {
    const known = paths.length > 0 ? `It has ${quoteAll(paths, 30)}` : "It has no fields of your own";
    throw new DataError(`${file} has no field ${quote(articleField)}, which "articleField" names. ${known}.`);
  }
  const country = find("country");
  const columns = new Map<string, string>();
  if (article) columns.set("article", article);
  if (country) columns.set("country", country);
  const taken = new Set<string>(FIELDS.ratings);
  const unused: string[] = [];
  for (const [path, distinct] of values) {
    if (path === article || path === country) continue;
    const name = [path.slice(path.lastIndexOf(".") + 1), path, `own ${path}`].find((one) => !taken.has(columnKey(one)));
    if (name && formsGroups(distinct, fields.length)) {
      columns.set(name, path);
      taken.add(columnKey(name));
    } else unused.push(path);
  }
  return { columns, unused };
}

/** Facets are published, so long texts, addresses and measurements never become one unasked. */
function formsGroups(values: Set<string>, items: number): boolean {
  const isLabel = (value: string): boolean => value.length <= MAX_FACET_LENGTH && !/@|:\/\/|^-?\d*\.\d{3}/.test(value);
  return values.size <= MAX_FACET_VALUES && values.size < items && [...values].every(isLabel);
}
