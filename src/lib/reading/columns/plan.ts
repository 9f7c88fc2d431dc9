import { DataError } from "../../study/errors.js";
import type { FileEntry, Layout } from "../../study/files.js";
import type { Sheet } from "../formats/sheet.js";
import { quote, quoteAll, ReadingError } from "../problems.js";
import { columnKey, columnLabels, FIELDS, type Field, isUnnamed, OTHER_NAMES, tidy } from "./names.js";

/** A column that holds the ratings of one rater, criterion or item. */
export interface WideColumn {
  name: string;
  column: number;
  rationale?: number;
  /** What it stands for, where its heading is not simply that. */
  as?: { rater?: string; criterion?: string; item?: string };
}

/** What each column of a sheet holds. Columns are numbered from 0. */
export interface Plan {
  layout: Layout;
  /** More than one column makes a joined id. */
  fields: Map<Field, number[]>;
  /** Values for the whole file, by field or facet. */
  constants: Map<string, string>;
  /** SQL for the ids that no column holds, such as a row's number. */
  made: Map<Field, string>;
  /** Fields that were found under another name. */
  guessed: Set<Field>;
  facets: Map<string, number>;
  wide: WideColumn[];
  /** Columns that are not read, each with the reason unless the user asked for it. */
  ignored: Map<number, string | undefined>;
  /** Whether it is the export of a form or a crowd task, whose raters are people. */
  respondents?: boolean;
  unnamed: number[];
}

export const MAP_IT = 'in a manifest, which "alignment-atlas init" writes';

/** The rater of unnamed ratings, until they are numbered. */
export const UNNUMBERED = "''";

export function has(plan: Plan, field: Field): boolean {
  return plan.fields.has(field) || plan.constants.has(field) || plan.made.has(field);
}

/** The field that tells a sheet's rows apart. */
export function rowIdField({ layout }: Plan): Field {
  return layout === "item-columns" ? "rater" : "item";
}

/** Assigns columns by the manifest, then by their own names, then by the names that people also use. */
export function planColumns({ file, header }: Sheet, entry: FileEntry): Plan {
  const fields: readonly Field[] = FIELDS[entry.table];
  const fieldNamed = (name: string): Field | undefined => fields.find((field) => field === columnKey(name));
  const keys = header.map(columnKey);
  const named = header.filter((name) => !isUnnamed(name));
  const taken = new Set<number>();
  const all = (name: string): number[] => keys.flatMap((key, column) => (key === columnKey(name) ? [column] : []));
  const labels = columnLabels(header);
  const take = (column: number): number => {
    taken.add(column);
    return column;
  };
  const find = (name: string): number => {
    if (labels.includes(name)) return take(labels.indexOf(name));
    const exact = all(name).filter((column) => tidy(header[column]) === tidy(name));
    const columns = exact.length === 1 ? exact : all(name);
    if (columns.length === 0) throw columnError(`${file} has no column ${quote(name)}. It has ${quoteAll(named, 30)}.`);
    if (columns.length > 1) throw repeated(file, name);
    return take(columns[0]);
  };

  const plan: Plan = {
    layout: "long",
    made: new Map(),
    guessed: new Set(),
    fields: new Map(),
    constants: new Map(),
    facets: new Map(),
    wide: [],
    ignored: new Map(),
    unnamed: [],
  };
  for (const name of entry.ignore)
    for (const column of all(name).length > 1 ? all(name) : [find(name)]) {
      taken.add(column);
      plan.ignored.set(column, undefined);
    }
  for (const [name, value] of Object.entries(entry.set)) plan.constants.set(fieldNamed(name) ?? tidy(name), value);
  plan.wide = (entry.wide ?? []).map((own) => {
    if (typeof own === "string") return { name: tidy(own), column: find(own) };
    const { column: name, ...as } = own;
    return { name: tidy(name), column: find(name), as };
  });
  for (const [name, source] of Object.entries(entry.columns)) {
    const [field, columns] = [fieldNamed(name), [source].flat().map(find)];
    if (field) plan.fields.set(field, columns);
    else if (columns.length === 1) plan.facets.set(tidy(name), columns[0]);
    else throw new DataError(`${file}: the facet ${quote(name)} can take only one column.`);
  }
  // A part of a joined id keeps its own meaning too.
  for (const [field, columns] of plan.fields)
    if (columns.length > 1 && field !== "rating") for (const column of columns) taken.delete(column);

  const free = (name: string): number[] => all(name).filter((column) => !taken.has(column));
  for (const field of fields) {
    if (free(field).length > 1) throw repeated(file, field);
    if (free(field).length === 0) continue;
    const [column] = free(field);
    if (!has(plan, field)) plan.fields.set(field, [column]);
    else if (!plan.fields.get(field)?.includes(column)) {
      throw columnError(
        `${file}: "${field}" is given twice, once by a column of that name.`,
        'List that column under "ignore:".',
      );
    }
    taken.add(column);
  }

  const guess = (field: Field): void => {
    if (has(plan, field)) return;
    const columns = OTHER_NAMES[field]?.map((names) => names.flatMap(free)).find((found) => found.length > 0) ?? [];
    if (columns.length > 1) {
      const names = quoteAll(columns.map((column) => header[column]));
      throw columnError(
        `${file}: the ${field} could be any of ${names}. Rename one "${field}".`,
        `Or map it ${MAP_IT}.`,
      );
    }
    if (columns.length === 0) return;
    plan.fields.set(field, columns);
    plan.guessed.add(field);
    taken.add(columns[0]);
  };
  if (entry.layout !== "item-columns") guess(fields[0]);
  if (entry.table === "raters" && !has(plan, "rater") && free("id").length > 0) plan.fields.set("rater", [find("id")]);
  // The site's own download gives a rating's word as "label", and its number as "value".
  const exported = ["label", "value"].flatMap(free);
  if (entry.table === "ratings" && exported.length === 2 && has(plan, "status") && !has(plan, "rating")) {
    plan.fields.set("rating", exported.map(take));
  }
  if (entry.table === "ratings" && !entry.wide && entry.layout !== "unnamed-raters") {
    const answered = has(plan, "rating") || has(plan, "reply");
    // Without ratings in a column of their own, "expert" or "model" heads a rater's column in a wide file.
    if (answered || OTHER_NAMES.rating?.flat().some((name) => free(name).length > 0)) guess("rater");
    if (!answered && has(plan, "rater")) guess("rating");
  }
  // A pivot table leaves its corner empty.
  if (!has(plan, "item") && fields[0] === "item" && !has(plan, "rater") && isUnnamed(header[0]) && !taken.has(0)) {
    plan.fields.set("item", [0]);
    plan.guessed.add("item");
    taken.add(0);
  }

  for (const [column, name] of header.entries()) {
    if (taken.has(column)) continue;
    if (isUnnamed(name)) plan.unnamed.push(column);
    else if (plan.facets.has(labels[column]) || plan.constants.has(labels[column])) throw repeated(file, name);
    else plan.facets.set(labels[column], column);
  }
  return plan;
}

export function missingColumn({ file, header }: Sheet, field: string): DataError {
  const named = header.filter((name) => !isUnnamed(name));
  return columnError(
    `${file} has no "${field}" column. Its header is ${quoteAll(named, 30)}. Name a column "${field}".`,
    `Or map one with "columns:" or "sql:" ${MAP_IT}.`,
  );
}

export function repeated(file: string, name: string): DataError {
  return columnError(`${file} has more than one column named ${quote(tidy(name))}. Rename or remove one.`);
}

function columnError(message: string, fix?: string): DataError {
  return new ReadingError(message, { about: "columns", fix });
}
