import type { Selection } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { type Resampled, undefinedBecause } from "../statistics/jackknife.js";
import type { CriterionInfo } from "../study/catalogue.js";
import { Comparison } from "./comparison.js";

/** Leaving a country out of its own prediction lowers r. With fewer countries, by too much for an interval to cover. */
const MIN_BASELINE_CLUSTERS = 32;
export const WITHIN_ONE_TOPIC = "the baseline knows nothing of a country beyond its topic";

/** Whether a criterion holds models against what people in different countries say. */
export function isSurvey({ located, referenced, scale }: CriterionInfo): boolean {
  return located && referenced > 0 && scale.type !== "nominal";
}

/** A survey's given means are not labels. Where people's own ratings make the reference, they are, countries or not. */
export function hasSurveyMeans(criterion: CriterionInfo): boolean {
  return isSurvey(criterion) && criterion.given > 0;
}

/**
 * The baseline's r, or a difference from it, unless the selected items share one topic. Leaving a country out moves
 * its topic's mean away from it, so r would there be -1 whatever people said.
 */
export function acrossTopics(selection: Selection, r: Resampled): Resampled {
  const { length, item } = countryBlindBaseline(selection);
  let topic: number | undefined;
  for (let row = 0; row < length; row++) {
    if (!selection.mask[item[row]]) continue;
    topic ??= selection.keys.article[item[row]];
    if (selection.keys.article[item[row]] !== topic) return r;
  }
  return topic === undefined ? r : undefinedBecause(WITHIN_ONE_TOPIC);
}

export function baselineCorrelation(selection: Selection, r: Resampled): Resampled {
  return { ...acrossTopics(selection, r), fewest: MIN_BASELINE_CLUSTERS };
}

/** Predicts each item by the mean reference of the other countries on its article, before any filter. */
export function countryBlindBaseline({ frame, keys, catalogue, scale }: Selection): Comparison {
  return perFrame(frame, "baseline", () => {
    const items = Int32Array.from(frame.reference.keys()).filter(
      (item) => !Number.isNaN(frame.reference[item]) && keys.country[item] >= 0,
    );
    const topicOf = (item: number): number =>
      keys.split[item] * (catalogue.articles.length + 1) + keys.article[item] + 1;
    const cellOf = (item: number): number => topicOf(item) * catalogue.countries.length + keys.country[item];
    const totals = (keyOf: (item: number) => number): ((item: number) => [count: number, sum: number]) => {
      const sums = new Map<number, [number, number]>();
      for (const item of items) {
        const [count, sum] = sums.get(keyOf(item)) ?? [0, 0];
        sums.set(keyOf(item), [count + 1, sum + frame.reference[item]]);
      }
      return (item) => sums.get(keyOf(item)) ?? [0, 0];
    };
    const [topic, own] = [totals(topicOf), totals(cellOf)];
    const comparison = new Comparison(scale, items.length);
    for (const item of items) {
      const others = topic(item)[0] - own(item)[0];
      if (others > 0) comparison.add(item, (topic(item)[1] - own(item)[1]) / others, frame.reference[item]);
    }
    return comparison;
  });
}
