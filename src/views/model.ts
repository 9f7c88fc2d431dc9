import { MAX_DRAWN_CATEGORIES, matrixChart, matrixRows, shortLabels } from "../components/figures/confusion.js";
import { distributionFigure } from "../components/figures/distributions.js";
import { exampleCards } from "../components/figures/examples.js";
import { figure } from "../components/figures/figure.js";
import { figureSql } from "../components/figures/figure-sql.js";
import { bandsNote, kappaName, weightingOf } from "../components/figures/kappa.js";
import { articleBarsFigure } from "../components/figures/misalignment.js";
import { LIST } from "../components/figures/paging.js";
import { rankingFigure } from "../components/figures/ranking.js";
import { responseFigure, responseHeatmap } from "../components/figures/responses.js";
import { kappaEstimate, tallyOf } from "../lib/analysis/agreement.js";
import { againstReference } from "../lib/analysis/comparison.js";
import { estimate } from "../lib/analysis/errors.js";
import { failureCounts, totalFailures } from "../lib/analysis/failures.js";
import { standInRows } from "../lib/analysis/like-for-like.js";
import { headlineYardstick, modelErrors, rankModels } from "../lib/analysis/model-ranking.js";
import { hasResponses, responseSides } from "../lib/analysis/responses.js";
import { standInFinding } from "../lib/findings/judges.js";
import { misalignedFinding, responseFinding } from "../lib/findings/misalignment.js";
import { baselineFinding } from "../lib/findings/models.js";
import { narrow, type Selection, type Series, withMethod } from "../lib/selection/selection.js";
import { counted, show, withInterval } from "../lib/text/format.js";
import { onSide, referenceName, seriesName } from "../lib/text/words.js";
import type { Figure } from "../page/page.js";
import type { Links, View } from "./context.js";

export const model: View = async (all, links) => {
  const { catalogue, keys } = all;
  const rater = catalogue.raters.findIndex(({ id }) => id === links.route.subject);
  const own = all.series.filter((series) => series.rater === rater);
  const series = own.find(({ method }) => method === all.method) ?? own[0];
  const selection = { ...withMethod(all, series?.method ?? all.method), models: series ? [series] : [] };
  const [by, models] = [headlineYardstick(all), modelErrors(all)];
  const { order, level } = rankModels(all, models, by);
  const standings = order.flatMap((entry, place) => {
    if (entry.series.rater !== rater) return [];
    const standing =
      order.length < 2
        ? ""
        : `, placing it ${place + 1} of ${order.length}${place === 0 ? (level.length > 1 ? `, though not clearly ahead of ${counted(level.length - 1, "other")}` : "") : level.includes(entry) ? ", not clearly behind the first" : ", clearly behind the first"}`;
    return [
      `Against ${referenceName(all)}${onSide(all)}, the ${by.name} of ${seriesName(all, entry.series)} is ${withInterval(estimate(all, entry.sums, by.measure), by.format)}${standing}`,
    ];
  });
  const written = narrow(all, (item) => keys.author[item] === rater);
  const sides = hasResponses(all.criterion) && written.items.length > 0 ? responseSides(written) : undefined;
  const missing = (await failureCounts(all, own)).reduce((sum, counts) => sum + totalFailures(counts), 0);
  const findings = [
    ...standings,
    by.measure === "r" &&
      baselineFinding(
        all,
        models.filter((entry) => entry.series.rater === rater),
      )?.replace(/^No model (clearly )?beats/, "It does not $1beat"),
    misalignedFinding(selection, selection.models, "its ratings"),
    standInFinding(
      selection,
      standInRows(selection).filter(({ answer }) => answer !== "unclear"),
    ),
    sides && responseFinding(written, sides)?.replace("the models' own", "its own"),
    missing > 0 && `${counted(missing, "answer")} gave no usable rating`,
  ];
  const ranking = series ? rankingFigure(all, links, models, by, `${links.route.name} among the models`, rater) : [];
  const { family } = catalogue.raters[rater];
  const authored = {
    ...written,
    filters: [
      ...all.filters,
      ...all.study.fields
        .filter(({ key }) => key === "author")
        .map((field) => ({ field, choices: field.choices.filter(({ code }) => code === rater) })),
    ],
  };
  return {
    title: links.route.name,
    lead: family ? `A model of the ${family} family.` : undefined,
    blocks: [
      { type: "findings", findings: findings.flatMap((finding) => (finding ? [{ text: `${finding}.` }] : [])) },
      ...ranking,
      ...articleBarsFigure(selection, links, selection.models),
      ...(series ? [...matrixFigure(selection, links, series), ...distributionFigure(selection, [series])] : []),
      ...(sides
        ? [
            ...responseFigure(authored, links, sides, "How often its own responses fail"),
            ...responseHeatmap(authored, links, sides),
          ]
        : []),
      ...(series
        ? await exampleCards(selection, links, { count: 5, full: false, browse: { rater: [series.id] } })
        : []),
    ],
  };
};

function matrixFigure(selection: Selection, links: Links, series: Series): Figure[] {
  const tally = tallyOf(selection, againstReference(selection, series));
  if (tally.categories > MAX_DRAWN_CATEGORIES) return [];
  const weighting = weightingOf(selection);
  const method = selection.criterion.methods.length > 1 ? [series.method] : [];
  return figure({
    id: "matrix",
    title: `Its ${kappaName(weighting)} with ${referenceName(selection)} is ${withInterval(kappaEstimate(selection, tally, weighting))}`,
    subtitle: `Counts of its ${show(tally.sums.count, "count")} ratings. Matches lie on the diagonal. Choose a cell to list its items.`,
    chart: matrixChart(shortLabels(selection.scale), tally.matrix, {
      shares: false,
      rowAxis: "Reference",
      columnAxis: "Its rating",
      href: (row, column) =>
        `${links.to("confusion", { judge: [series.id], cell: [`${row}-${column}`], method })}#${LIST}`,
    }),
    rows: matrixRows(selection.scale, series, tally.matrix),
    notes: [bandsNote(selection)],
    terms: ["kappa"],
    sql: figureSql(selection, {
      from: "errors",
      groupBy: ["reference_category", "category"],
      select: ["count(*) AS n"],
    }),
  });
}
