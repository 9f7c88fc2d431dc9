import type { Selection } from "../../lib/selection/selection.js";
import type { Catalogue } from "../../lib/study/catalogue.js";
import type { IdType } from "../../lib/tables/columns.js";
import { capital, plural } from "../../lib/text/format.js";
import { failingWords, labelsName, referenceName, seriesName } from "../../lib/text/words.js";

type NameOf = (id: string | null | undefined) => string;

/** What pages call the ids in a table. */
export interface Names extends Record<IdType, NameOf> {
  /** A rater, with its method where that is not the page's or it has several. */
  series(row: { rater: string; method: string }): string;
}

/** Codes that are no words in themselves. */
const CODES = new Map([
  ["human", "People"],
  ["model", "Models"],
  ["mae", "Mean error"],
  ["r", "Correlation"],
  ["als", "Average score"],
  ["mid", "Middle"],
  ["place", "Place in the order"],
  ["judges", "Other judges"],
]);

const lookups = new WeakMap<Catalogue, Omit<Names, "series">>();

function lookup(list: ({ id: string; name: string } | { id: string; title: string })[]): NameOf {
  const names = new Map(list.map((each) => [each.id, "name" in each ? each.name : each.title]));
  return (id) => names.get(id ?? "") ?? id ?? "";
}

export function namesOf(selection: Selection): Names {
  const { catalogue } = selection;
  const known: Omit<Names, "series"> = lookups.get(catalogue) ?? {
    rater: lookup(catalogue.raters),
    article: lookup(catalogue.articles),
    country: lookup(catalogue.countries),
    method: lookup(catalogue.methods),
    criterion: lookup(catalogue.criteria),
    field: lookup(selection.study.fields.map(({ key, title }) => ({ id: key, title: capital(title) }))),
    level: lookup([...catalogue.raters, ...selection.study.fields.flatMap(({ range }) => range?.bands ?? [])]),
    code: (id) => CODES.get(id ?? "") ?? capital(id ?? ""),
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
