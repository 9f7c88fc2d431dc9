import type { Selection, Series } from "../selection/selection.js";
import { pooledSpreadRatio } from "../statistics/correlation.js";
import { interval } from "../statistics/interval.js";
import { type Resampled, transformed, undefinedBecause } from "../statistics/jackknife.js";
import type { Estimate } from "../statistics/value.js";
import { againstReference } from "./comparison.js";
import { withinArticles } from "./errors.js";
import { isScaled } from "./scaling.js";

/** How far a rater's countries differ, over how far the people's do, once both have lost each topic's mean. */
export function spreadRatio(selection: Selection, series: Series): Resampled {
  if (isScaled(selection, series.method)) return undefinedBecause("scaled scores have no spread of their own");
  return withinArticles(selection, againstReference(selection, series), pooledSpreadRatio);
}

/** The error of a ratio is skewed, so its interval is taken on the logarithm. */
export function ratioInterval(ratio: Resampled): Estimate {
  const { value, low, high } = interval(transformed(ratio, Math.log));
  if (value === null || low === null || high === null || !Number.isFinite(high - low))
    return interval(ratio, [0, Infinity]);
  return { value: ratio.value as number, low: Math.exp(low), high: Math.exp(high) };
}
