import type { Selection } from "./selection.js";
import { perFrame } from "./study-data.js";

/** Computes once for each selection, so that a page's tables and findings can share an analysis. */
export function perSelection<T>(compute: (selection: Selection) => T): (selection: Selection) => T {
  const known = new WeakMap<Selection, T>();
  return (selection) => {
    if (!known.has(selection)) known.set(selection, compute(selection));
    return known.get(selection) as T;
  };
}

/** Enough for a finding and its rechecks without each of some articles. */
const RECENT = 32;

/**
 * Keeps a slow result of a selection's items, clusters and frame for later selections that have the same.
 * `name` says what else it rests on.
 */
export function perItems<T>({ frame, items, keys }: Selection, name: string, compute: () => T): T {
  type Known = { name: string; items: Int32Array; clusters: Int32Array; value: T };
  const recent = perFrame(frame, "recent results", (): Known[] => []);
  const found = recent.find(
    (each) => each.name === name && each.clusters === keys.cluster && areSame(each.items, items),
  );
  if (found) return found.value;
  const value = compute();
  recent.unshift({ name, items, clusters: keys.cluster, value });
  recent.splice(RECENT);
  return value;
}

export function areSame<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
