import { sum } from "d3-array";
import { againstReference } from "../analysis/comparison.js";
import { poolsCrowds, voicesOf } from "../analysis/crowd.js";
import { modelErrors } from "../analysis/model-ranking.js";
import { scoreCounts } from "../analysis/scores.js";
import { selectedRows } from "../selection/selected-rows.js";
import type { Selection, Series } from "../selection/selection.js";
import type { Bin } from "../statistics/bins.js";
import { Bins } from "../statistics/bins.js";
import { categoryEdges, categoryLabels, categoryOf, scaleRange } from "../study/scale.js";
import * as column from "./columns.js";
import { BIN, METHOD, RATER } from "./shared-columns.js";
import { table } from "./table.js";

const BINS = 20;

/** The reference has no series. */
interface Counted {
  series?: Series;
  counts: number[];
}

const RATER_OR_REFERENCE = column.rater("Rater", ({ series }: { series?: Series }) => series?.id ?? null, "Reference");

function countScores(
  selection: Selection,
  size: number,
  ofEntry: (entry: number) => number,
  ofValue: (value: number) => number,
): Counted[] {
  const { frame, items, models, humans } = selection;
  const reference = new Array<number>(size).fill(0);
  for (const item of items) if (!Number.isNaN(frame.reference[item])) reference[ofValue(frame.reference[item])]++;
  const voices = voicesOf(selection, [...models, ...humans], poolsCrowds(selection));
  const lists = voices.map(({ members }) => members);
  const raters = scoreCounts(selection, lists, size, ofEntry).map((counts, slot) => ({ ...voices[slot], counts }));
  return [{ counts: reference }, ...raters].filter(({ counts }) => sum(counts) > 0);
}

function countCategories(selection: Selection): Counted[] {
  const { frame, scale } = selection;
  const edges = categoryEdges(scale);
  return countScores(
    selection,
    edges.length + 1,
    (entry) => frame.category[entry],
    (value) => categoryOf(edges, value),
  );
}

function categories(selection: Selection): { series?: Series; category: string; count: number; share: number }[] {
  const labels = categoryLabels(selection.scale);
  return countCategories(selection).flatMap(({ series, counts }) =>
    counts.map((count, at) => ({ series, category: labels[at], count, share: count / sum(counts) })),
  );
}

export const distributions = table(categories, {
  name: "distributions",
  about: "How often each rater gives each rating; with no rater, the reference",
  perMethod: true,
  columns: {
    rater: RATER_OR_REFERENCE,
    category: column.text("Rating", ({ category }) => category),
    n: column.count("Items", ({ count }) => count),
    share: column.share("Share", ({ share }) => share),
  },
});

function scoreBins(selection: Selection): (Bin & { series?: Series })[] {
  const { scale, frame } = selection;
  if (scale.type === "nominal") return [];
  const [least, most] = scaleRange(scale);
  // A few points get a bin each, centred on them.
  const points = scale.type === "ordinal" && scale.points.length <= BINS + 1 ? scale.points.length : 0;
  const half = points > 1 ? (most - least) / (points - 1) / 2 : 0;
  const grid = new Bins([least - half, most + half], points || BINS);
  const counted = countScores(
    selection,
    grid.counts.length,
    (entry) => grid.indexOf(frame.score[entry]),
    (value) => grid.indexOf(value),
  );
  return counted.flatMap(({ series, counts }) =>
    new Bins(grid.domain, counts.length, counts).list().map((bin) => ({ series, ...bin })),
  );
}

export const histograms = table(scoreBins, {
  name: "histograms",
  about: "Each rater's scores in equal bins; with no rater, the reference",
  perMethod: true,
  columns: { rater: RATER_OR_REFERENCE, ...BIN },
});

function errorBins(selection: Selection): (Bin & { series: Series })[] {
  if (selection.scale.type === "nominal") return [];
  const [least, most] = scaleRange(selection.scale);
  return modelErrors(selection).flatMap(({ series }) => {
    const comparison = againstReference(selection, series);
    const bins = new Bins([least - most, most - least], BINS + 1);
    for (const row of selectedRows(selection, comparison)) bins.add(comparison.score[row] - comparison.reference[row]);
    return bins.list().map((bin) => ({ series, ...bin }));
  });
}

export const errorHistograms = table(errorBins, {
  name: "error-histograms",
  about: "Each model's scores less the reference, in equal bins",
  columns: { rater: RATER, method: METHOD, ...BIN },
});
