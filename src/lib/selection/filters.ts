import { facetColumn } from "../store/stored-tables.js";
import type { Catalogue } from "../study/catalogue.js";
import { UsageError } from "../study/errors.js";
import { type State, valuesOf } from "../study/state.js";

export interface Choice {
  id: string;
  name: string;
  /** Its number in `filter_keys`. */
  code: number;
}

/** Something that items can be filtered by. */
export interface ItemField {
  key: string;
  title: string;
  /** Its column in `filter_keys`, and in the published tables. */
  keyColumn: string;
  column: string;
  split: boolean;
  choices: Choice[];
}

export function itemFields(catalogue: Catalogue): ItemField[] {
  const { articles, countries, authors, raters, facets, terms } = catalogue;
  const core = (key: string, title: string, choices: Choice[]): ItemField => ({
    key,
    title,
    choices,
    keyColumn: key,
    column: key,
    split: false,
  });
  const fields = [
    ...facets.map(({ id, key, title, split, values }, index) => ({
      key,
      title,
      split,
      keyColumn: `facet${index}`,
      column: facetColumn(catalogue, id),
      choices: values.map((value, code) => ({ id: value, name: value, code })),
    })),
    core(
      "article",
      terms.article,
      articles.map(({ id, title }, code) => ({ id, name: title, code })),
    ),
    core(
      "country",
      "country",
      countries.map(({ id, name }, code) => ({ id, name, code })),
    ),
    core(
      "author",
      "written by",
      authors.map((code) => ({ id: raters[code].id, name: raters[code].name, code })),
    ),
  ];
  const place = (field: ItemField): number => (field.split ? 0 : field.keyColumn.startsWith("facet") ? 2 : 1);
  return fields.filter((field) => field.choices.length > 0).sort((a, b) => place(a) - place(b));
}

/** The choices that a state names, by id or else by name in any letter case. A name that fits none is an error. */
export function chosen<T extends { id: string; name?: string; title?: string }>(
  state: State,
  key: string,
  all: T[],
): T[] {
  const named = (typed: string): T[] => {
    const value = typed.trim().normalize("NFC");
    const loosely = (text?: string): boolean => text?.toLowerCase() === value.toLowerCase();
    const exact = all.find(({ id }) => id === value);
    const matches = exact ? [exact] : all.filter(({ id, name, title }) => loosely(id) || loosely(name ?? title));
    if (matches.length === 1) return matches;
    // An attribute cannot be repeated, so it lists its values.
    if (matches.length === 0 && value.includes(",")) return value.split(",").flatMap(named);
    const known = all.slice(0, 20).map(({ id }) => id);
    throw new UsageError(
      `There is no ${key} "${typed}" here. Choose from: ${known.join(", ")}${all.length > 20 ? ", …" : "."}`,
    );
  };
  const found = valuesOf(state, key).flatMap(named);
  return all.filter((choice) => found.includes(choice));
}

export function chosenOne<T extends { id: string }>(state: State, key: string, all: T[]): T | undefined {
  const found = chosen(state, key, all);
  if (found.length > 1) throw new UsageError(`Choose one ${key} at a time: its values are never pooled.`);
  return found[0];
}

export function positiveNumber(state: State, key: string): number | undefined {
  const [typed] = valuesOf(state, key);
  if (typed === undefined) return undefined;
  const value = Number(typed);
  if (!(Number.isFinite(value) && value > 0)) throw new UsageError(`${key} must be a number above 0, not "${typed}".`);
  return value;
}
