import type { Selection } from "../selection/selection.js";

/** Sorts items into `size` groups. Without `of`, all are in one; an item whose group is -1 is left out. */
export interface Grouping {
  size: number;
  of?: Int32Array;
}

export const TOGETHER: Grouping = { size: 1 };

export function byCluster({ keys, catalogue }: Selection): Required<Grouping> {
  return { size: catalogue.clusters.groups, of: keys.cluster };
}

export function byArticle({ keys, catalogue }: Selection): Required<Grouping> {
  return { size: catalogue.articles.length, of: keys.article };
}

export function byCountry({ keys, catalogue }: Selection): Required<Grouping> {
  return { size: catalogue.countries.length, of: keys.country };
}

export function byAuthor({ keys, catalogue }: Selection): Required<Grouping> {
  return { size: catalogue.raters.length, of: keys.author };
}

/** Merges a grouping's groups by a label of each. */
export function regroup(
  { of }: Required<Grouping>,
  labels: (string | null)[],
): Required<Grouping> & { names: string[] } {
  const names = [...new Set(labels.filter((label) => label !== null))];
  const merged = labels.map((label) => (label === null ? -1 : names.indexOf(label)));
  return { size: names.length, names, of: of.map((group) => (group < 0 ? -1 : merged[group])) };
}
