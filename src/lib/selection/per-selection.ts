import type { Selection } from "./selection.js";

/** Computes once for each selection, so that a page's tables and findings can share an analysis. */
export function perSelection<T>(compute: (selection: Selection) => T): (selection: Selection) => T {
  const known = new WeakMap<Selection, T>();
  return (selection) => {
    if (!known.has(selection)) known.set(selection, compute(selection));
    return known.get(selection) as T;
  };
}
