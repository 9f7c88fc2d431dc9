import type { Test } from "../store/slices.js";
import { facetColumn } from "../store/stored-tables.js";
import type { Catalogue } from "../study/catalogue.js";
import { UsageError } from "../study/errors.js";
import { type State, valuesOf } from "../study/state.js";
import { type Bounds, boundsId, boundsName, parseBounds } from "./ranges.js";

export interface Choice {
  id: string;
  name: string;
  /** Its number in `filter_keys`. */
  code: number;
  /** For a range of numbers, which has no code. */
  bounds?: Bounds;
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
  /** Where it holds numbers: their column in `filter_keys`, and a few ranges that cover them. */
  range?: { keyColumn: string; bands: Choice[]; length: boolean };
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
  const numbers = catalogue.ranges.map(({ facet, key, title, bands }, index): ItemField => {
    const range = { keyColumn: `number${index}`, bands: bands.map(rangeChoice), length: facet === undefined };
    const column = facet === undefined ? "text" : facetColumn(catalogue, facet);
    return { key, title, column, range, keyColumn: range.keyColumn, split: false, choices: range.bands };
  });
  const fields: ItemField[] = [
    ...facets.map(({ id, key, title, split, values, names = {} }, index) => ({
      key,
      title,
      split,
      keyColumn: `facet${index}`,
      column: facetColumn(catalogue, id),
      choices: values.map((value, code) => ({
        id: value,
        name: Object.hasOwn(names, value) ? names[value] : value,
        code,
      })),
      range: numbers.find((number) => number.key === key)?.range,
    })),
    ...numbers.filter(({ key }) => !facets.some((facet) => facet.key === key)),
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
  const place = (field: ItemField): number => (field.split ? 0 : field.keyColumn === field.key ? 1 : 2);
  return fields.filter((field) => field.choices.length > 0).sort((a, b) => place(a) - place(b));
}

/** The values of a field that a state names. A field of numbers also takes ranges. */
export function chosenIn(state: State, { key, choices, range }: ItemField): Choice[] {
  if (!range) return chosen(state, key, choices);
  const typed = new Set(valuesOf(state, key).flatMap((value) => value.split(",")));
  return Array.from(typed, (value) => choices.find(({ id }) => id === value) ?? rangeChoice(parseBounds(key, value)));
}

/** An item has any of these values if its keys pass one of these tests. */
export function testsFor({ keyColumn, range }: ItemField, choices: Choice[]): Test[] {
  const codes = choices.flatMap(({ code, bounds }) => (bounds ? [] : code));
  const ranges = choices.flatMap(({ bounds }) =>
    bounds && range ? [{ column: range.keyColumn, within: bounds }] : [],
  );
  return [...(codes.length > 0 ? [{ column: keyColumn, among: codes }] : []), ...ranges];
}

/** Past this many numbers, a page asks for a range and not for a list. */
const MOST_LISTED_NUMBERS = 12;

/** The least and the greatest value of a field that a page asks a range for. */
export function rangeAsked({ range, choices }: ItemField): Bounds | undefined {
  if (!range || (choices !== range.bands && choices.length <= MOST_LISTED_NUMBERS)) return undefined;
  const ends = range.bands.flatMap(({ bounds = [] }) => bounds);
  return [Math.min(...ends), Math.max(...ends)];
}

function rangeChoice(bounds: Bounds): Choice {
  return { id: boundsId(bounds), name: boundsName(bounds), code: -1, bounds };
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
