import { perSelection } from "../selection/per-selection.js";
import { selectedRows } from "../selection/selected-rows.js";
import type { Selection } from "../selection/selection.js";
import { adjustedMeans } from "../statistics/adjusted-means.js";
import { addMoments, MOMENTS, pearsonOf, pooledPearson } from "../statistics/correlation.js";
import { coefficientInterval, interval, shareInterval } from "../statistics/interval.js";
import { jackknife, type Resampled, type Statistic, undefinedBecause } from "../statistics/jackknife.js";
import { Means } from "../statistics/mean.js";
import { Sums, SumsTable } from "../statistics/sums.js";
import { type Estimate, ratio, type Value } from "../statistics/value.js";
import { EPSILON, scaleRange } from "../study/scale.js";
import type { Comparison } from "./comparison.js";
import { byCluster, type Grouping, TOGETHER } from "./grouping.js";

// A row of sums: the moments of score and reference, then these.
const [ABSOLUTE, HIGH, LOW, WIDTH] = [MOMENTS, MOMENTS + 1, MOMENTS + 2, MOMENTS + 3];
export const UNORDERED = "the scale's categories have no order";

export const MEASURES = {
  als: (sums) => ratio(sums[1], sums[0]),
  reference_als: (sums) => ratio(sums[2], sums[0]),
  bias: (sums) => ratio(sums[1] - sums[2], sums[0]),
  mae: (sums) => ratio(sums[ABSOLUTE], sums[0]),
  misaligned: (sums) => ratio(sums[HIGH] + sums[LOW], sums[0]),
  too_high: (sums) => ratio(sums[HIGH], sums[0]),
  too_low: (sums) => ratio(sums[LOW], sums[0]),
  r: pearsonOf,
} satisfies Record<string, Statistic>;
export type Measure = keyof typeof MEASURES;

export function emptyErrors({ catalogue }: Selection): Sums {
  return new Sums(catalogue.clusters.groups, WIDTH);
}

/** Adds one rating to the row of sums that starts `at`. */
export function addError(
  sums: Float64Array,
  at: number,
  score: number,
  reference: number,
  steps: number,
  threshold: number,
): void {
  addMoments(sums, at, score, reference);
  sums[at + ABSOLUTE] += Math.abs(score - reference);
  if (steps >= threshold - EPSILON) sums[at + HIGH]++;
  else if (steps <= EPSILON - threshold) sums[at + LOW]++;
}

/** Sums of the errors of some comparisons, pooled, with a cell for each group of items. */
export function errorTable(
  selection: Selection,
  comparisons: Comparison[],
  cells: Grouping,
  clusters: Grouping = byCluster(selection),
): SumsTable {
  const table = new SumsTable(cells.size, clusters.size, WIDTH);
  const { data } = table;
  const { threshold } = selection;
  for (const comparison of comparisons) {
    const { item, score, reference, steps } = comparison;
    const rows = selectedRows(selection, comparison);
    for (let next = 0; next < rows.length; next++) {
      const row = rows[next];
      const cell = cells.of ? cells.of[item[row]] : 0;
      const cluster = clusters.of ? clusters.of[item[row]] : 0;
      if (cell < 0 || cluster < 0) continue;
      addError(data, table.offset(cell, cluster), score[row], reference[row], steps[row], threshold);
    }
  }
  return table;
}

const knownSums = perSelection(() => new WeakMap<Comparison, Sums>());

export function errorSums(selection: Selection, comparisons: Comparison[], clusters?: Grouping): Sums {
  const add = (): Sums => errorTable(selection, comparisons, TOGETHER, clusters).cell(0);
  if (clusters || comparisons.length !== 1) return add();
  // A page's table, its ranking and its findings each ask for a rater's.
  const sums = knownSums(selection).get(comparisons[0]) ?? add();
  knownSums(selection).set(comparisons[0], sums);
  return sums;
}

export function measureOf({ scale }: Selection, sums: Sums, measure: Measure): Value {
  return scale.type === "nominal" && measure !== "misaligned" ? UNORDERED : MEASURES[measure](sums.total);
}

export function resample(selection: Selection, sums: Sums, measure: Measure): Resampled {
  const value = measureOf(selection, sums, measure);
  return typeof value === "string" ? undefinedBecause(value) : jackknife(sums, MEASURES[measure]);
}

export function estimate(selection: Selection, sums: Sums, measure: Measure): Estimate {
  return estimateOf(selection, resample(selection, sums, measure), measure, sums.count);
}

/** The kind of interval that suits a measure of `count` ratings. */
export function estimateOf(selection: Selection, resampled: Resampled, measure: Measure, count: number): Estimate {
  if (measure === "r") return coefficientInterval(resampled);
  if (measure === "bias") return interval(resampled);
  if (measure === "mae") return interval(resampled, [0, Infinity]);
  if (measure === "als" || measure === "reference_als") return interval(resampled, scaleRange(selection.scale));
  return shareInterval(resampled, count);
}

export function estimates<M extends Measure>(selection: Selection, sums: Sums, ...measures: M[]): Record<M, Estimate> {
  return Object.fromEntries(measures.map((measure) => [measure, estimate(selection, sums, measure)])) as Record<
    M,
    Estimate
  >;
}

/** Each rater's mean error or share of misses, as it would be if all had rated the same mix of authors. */
export function errorsNetOfAuthors(
  selection: Selection,
  comparisons: Comparison[],
  measure: "mae" | "misaligned",
): Resampled[] {
  const { keys, catalogue, threshold } = selection;
  const rows = [-1, ...catalogue.authors];
  const cells = new Means(rows.length * comparisons.length, catalogue.clusters.groups);
  for (const [column, comparison] of comparisons.entries()) {
    const { item, score, reference, steps } = comparison;
    for (const row of selectedRows(selection, comparison)) {
      const error =
        measure === "mae" ? Math.abs(score[row] - reference[row]) : Number(Math.abs(steps[row]) >= threshold - EPSILON);
      cells.add(rows.indexOf(keys.author[item[row]]) * comparisons.length + column, keys.cluster[item[row]], error);
    }
  }
  return adjustedMeans(cells, rows.length, comparisons.length);
}

/** r once score and reference have each lost their article's mean: what a rater knows beyond the article itself. */
export function withinArticles(
  selection: Selection,
  comparison: Comparison,
  statistic: (sums: Float64Array, start: number) => Value = pooledPearson,
): Resampled {
  const { keys, catalogue, scale } = selection;
  const { item, score, reference } = comparison;
  if (scale.type === "nominal") return undefinedBecause(UNORDERED);
  if (catalogue.articles.length === 0) return undefinedBecause("the study has no articles");
  const sums = new Sums(catalogue.clusters.groups, 1 + MOMENTS * catalogue.articles.length);
  for (const row of selectedRows(selection, comparison)) {
    const article = keys.article[item[row]];
    if (article < 0) continue;
    const at = keys.cluster[item[row]] * sums.width;
    sums.data[at]++;
    addMoments(sums.data, at + 1 + MOMENTS * article, score[row], reference[row]);
  }
  return jackknife(sums, (row) => statistic(row, 1));
}
