import { tCritical } from "./distributions.js";
import { interval, MIN_CLUSTERS, shareInterval } from "./interval.js";
import { jackknife, type Resampled, standardError } from "./jackknife.js";
import { type Sums, SumsTable } from "./sums.js";
import { type Estimate, ratio, type Value } from "./value.js";

/** What is averaged: the ends of its scale, and the smallest error that a judge can make on it. */
export interface Measure {
  bounds: [number, number];
  step: number;
}

/** For values of 0 or 1. */
export const SHARE: Measure = { bounds: [0, 1], step: 1 };

export interface CorrectedMean {
  measure: Measure;
  judged: number;
  labelled: number;
  judgeOnly: Resampled;
  peopleOnly: Resampled;
  corrected: Resampled;
  /** The variance that would be left if every item had a label. */
  leastVariance: number;
}

const [JUDGED, JUDGE, JUDGE_SQUARED, LABELLED, LABEL, LABEL_SQUARED, PAIRED, PAIRED_SQUARED, PRODUCT] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
const WIDTH = 9;
const NO_SPREAD = 1e-12;
const TOO_FEW = "there are too few labels to tell";
const NO_LABELS = "people have labelled none of these";

/** Sums over the items that a judge rated, for each of several cells; read them with `correctedMean`. */
export class JudgedSums extends SumsTable {
  constructor(cells: number, clusters: number) {
    super(cells, clusters, WIDTH);
  }

  /** `label` is the people's value for the item, or null if they gave none. */
  add(cell: number, cluster: number, judge: number, label: number | null): void {
    const at = this.offset(cell, cluster);
    this.data[at + JUDGED]++;
    this.data[at + JUDGE] += judge;
    this.data[at + JUDGE_SQUARED] += judge ** 2;
    if (label === null) return;
    const paired = [1, label, label ** 2, judge, judge ** 2, label * judge];
    for (const [slot, value] of paired.entries()) this.data[at + LABELLED + slot] += value;
  }
}

/**
 * The mean that people would give to all items, from a judge on all and people on a random few: PPI++
 * (Angelopoulos, Duchi and Zrnic 2023). The jackknife leaves out whole clusters, and tunes the weight afresh.
 */
export function correctedMean(sums: Sums, measure: Measure): CorrectedMean {
  const [judged, labelled] = [sums.total[JUDGED], sums.total[LABELLED]];
  const hasLabel = (cluster: number): boolean => sums.data[cluster * WIDTH + LABELLED] > 0;
  const judgeOnly = jackknife(sums, (row) => ratio(row[JUDGE], row[JUDGED]));
  const peopleOnly = jackknife(sums.only(hasLabel), (row) => (row[LABELLED] ? row[LABEL] / row[LABELLED] : NO_LABELS));
  const corrected = {
    ...jackknife(sums, (row) => estimate(row, measure)),
    // The labels are the scarce part, so they set the degrees of freedom.
    clusters: peopleOnly.clusters,
    unseen: unseenVariance(labelled, judged, measure),
  };
  const leastVariance = varianceIfAllLabelled(sums.total, judgeOnly, measure);
  return { measure, judged, labelled, judgeOnly, peopleOnly, corrected, leastVariance };
}

/** The three estimates with their 95% intervals. */
export function correctedEstimates(mean: CorrectedMean): Record<"judgeOnly" | "peopleOnly" | "corrected", Estimate> {
  const withInterval = (resampled: Resampled, count: number): Estimate =>
    mean.measure === SHARE ? shareInterval(resampled, count) : interval(resampled, mean.measure.bounds);
  return {
    judgeOnly: withInterval(mean.judgeOnly, mean.judged),
    peopleOnly: withInterval(mean.peopleOnly, mean.labelled),
    corrected: withInterval(mean.corrected, mean.judged),
  };
}

/** The margin that would be left if every item had a label. */
export function leastMargin(mean: CorrectedMean): Value {
  return mean.corrected.clusters < MIN_CLUSTERS ? TOO_FEW : marginForecast(mean)(mean.judged);
}

/** How many more random labels would bring the corrected interval to ± `margin`, or why that cannot be said. */
export function labelsNeeded(mean: CorrectedMean, margin: number): Value {
  if (mean.corrected.clusters < MIN_CLUSTERS) return TOO_FEW;
  const marginWith = marginForecast(mean);
  if (!(marginWith(mean.judged) <= margin)) return "labelling every item would not be enough";
  let [tooFew, enough] = [mean.labelled - 1, mean.judged];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (marginWith(middle) <= margin) enough = middle;
    else tooFew = middle;
  }
  return enough - mean.labelled;
}

/** Labelling removes the variance above the least, in proportion to 1 / labels - 1 / items. */
function marginForecast(mean: CorrectedMean): (labels: number) => number {
  const { judged, labelled, judgeOnly, corrected, measure, leastVariance } = mean;
  const seen = standardError({ ...corrected, unseen: 0 }) ** 2;
  const removable = Math.max(0, seen - leastVariance);
  return (labels) => {
    const left = labels === labelled ? 1 : (judged / labels - 1) / (judged / labelled - 1);
    const clusters = Math.min(judgeOnly.clusters, Math.floor((corrected.clusters * labels) / labelled));
    const variance = seen - removable * (1 - left) + unseenVariance(labels, judged, measure);
    return tCritical(0.05, clusters - 1) * Math.sqrt(variance);
  };
}

/** Labels are taken to be as alike within a cluster as the judge's ratings are. */
function varianceIfAllLabelled(row: Float64Array, judgeOnly: Resampled, measure: Measure): number {
  const [mean, spread] = [Number(estimate(row, measure)), judgeVariance(row)];
  const variance = measure === SHARE ? mean * (1 - mean) : slope(row) ** 2 * spread + residualVariance(row);
  const designEffect = spread > NO_SPREAD ? (row[JUDGED] * standardError(judgeOnly) ** 2) / spread : 1;
  return (Math.max(1, designEffect) * variance) / row[JUDGED];
}

function judgeVariance(row: Float64Array): number {
  return (row[JUDGE_SQUARED] - row[JUDGE] ** 2 / row[JUDGED]) / (row[JUDGED] - 1);
}

function estimate(row: Float64Array, { bounds: [least, most] }: Measure): Value {
  if (row[LABELLED] === 0) return NO_LABELS;
  const sampleShortfall = row[JUDGE] / row[JUDGED] - row[PAIRED] / row[LABELLED];
  return Math.min(most, Math.max(least, row[LABEL] / row[LABELLED] + slope(row) * sampleShortfall));
}

/** The paper's λ, kept between 0 and 1, times the items over the unlabelled items. */
function slope(row: Float64Array): number {
  const variance = judgeVariance(row);
  if (!(variance > NO_SPREAD) || row[LABELLED] === 0) return 0;
  const most = row[JUDGED] / (row[JUDGED] - row[LABELLED]);
  return Math.min(most, Math.max(0, covariance(row, PRODUCT, LABEL, PAIRED) / variance));
}

function residualVariance(row: Float64Array): number {
  const weight = slope(row);
  return (
    covariance(row, LABEL_SQUARED, LABEL, LABEL) -
    2 * weight * covariance(row, PRODUCT, LABEL, PAIRED) +
    weight ** 2 * covariance(row, PAIRED_SQUARED, PAIRED, PAIRED)
  );
}

function covariance(row: Float64Array, product: number, first: number, second: number): number {
  return (row[product] - (row[first] * row[second]) / row[LABELLED]) / row[LABELLED];
}

/**
 * A small sample often holds none of a good judge's errors, and would then give far too narrow an interval.
 * So one error each way is supposed, as Bonett and Price (2012) do for paired shares.
 */
function unseenVariance(labelled: number, judged: number, { step }: Measure): number {
  return (2 * step ** 2 * (1 - labelled / judged)) / (labelled + 2) ** 2;
}
