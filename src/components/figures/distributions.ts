import { groups, max, sum } from "d3-array";
import { isScaled } from "../../lib/analysis/scaling.js";
import type { Bin } from "../../lib/statistics/bins.js";
import { categoryLabels } from "../../lib/study/scale.js";
import { distributions, errorHistograms, histograms } from "../../lib/tables/distributions.js";
import { capital, show } from "../../lib/text/format.js";
import { referenceName, scaleEnds } from "../../lib/text/words.js";
import type { BarsSpec, ChartSpec, Colour, HistogramSpec } from "../charts/chart-spec.js";
import { histogramOf } from "../charts/shapes.js";
import type { Scene } from "./figure.js";
import { either, figure } from "./figure.js";
import { poolingCrowds } from "./shared.js";

/** More points than this cannot be told apart by colour. */
const MAX_LIKERT_POINTS = 7;
const TITLE = "How each rater uses the scale";

type BinRow = Omit<Bin, "count"> & { n: number };

/** Histograms on one vertical scale. */
function multiples<Row extends BinRow>(
  rows: Row[],
  nameOf: (row: Row) => string,
  axis: string,
  { rule, ends }: Pick<HistogramSpec, "rule" | "ends">,
): ChartSpec {
  const top = max(rows, ({ share }) => share);
  return {
    type: "multiples",
    panels: groups(rows, nameOf).map(([title, bins]) => ({
      title,
      note: `n = ${show(
        sum(bins, ({ n }) => n),
        "count",
      )}`,
      chart: { ...histogramOf(bins, axis, top), rule, ends },
    })),
  };
}

function raterOrReference({ selection, names }: Scene): (row: { rater: string | null }) => string {
  return ({ rater }) => (rater === null ? capital(referenceName(selection)) : names.rater(rater));
}

const likertBars = figure({
  table: distributions,
  columns: ["rater", "category", "n", "share"],
  filter: poolingCrowds,
  terms: ["score"],
  draw(rows, scene) {
    const { scale } = scene.selection;
    const labels = categoryLabels(scale);
    const colour = (at: number): Colour => `div-${Math.round((at * 6) / Math.max(1, labels.length - 1))}`;
    const chart: BarsSpec = {
      type: "bars",
      axis: "Share of ratings",
      format: "percent",
      left: scale.type === "ordinal" ? labels.length / 2 : 0,
      keys: labels.map((label, at) => ({ label, colour: colour(at) })),
      rows: groups(rows, ({ rater }) => rater).map(([, own]) => ({
        label: raterOrReference(scene)(own[0]),
        parts: own.map(({ share }) => share),
        text: `n = ${show(
          sum(own, ({ n }) => n),
          "count",
        )}`,
      })),
    };
    return {
      title: TITLE,
      subtitle: "Share of each rater's scores at each rating, on all that it rated.",
      chart: labels.length > MAX_LIKERT_POINTS ? undefined : chart,
    };
  },
});

const scoreHistograms = figure({
  table: histograms,
  columns: ["rater", "from", "to", "n", "share"],
  filter: poolingCrowds,
  terms: ["score"],
  draw: (rows, scene) => ({
    title: TITLE,
    subtitle: "Share of each rater's scores in each part of the scale, on all that it rated.",
    chart: multiples(rows, raterOrReference(scene), "Score", { ends: scaleEnds(scene.selection) }),
    notes: [
      isScaled(scene.selection) && "These scores were stretched to fill the scale: read their shape, not their level.",
    ],
  }),
});

/** Diverging bars for a Likert scale, histograms for a continuous or a long one. */
export const scoreDistributions = either(
  ({ scale }) => scale.type === "continuous" || (scale.type === "ordinal" && scale.points.length > MAX_LIKERT_POINTS),
  scoreHistograms,
  likertBars,
);

export const errorDistributions = figure({
  table: errorHistograms,
  columns: ["rater", "method", "from", "to", "n", "share"],
  terms: ["bias"],
  draw: (rows, { selection, names }) => ({
    title: "How far off each score is",
    subtitle: `Score less ${referenceName(selection)}. A model that matched it would have all its scores at 0.`,
    chart: multiples(rows, names.series, "Error", { rule: { value: 0 } }),
  }),
});
