import { errorDistributionFigure } from "../components/figures/distributions.js";
import { dot, figure } from "../components/figures/figure.js";
import { errorsSql } from "../components/figures/figure-sql.js";
import { methodContrastFigure } from "../components/figures/method-contrast.js";
import { scatterFigure } from "../components/figures/scatters.js";
import { againstBaseline, baselineRow, correlationTests, tierOf } from "../lib/analysis/alignment.js";
import { againstReference } from "../lib/analysis/comparison.js";
import { estimate, withinArticles } from "../lib/analysis/errors.js";
import { BY_R, type ModelErrors, modelErrors, rankModels } from "../lib/analysis/model-ranking.js";
import { baselineFinding, rankingFinding } from "../lib/findings/models.js";
import type { Selection } from "../lib/selection/selection.js";
import { coefficientInterval, interval } from "../lib/statistics/interval.js";
import { show, withInterval } from "../lib/text/format.js";
import { onSide, referenceName, seriesName } from "../lib/text/words.js";
import type { Figure } from "../page/page.js";
import type { Links, View } from "./context.js";

export const alignment: View = (selection, links) => {
  const all = modelErrors(selection);
  const ranking = rankModels(selection, all, BY_R);
  const models = [...ranking.order, ...all.filter((model) => !ranking.order.includes(model))];
  const named = models.map(({ series }) => ({ series, name: seriesName(selection, series) }));
  return {
    title:
      baselineFinding(selection, models) ??
      `Correlation with ${referenceName(selection)}${onSide(selection)}, where no baseline applies`,
    lead: "Much of a high correlation comes from knowing that some things are disliked everywhere. The baseline shows how much, and r within topics shows what is left: knowledge of the countries themselves.",
    blocks: [
      ...correlations(selection, links, models, rankingFinding(selection, ranking, BY_R)),
      ...methodContrastFigure(selection),
      ...scatterFigure(selection, models),
      ...errorDistributionFigure(selection, named),
    ],
  };
};

function correlations(selection: Selection, links: Links, models: ModelErrors[], title: string): Figure[] {
  const { catalogue } = selection;
  const rows = models.map(({ series, sums }) => ({
    series,
    sums,
    n: sums.count,
    r: estimate(selection, sums, "r"),
    within: coefficientInterval(withinArticles(selection, againstReference(selection, series))),
    baseline: againstBaseline(selection, series),
  }));
  const tests = correlationTests(rows);
  const baseline = baselineRow(selection).r;
  const sql = errorsSql(
    selection,
    ["rater", "method"],
    models.map(({ series }) => series),
  );
  return [
    ...figure({
      id: "correlations",
      title,
      sql,
      terms: ["r", "within", "baseline", "interval"],
      subtitle: `Correlation with ${referenceName(selection)}. Lines are 95% intervals.`,
      chart: {
        type: "dots",
        axis: BY_R.axis,
        format: "number",
        include: [0],
        keys: [
          { label: "Across topics", colour: "one" },
          { label: "Within topics", colour: "two" },
        ],
        rules: baseline.value === null ? [] : [{ value: baseline.value, label: "Country-blind baseline" }],
        rows: rows.map(({ series, r, within }) => ({
          label: seriesName(selection, series),
          href: links.model(series.id),
          dots: [dot(r), dot(within, 1)],
        })),
      },
      rows: rows.map(({ series, n, r, within, baseline }) => ({
        rater: series.id,
        name: series.name,
        method: series.method,
        n,
        r,
        r_within_article: within,
        r_baseline: coefficientInterval(baseline.second),
        r_less_baseline: interval(baseline.gap),
      })),
      notes: [
        baseline.value !== null &&
          `The baseline's r is ${withInterval(baseline)}. It applies to r across topics; within a topic it is undefined.`,
      ],
    }),
    ...figure({
      id: "tests",
      title: "The paper's tests and tiers",
      sql,
      terms: ["p", "tier", "mae"],
      subtitle: `Tiers: top from r ${show(catalogue.analysis.tiers.top)}, mid from ${show(catalogue.analysis.tiers.mid)}. p treats items as independent, so trust the intervals over it.`,
      rows: rows.map(({ series, sums, n, r, within, baseline }, slot) => ({
        rater: series.id,
        name: series.name,
        method: series.method,
        n,
        r,
        r_baseline: coefficientInterval(baseline.second),
        r_within_article: within,
        mae: estimate(selection, sums, "mae"),
        p_holm: tests[slot].p_holm,
        tier: tierOf(catalogue, r.value),
      })),
    }),
  ];
}
