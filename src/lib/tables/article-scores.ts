import { againstReference } from "../analysis/comparison.js";
import { topicScores } from "../analysis/country-topics.js";
import { errorTable, measureOf } from "../analysis/errors.js";
import { byArticle, TOGETHER } from "../analysis/grouping.js";
import { isScaled } from "../analysis/scaling.js";
import { scoreMeans } from "../analysis/scores.js";
import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { meanOf } from "../statistics/mean.js";
import { point } from "../statistics/value.js";
import * as column from "./columns.js";
import { ARTICLE } from "./shared-columns.js";
import { table } from "./table.js";

interface ArticleScores {
  group: number;
  reference?: number;
  /** On the items with a reference, where the article has any. */
  models: { series: Series; als: number }[];
}

const scoresByArticle = perSelection((selection): ArticleScores[] => {
  const { models, catalogue, scale } = selection;
  if (scale.type === "nominal") return [];
  const groups = byArticle(selection);
  const comparisons = models.map((series) => againstReference(selection, series));
  const pooled = errorTable(selection, comparisons, groups, TOGETHER);
  const errors = comparisons.map((comparison) => errorTable(selection, [comparison], groups, TOGETHER));
  const means = scoreMeans(selection, models, groups, { clusters: TOGETHER });
  return catalogue.articles.flatMap((_, group) => {
    const reference = point(measureOf(selection, pooled.cell(group), "reference_als")).value ?? undefined;
    const scored = models.flatMap((series, slot) => {
      const als =
        reference === undefined
          ? meanOf(means.cell(slot * groups.size + group).total)
          : measureOf(selection, errors[slot].cell(group), "als");
      return typeof als === "number" ? [{ series, als }] : [];
    });
    return scored.length > 0 ? [{ group, reference, models: scored }] : [];
  });
});

function cells(selection: Selection): { group: number; series?: Series; als: number }[] {
  return scoresByArticle(selection).flatMap(({ group, reference, models }) => [
    ...(reference === undefined ? [] : [{ group, als: reference }]),
    ...models.map((model) => ({ group, ...model })),
  ]);
}

export const articleScores = table(cells, {
  name: "article-scores",
  about: "Each model's average score on each article; with no rater, the reference's",
  perMethod: true,
  columns: {
    article: ARTICLE,
    rater: column.rater("Rater", ({ series }) => series?.id ?? null, "Reference"),
    als: column.number("Average score", ({ als }) => als),
  },
});

export const articleRanges = table(topicScores, {
  name: "article-ranges",
  about: "On each article, the reference beside the mean and range of the models; as places, if scores are scaled",
  perMethod: true,
  columns: {
    article: column.article("Article", ({ article }, { catalogue }) => catalogue.articles[article].id),
    unit: column.code("Unit", (_, selection) => (isScaled(selection) ? "place" : "score")),
    models: column.count("Models", ({ models }) => models.length),
    only: column.rater("Only model", ({ models }) => (models.length === 1 ? models[0].id : null)),
    reference: column.number("Reference", ({ reference }) => reference),
    score: column.number("Mean", ({ score }) => score),
    lowest: column.number("Lowest model", ({ lowest }) => lowest),
    highest: column.number("Highest model", ({ highest }) => highest),
  },
});
