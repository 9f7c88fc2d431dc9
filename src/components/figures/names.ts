import type { Selection } from "../../lib/selection/selection.js";
import type { Catalogue } from "../../lib/study/catalogue.js";
import { capital, plural } from "../../lib/text/format.js";
import { failingWords, labelsName, referenceName, seriesName } from "../../lib/text/words.js";

type NameOf = (id: string | null | undefined) => string;

/** What pages call the ids in a table. */
export interface Names extends Record<"rater" | "article" | "country" | "method", NameOf> {
  /** A rater, with its method where that is not the page's or it has several. */
  series(row: { rater: string; method: string }): string;
}

const lookups = new WeakMap<Catalogue, Omit<Names, "series">>();

function lookup(list: ({ id: string; name: string } | { id: string; title: string })[]): NameOf {
  const names = new Map(list.map((each) => [each.id, "name" in each ? each.name : each.title]));
  return (id) => names.get(id ?? "") ?? id ?? "";
}

export function namesOf(selection: Selection): Names {
  const { catalogue } = selection;
  const known = lookups.get(catalogue) ?? {
    rater: lookup(catalogue.raters),
    article: lookup(catalogue.articles),
    country: lookup(catalogue.countries),
    method: lookup(catalogue.methods),
  };
  lookups.set(catalogue, known);
  return {
    ...known,
    series({ rater, method }) {
      const series = selection.series.find((each) => each.id === rater && each.method === method);
      return series ? seriesName(selection, series) : known.rater(rater);
    },
  };
}

/** A table's heading with the study's own words for an article, the reference, the people and failing. */
export function inOwnWords(heading: string, selection: Selection): string {
  const { article } = selection.catalogue.terms;
  if (heading === "The people") return capital(labelsName(selection));
  return heading
    .replace(/(?<=\bthat )fail$/i, () => failingWords(selection.criterion))
    .replace(/\barticle(s?)\b|^reference$|\bthe reference$/gi, (found, many) => {
      const word = many === undefined ? referenceName(selection) : many ? plural(article) : article;
      return /^[A-Z]/.test(found) ? capital(word) : word;
    });
}
