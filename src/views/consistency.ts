import { dot, figure, sortedRows } from "../components/figures/figure.js";
import { figureSql } from "../components/figures/figure-sql.js";
import { consistencyOf } from "../lib/analysis/consistency.js";
import { rank } from "../lib/analysis/ranking.js";
import { interval } from "../lib/statistics/interval.js";
import { show } from "../lib/text/format.js";
import { unclear } from "../lib/text/words.js";
import type { View } from "./context.js";
import { headed } from "./headed.js";

const MEASURES = {
  similarity: {
    what: "reasoning",
    axis: "Similarity (higher is steadier)",
    first: "highest",
    bounds: [-1, 1],
    subtitle: "Mean cosine similarity between the embeddings of a model's reasoning traces on one item.",
  },
  spread: {
    what: "scores",
    axis: "Standard deviation (lower is steadier)",
    first: "lowest",
    bounds: [0, Infinity],
    subtitle: "Mean standard deviation of a model's samples on one item.",
  },
} as const;

export const consistency: View = async (selection, links) => {
  const all = await consistencyOf(selection);
  const figures = (["similarity", "spread"] as const).flatMap((measure) => {
    const { what, axis, first, bounds, subtitle } = MEASURES[measure];
    const { order, separated, tested } = rank(all, (model) => model[measure], first);
    if (order.length === 0) return [];
    const [best, worst] = [order[0], order[order.length - 1]];
    const value = (model: typeof best): string => show(model[measure].value);
    const series = order.map((model) => model.series);
    const estimateOf = (model: typeof best): ReturnType<typeof interval> => interval(model[measure], [...bounds]);
    return figure({
      id: measure,
      title: separated
        ? `${best.series.name} repeats its ${what} more closely than ${worst.series.name} (${measure} ${value(best)} against ${value(worst)})`
        : order.length === 1
          ? `${best.series.name} repeats its ${what} with a ${measure} of ${value(best)}`
          : `The models repeat their ${what} with a ${measure} of ${value(best)} to ${value(worst)}, ${unclear(tested)}`,
      subtitle: `${subtitle} Lines are 95% intervals.`,
      chart: {
        type: "dots",
        axis,
        format: "number",
        include: [measure === "spread" ? 0 : 1],
        rows: sortedRows(
          order.map((model) => ({
            label: model.series.name,
            href: links.model(model.series.id),
            dots: [dot(estimateOf(model))],
          })),
          first,
        ),
      },
      rows: order.map((model) => ({
        rater: model.series.id,
        name: model.series.name,
        method: model.series.method,
        n: model.n,
        [measure]: estimateOf(model),
      })),
      terms: ["consistency", "interval"],
      sql: figureSql(selection, {
        from: "scores",
        series,
        groupBy: ["rater"],
        select: [`avg(${measure}) AS ${measure}`],
      }),
    });
  });
  return headed(
    figures,
    "How steady each model is",
    "A model that is steady can still be wrong: this page says nothing of the reference.",
  );
};
