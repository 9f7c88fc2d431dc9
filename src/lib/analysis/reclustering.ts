import { perSelection } from "../selection/per-selection.js";
import type { Selection } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { MIN_CLUSTERS } from "../statistics/interval.js";
import { crossed, type Resampled } from "../statistics/jackknife.js";

/** Past this many, articles are left out in groups. It is also the number of groups that cells are dealt into. */
const MAX_GROUPS = 127;

/** Some statistics of a selection, always the same ones in the same order. */
export type Measures = (selection: Selection) => Resampled[];

/** The selection with other clusters, so that any analysis leaves those out in turn. */
function reclustered(selection: Selection, name: string, groups: number, of: (item: number) => number): Selection {
  const { keys, catalogue, frame } = selection;
  const cluster = perFrame(frame, `clusters by ${name}`, () => keys.cluster.map((_, item) => of(item)));
  return {
    ...selection,
    keys: { ...keys, cluster },
    catalogue: { ...catalogue, clusters: { count: groups, groups, unit: "group" } },
  };
}

export function articleCluster(article: number): number {
  return (article + 1) % MAX_GROUPS;
}

export const clusteredByArticle = perSelection((selection) => {
  const groups = Math.min(MAX_GROUPS, selection.catalogue.articles.length + 1);
  return reclustered(selection, "article", groups, (item) => articleCluster(selection.keys.article[item]));
});

export const clusteredByCountry = perSelection((selection) => {
  const { clusters, countries } = selection.catalogue;
  if (clusters.unit === "country") return selection;
  return reclustered(selection, "country", countries.length + 1, (item) => selection.keys.country[item] + 1);
});

const clusteredByCell = perSelection((selection) => {
  const { keys, catalogue } = selection;
  return reclustered(selection, `cell of ${catalogue.clusters.groups}`, MAX_GROUPS, (item) => {
    const cell = keys.cluster[item] * (catalogue.articles.length + 1) + keys.article[item] + 1;
    return (Math.imul(cell, 2654435761) >>> 8) % MAX_GROUPS;
  });
});

/** For each article that has any, the number of its selected items. */
export const articleSizes = perSelection(({ items, keys, catalogue }): Map<number, number> => {
  const sizes = new Int32Array(catalogue.articles.length + 1);
  for (let at = 0; at < items.length; at++) sizes[keys.article[items[at]] + 1]++;
  return new Map([...sizes.subarray(1).entries()].filter(([, size]) => size > 0));
});

/** Whether there are articles enough to speak of others like them. A pilot speaks of its own alone. */
export function generalises(selection: Selection): boolean {
  return !selection.catalogue.pilot && articleSizes(selection).size >= MIN_CLUSTERS;
}

/** Statistics whose intervals allow for the choice of articles as well as of the usual clusters. */
export function overArticles(
  selection: Selection,
  measure: Measures,
  usual = measure(selection),
  byArticle = measure(clusteredByArticle(selection)),
): Resampled[] {
  const cells = selection.catalogue.clusters.unit === "item" ? undefined : measure(clusteredByCell(selection));
  return usual.map((each, at) => crossed(each, byArticle[at], cells?.[at]));
}
