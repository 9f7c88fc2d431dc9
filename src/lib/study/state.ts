/** Filters and view options, as they stand in a URL's query or after `--where`. */
export type State = Record<string, string[]>;

export const FILTER_KEYS = ["criterion", "method", "rater", "article", "country", "author"];

/** Every option of a view. A facet with such a name is filtered as `facet.<name>`. */
export const OPTION_KEYS = [
  ...["threshold", "western", "conflict", "weighting", "against", "judge", "cell", "shares", "epsilon"],
  ...["a", "b", "id", "parent", "q", "sort", "page", "kind", "topic", "model", "embed"],
];

export function stateOf(pairs: Iterable<[string, string]>): State {
  const values = new Map<string, string[]>();
  for (const [key, value] of pairs) if (value !== "") values.set(key, [...(values.get(key) ?? []), value]);
  return Object.fromEntries(values);
}

export function valuesOf(state: State, key: string): string[] {
  return Object.hasOwn(state, key) ? state[key] : [];
}

/** One spelling for each state, so that it can key a cache. */
export function queryOf(state: State): string {
  const pairs = Object.keys(state)
    .sort()
    .flatMap((key) => [...new Set(state[key])].sort().map((value) => [key, value]));
  return new URLSearchParams(pairs).toString();
}

export function without(state: State, ...keys: string[]): State {
  return Object.fromEntries(Object.entries(state).filter(([key]) => !keys.includes(key)));
}

/** The part of a state that follows the reader from page to page. */
export function keptAcrossPages(facetKeys: string[], state: State): State {
  const kept = [...FILTER_KEYS, ...facetKeys, "threshold", "western"];
  return Object.fromEntries(Object.entries(state).filter(([key]) => kept.includes(key)));
}
