import { byArticle, type Grouping } from "../analysis/grouping.js";
import { type Marks, markMeans, measuresOf, type SystemMeasure } from "../analysis/labels.js";
import { byWriter, ratedBy, ratersOf } from "../analysis/responses.js";
import { scoreMeans } from "../analysis/scores.js";
import {
  authorRanks,
  authorsOf,
  markEstimate,
  meansCorrelation,
  rankAgreement,
  rankedMeasure,
  scoresNetOfRaters,
  shownMarks,
  type TwoRankings,
  twoRankings,
} from "../analysis/systems.js";
import type { Selection } from "../selection/selection.js";
import { interval } from "../statistics/interval.js";
import { rankIntervals } from "../statistics/rank-interval.js";
import type { Sums } from "../statistics/sums.js";
import { type Estimate, point } from "../statistics/value.js";
import * as column from "./columns.js";
import { lazily, table } from "./table.js";

interface Marked {
  marks: Marks;
  count: number;
  sums(measure: SystemMeasure): Sums;
}

/** What one rater made of each group of items, empty groups included. */
function marked(selection: Selection, marks: Marks, groups: Required<Grouping>): Marked[] {
  const counts = new Int32Array(groups.size);
  for (const item of marks.item) if (groups.of[item] >= 0) counts[groups.of[item]]++;
  const meansOf = (measure: SystemMeasure) => lazily(() => markMeans(selection, marks, measure, groups));
  const means = { als: meansOf("als"), share: meansOf("share") };
  return Array.from(counts, (count, group) => ({ marks, count, sums: (measure) => means[measure]().cell(group) }));
}

function measured(measure: SystemMeasure): (each: Marked, selection: Selection) => Estimate | undefined {
  return ({ sums }, selection) =>
    measuresOf(selection).includes(measure) ? markEstimate(selection, sums(measure), measure) : undefined;
}

const MARKED = {
  rater: column.rater("Rated by", ({ marks }: Marked) => marks.judge?.id ?? null, "The people"),
  n: column.count("Responses", ({ count }: Marked) => count),
  als: column.estimate("Average score", measured("als")),
  share: column.shareEstimate("Share that fail", measured("share")),
};

interface System extends Marked {
  author: string;
  rank(): Estimate;
}

function eachSystem(selection: Selection): System[] {
  const authors = authorsOf(selection);
  return shownMarks(selection).flatMap((marks) => {
    const ranks = lazily(() => authorRanks(selection, marks, rankedMeasure(selection) as SystemMeasure));
    return marked(selection, marks, byWriter(selection))
      .map((each, at) => ({ ...each, author: authors[at].id, rank: () => ranks()[at] }))
      .filter(({ count }) => count > 0);
  });
}

/** Three columns of whole numbers read better than one estimate. */
function rankColumns<Case>(rankOf: (each: Case) => Estimate) {
  return {
    rank: column.number("Rank", (each: Case) => rankOf(each).value),
    rank_low: column.number("At best", (each: Case) => rankOf(each).low),
    rank_high: column.number("At worst", (each: Case) => rankOf(each).high),
  };
}

export const systems = table(eachSystem, {
  name: "systems",
  about: "Each author by each judge; with no rater, by the people",
  perMethod: true,
  columns: {
    author: column.rater("Author", ({ author }: System) => author),
    ...MARKED,
    ...rankColumns(({ rank }: System) => rank()),
  },
});

interface OnArticle extends Marked {
  author: string | null;
  article: string;
}

function eachArticle(selection: Selection): OnArticle[] {
  const [writers, articles] = [byWriter(selection), byArticle(selection)];
  const authors = [null, ...authorsOf(selection).map(({ id }) => id)];
  const written = { ...articles, of: articles.of.map((article, item) => (writers.of[item] < 0 ? -1 : article)) };
  const cells = {
    size: writers.size * articles.size,
    of: written.of.map((article, item) => (article < 0 ? -1 : writers.of[item] * articles.size + article)),
  };
  return shownMarks(selection).flatMap((marks) =>
    [...marked(selection, marks, written), ...marked(selection, marks, cells)].flatMap((each, at) => {
      const article = selection.catalogue.articles[at % articles.size].id;
      return each.count > 0 ? { ...each, article, author: authors[Math.floor(at / articles.size)] } : [];
    }),
  );
}

export const systemArticles = table(eachArticle, {
  name: "system-articles",
  about: "The same on each article; with no author, over all of them",
  perMethod: true,
  columns: {
    author: column.rater("Author", ({ author }: OnArticle) => author, "All"),
    article: column.article("Article", ({ article }: OnArticle) => article),
    ...MARKED,
  },
});

interface Standing {
  author: string;
  count: number;
  als: Estimate;
  rank: Estimate;
}

function standings(selection: Selection): Standing[] {
  if (rankedMeasure(selection) !== "als") return [];
  const by = ratedBy(selection);
  const scores = scoresNetOfRaters(selection, by);
  const ranks = rankIntervals(scores);
  const raw = scoreMeans(selection, ratersOf(selection, by), byWriter(selection), { pooled: true });
  return authorsOf(selection)
    .map(({ id }, at) => ({ author: id, count: raw.cell(at).count, als: interval(scores[at]), rank: ranks[at] }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => (a.rank.value ?? Infinity) - (b.rank.value ?? Infinity) || 0);
}

export const systemRanking = table(standings, {
  name: "system-ranking",
  about: "The authors from the highest average score to the lowest, as if all had faced the same raters",
  perMethod: true,
  columns: {
    author: column.rater("Author", ({ author }: Standing) => author),
    rated_by: column.text("Rated by", (_: Standing, selection) => ratedBy(selection)),
    n: column.count("Ratings", ({ count }: Standing) => count),
    als: column.estimate("Average score", ({ als }: Standing) => als),
    ...rankColumns(({ rank }: Standing) => rank),
  },
});

function comparedRankings(selection: Selection): TwoRankings[] {
  return twoRankings(selection).filter(({ rated }) => rated.length >= 2);
}

export const systemAgreement = table(comparedRankings, {
  name: "system-agreement",
  about: "A judge's ranking of the authors against the people's, on the responses that both rated",
  perMethod: true,
  columns: {
    rater: column.rater("Judge", ({ marks }) => marks.judge.id),
    systems: column.count("Authors", ({ rated }) => rated.length),
    n: column.count("Responses", ({ marks }, { keys }) => marks.item.filter((item) => keys.author[item] >= 0).length),
    tau: column.number("Kendall's τ", (rankings) => point(rankAgreement(rankings))),
    r: column.number("Correlation (r)", (rankings) => point(meansCorrelation(rankings))),
  },
});
