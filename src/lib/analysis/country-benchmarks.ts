import { narrow, type Selection } from "../selection/selection.js";
import { coefficientInterval } from "../statistics/interval.js";
import { average } from "../statistics/jackknife.js";
import type { Estimate } from "../statistics/value.js";
import { baselineRow } from "./alignment.js";
import { againstReference } from "./comparison.js";
import { withinArticles } from "./errors.js";

/** What a correlation in some countries is read against: the baseline's, and the models' mean within articles. */
export function benchmarksIn(
  selection: Selection,
  keep: (country: number) => boolean,
): Record<"r_baseline" | "r_within_article", Estimate> {
  const { country } = selection.keys;
  const kept = narrow(selection, (item) => country[item] >= 0 && keep(country[item]));
  const within = selection.models.map((series) => withinArticles(kept, againstReference(selection, series)));
  return { r_baseline: baselineRow(kept).r, r_within_article: coefficientInterval(average(within)) };
}
