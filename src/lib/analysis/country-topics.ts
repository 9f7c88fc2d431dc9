import { extent, mean } from "d3-array";
import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { ranks } from "../statistics/correlation.js";
import { meanOf } from "../statistics/mean.js";
import { errorCells } from "./breakdown.js";
import { measureOf } from "./errors.js";
import { byArticle, TOGETHER } from "./grouping.js";
import { isScaled } from "./scaling.js";
import { scoreMeans } from "./scores.js";

export interface TopicScores {
  article: number;
  /** The models that scored it. */
  models: Series[];
  /** The reference in the scale's own values, even where the rest are places. */
  level: number | null;
  reference: number | null;
  /** The mean of those models, and the lowest and the highest of them. */
  score: number;
  lowest: number;
  highest: number;
}

/**
 * What the reference and the models make of each article, the highest reference first. Where scores have no level,
 * each side gives the articles' places in its own order, 1 being the lowest.
 */
export const topicScores = perSelection((selection: Selection): TopicScores[] => {
  const { catalogue, models } = selection;
  if (selection.scale.type === "nominal") return [];
  const size = catalogue.articles.length;
  const cells = errorCells(selection, models, byArticle(selection));
  const means = scoreMeans(selection, models, byArticle(selection), { clusters: TOGETHER });
  const ranked = isScaled(selection);
  // By article; NaN where there is none.
  let references = new Float64Array(size).fill(Number.NaN);
  let scores = models.map((_, slot) =>
    references.map((_, article) =>
      ranked && cells.length > 0 ? Number.NaN : Number(meanOf(means.cell(slot * size + article).total)),
    ),
  );
  for (const { group, series, sums } of cells) {
    scores[models.indexOf(series)][group] = Number(measureOf(selection, sums, "als"));
    references[group] = Number(measureOf(selection, sums, "reference_als"));
  }
  const levels = references;
  if (ranked) {
    const count = [...references.keys()].filter((article) => scores.some((own) => !Number.isNaN(own[article]))).length;
    references = placesOf(references, count);
    scores = scores.map((own) => placesOf(own, count));
  }
  return catalogue.articles
    .flatMap((_, article) => {
      const own = scores.map((each) => each[article]);
      const [lowest, highest] = extent(own);
      if (lowest === undefined) return [];
      const [level, reference] = [levels, references].map((all) => (Number.isNaN(all[article]) ? null : all[article]));
      const scored = models.filter((_, slot) => !Number.isNaN(own[slot]));
      return { article, models: scored, level, reference, score: mean(own) as number, lowest, highest };
    })
    .sort((a, b) => (b.reference ?? -Infinity) - (a.reference ?? -Infinity) || b.score - a.score);
});

/** Ranks of the values that there are, stretched to run from 1 to `count`. */
function placesOf(values: Float64Array, count: number): Float64Array<ArrayBuffer> {
  const present = [...values.keys()].filter((at) => !Number.isNaN(values[at]));
  const places = new Float64Array(values.length).fill(Number.NaN);
  for (const [at, rank] of ranks(Float64Array.from(present, (each) => values[each])).entries()) {
    places[present[at]] = 1 + ((rank - 1) * (count - 1)) / (present.length - 1);
  }
  return places;
}
