import { perSelection } from "../selection/per-selection.js";
import { narrow, type Selection, type Series } from "../selection/selection.js";
import { correlationP } from "../statistics/distributions.js";
import { holm } from "../statistics/holm.js";
import { coefficientInterval } from "../statistics/interval.js";
import { difference, type Resampled } from "../statistics/jackknife.js";
import { type Estimate, type Point, point } from "../statistics/value.js";
import type { Catalogue } from "../study/catalogue.js";
import { acrossTopics, baselineCorrelation, countryBlindBaseline, WITHIN_ONE_TOPIC } from "./baseline.js";
import { againstReference, type Comparison, coveredByAll } from "./comparison.js";
import { errorSums, estimates, type Measure, resample } from "./errors.js";

export const TIERS = ["top", "mid", "lower"] as const;
export type Tier = (typeof TIERS)[number];

export function tierOf({ analysis }: Catalogue, r: number | null): Tier | null {
  if (r === null) return null;
  return r >= analysis.tiers.top ? "top" : r >= analysis.tiers.mid ? "mid" : "lower";
}

/** The paper's test of each r, and Holm's correction across the models that share a method. */
export function correlationTests(rows: { series: Series; n: number; r: Point }[]): { p: Point; p_holm: Point }[] {
  const ps = rows.map(({ n, r }) => (r.value === null ? r : point(correlationP(r.value, n))));
  const corrected = new Map<string, (number | null)[]>();
  return rows.map(({ series: { method, kind } }, index) => {
    if (kind === "human") return { p: ps[index], p_holm: point("the correction is across models") };
    const inFamily = ({ series }: (typeof rows)[number]): boolean =>
      series.kind === "model" && series.method === method;
    const family = corrected.get(method) ?? holm(rows.map((row, each) => (inFamily(row) ? ps[each].value : null)));
    corrected.set(method, family);
    return {
      p: { value: ps[index].value, reason: ps[index].reason },
      p_holm: { value: family[index], reason: ps[index].reason },
    };
  });
}

export interface Paired {
  n: number;
  first: Resampled;
  second: Resampled;
  /** First less second. */
  gap: Resampled;
}

/** One measure of two comparisons, on just the items that both cover. */
export function paired(selection: Selection, a: Comparison, b: Comparison, measure: Measure): Paired {
  return pairedOn(narrow(selection, coveredByAll(selection, [a, b])), a, b, measure);
}

function pairedOn(shared: Selection, a: Comparison, b: Comparison, measure: Measure): Paired {
  const sums = [a, b].map((comparison) => errorSums(shared, [comparison]));
  const [first, second] = sums.map((each) => resample(shared, each, measure));
  return { n: sums[0].count, first, second, gap: difference(first, second) };
}

export function againstBaseline(selection: Selection, series: Series): Paired {
  const [own, baseline] = [againstReference(selection, series), countryBlindBaseline(selection)];
  const shared = narrow(selection, coveredByAll(selection, [own, baseline]));
  const { n, first, second, gap } = pairedOn(shared, own, baseline, "r");
  return { n, first, second: baselineCorrelation(shared, second), gap: acrossTopics(shared, gap) };
}

export function baselineRow(
  selection: Selection,
): { n: number; r_within_article: Point } & Record<"r" | "mae", Estimate> {
  const sums = errorSums(selection, [countryBlindBaseline(selection)]);
  return {
    n: sums.count,
    r: coefficientInterval(baselineCorrelation(selection, resample(selection, sums, "r"))),
    ...estimates(selection, sums, "mae"),
    r_within_article: point(WITHIN_ONE_TOPIC),
  };
}

export interface MethodContrast {
  first: Series;
  second: Series;
  r: Paired;
  mae: Paired;
}

/** Each model's first method (direct, where it has one) against each of its others. */
export const methodContrasts = perSelection((selection): MethodContrast[] => {
  const models = selection.series.filter(({ kind }) => kind === "model");
  return models.flatMap((second) => {
    const own = models.filter(({ rater }) => rater === second.rater);
    const first = own.find(({ method }) => method === "direct") ?? own[0];
    if (first === second) return [];
    const [a, b] = [first, second].map((series) => againstReference(selection, series));
    const r = paired(selection, a, b, "r");
    return r.n === 0 ? [] : [{ first, second, r, mae: paired(selection, a, b, "mae") }];
  });
});
