import { least } from "d3-array";
import { againstReference } from "../analysis/comparison.js";
import { withoutPerson } from "../analysis/held-out.js";
import { articleSizes } from "../analysis/reclustering.js";
import { perSelection } from "../selection/per-selection.js";
import { selectedRows } from "../selection/selected-rows.js";
import { narrow, type Selection, seriesOf } from "../selection/selection.js";
import type { Fall, Test } from "./finding.js";

/** Each recheck repeats an analysis, so in a crowd only the people who depart most from the rest are tried. */
const MAX_PEOPLE = 12;

export type Outcome = Omit<Fall, "without" | "name">;

interface Variant {
  name: string;
  selection: () => Selection;
}

/** Made on demand and kept, so that findings share the analyses of a variant. */
function variant(name: string, make: () => Selection): Variant {
  let made: Selection | undefined;
  return {
    name,
    selection() {
      made ??= make();
      return made;
    },
  };
}

const withoutEachPerson = perSelection((selection): Variant[] => {
  const people = seriesOf(selection.catalogue, selection.criterion).filter(({ kind }) => kind === "human");
  const pulls = new Map<number, number>();
  for (const series of people) {
    const comparison = againstReference(selection, series);
    for (const row of selectedRows(selection, comparison)) {
      pulls.set(series.rater, (pulls.get(series.rater) ?? 0) + Math.abs(comparison.steps[row]));
    }
  }
  return [...pulls]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_PEOPLE)
    .map(([rater]) => variant(selection.catalogue.raters[rater].name, () => withoutPerson(selection, rater)));
});

const withoutEachArticle = perSelection((selection): Map<number, Variant> => {
  const { catalogue, keys } = selection;
  const articles = [...articleSizes(selection).keys()];
  const without = (article: number): Variant =>
    variant(catalogue.articles[article].title, () => narrow(selection, (item) => keys.article[item] !== article));
  return new Map(articles.length < 2 ? [] : articles.map((article) => [article, without(article)]));
});

export interface Recheck {
  /** What is left of the finding in a smaller study. */
  outcome(selection: Selection, without: Fall["without"]): Outcome;
  people: boolean;
  /** The articles that it might not survive the loss of, the likeliest first. Absent if articles are its subject. */
  doubtful?: number[];
}

/** Tries a clear finding without each person and each article, and keeps the worst fall of each kind. */
export function recheck(selection: Selection, { outcome, people, doubtful }: Recheck): Test["rechecked"] {
  const persons = people ? withoutEachPerson(selection) : [];
  const articles = doubtful ? withoutEachArticle(selection) : new Map<number, Variant>();
  const worst = (without: Fall["without"], variants: Variant[]): Fall[] => {
    const falls: Fall[] = [];
    for (const { name, selection } of variants) {
      const fall = { without, name, ...outcome(selection(), without) };
      if (fall.kept < fall.of) falls.push(fall);
      // Articles come with the likeliest first, so the first to matter is taken as the worst.
      if (fall.kept === 0 || (without === "article" && falls.length > 0)) break;
    }
    const fall = least(falls, ({ kept }) => kept);
    return fall ? [fall] : [];
  };
  const suspects = doubtful?.flatMap((article) => articles.get(article) ?? []) ?? [];
  return {
    people: persons.length,
    articles: articles.size,
    falls: [...worst("person", persons), ...worst("article", suspects)],
  };
}
