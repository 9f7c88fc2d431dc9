/** Filters and view options, as they stand in a URL's query or after `--where`. */
export type State = Record<string, string[]>;

/** The filter whose value is a SQL condition on the items. */
export const SQL_KEY = "sql";

export const FILTER_KEYS = ["criterion", "method", "rater", "article", "country", "author", SQL_KEY];

/** What changes a table or a figure without filtering it. */
export const SETTING_KEYS = [
  ...["threshold", "western", "conflict", "weighting", "against", "judge", "shares", "epsilon"],
  ...["consensus", "factor", "margin", "crowd"],
  ...["a", "b", "topic", "model"],
];

/** Every option of a page. A facet with such a name is filtered as `facet.<name>`. */
export const OPTION_KEYS = [...SETTING_KEYS, "cell", "id", "parent", "q", "matches", "sort", "page", "kind", "embed"];

/** A facet's name in URLs and after `--where`. */
export function facetKey(facet: string): string {
  return [...FILTER_KEYS, ...OPTION_KEYS].includes(facet) ? `facet.${facet}` : facet;
}

export function stateOf(pairs: Iterable<[string, string]>): State {
  const values = new Map<string, string[]>();
  for (const [key, value] of pairs) if (value !== "") values.set(key, [...(values.get(key) ?? []), value]);
  return Object.fromEntries(values);
}

export function valuesOf(state: State, key: string): string[] {
  return Object.hasOwn(state, key) ? state[key] : [];
}

/** A state's SQL conditions as one, which holds where all of them do. */
export function conditionOf(state: State): string | undefined {
  const all = valuesOf(state, SQL_KEY).filter((condition) => condition.trim() !== "");
  return all.length > 1 ? all.map((condition) => `(${condition})`).join(" AND ") : all[0];
}

/** A chart's links may repeat one long list of values thousands of times. */
const spelt = new WeakMap<string[], { key: string; query: string }>();

function queryPart(key: string, values: string[]): string {
  const known = spelt.get(values);
  if (known?.key === key) return known.query;
  const query = new URLSearchParams([...new Set(values)].sort().map((value) => [key, value])).toString();
  spelt.set(values, { key, query });
  return query;
}

/** One spelling for each state, so that it can key a cache. A state's lists are never changed in place. */
export function queryOf(state: State): string {
  const keys = Object.keys(state).filter((key) => state[key]?.length > 0);
  return keys
    .sort()
    .map((key) => queryPart(key, state[key]))
    .join("&");
}

export function without(state: State, ...keys: string[]): State {
  return Object.fromEntries(Object.entries(state).filter(([key]) => !keys.includes(key)));
}

/** The part of a state that follows the reader from page to page. */
export function keptAcrossPages(facetKeys: string[], state: State): State {
  const kept = [...FILTER_KEYS, ...facetKeys, "threshold", "western", "consensus"];
  return Object.fromEntries(Object.entries(state).filter(([key]) => kept.includes(key)));
}

/** `FIELD=VALUE` as a pair. */
export function splitWhere(text: string): [string, string] | undefined {
  const [, field, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  return field ? [field.trim(), value] : undefined;
}
