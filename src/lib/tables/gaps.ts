import { benchmarksIn } from "../analysis/country-benchmarks.js";
import type { Gap } from "../analysis/regions.js";
import { baselineGap, countrySums, gapOf, gapTests, meanGap, westernFlags } from "../analysis/regions.js";
import { perSelection } from "../selection/per-selection.js";
import type { Series } from "../selection/selection.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import type { Estimate, Value } from "../statistics/value.js";
import { point } from "../statistics/value.js";
import * as column from "./columns.js";
import { lazily, table } from "./table.js";

interface Gaps {
  /** Undefined for the mean of the models. */
  series?: Series;
  r(): Gap & { p: Value };
  mae(): Gap & { p: Value };
}

const cases = perSelection((selection): Gaps[] => {
  const sums = selection.models.map((series) => countrySums(selection, series));
  if (!sums.some(({ count }) => count > 0)) return [];
  const [r, mae] = (["r", "mae"] as const).map((measure) =>
    lazily(() => {
      const gaps = sums.map((each) => gapOf(selection, each, measure));
      const tests = gapTests(selection, sums, measure);
      return [...gaps, meanGap(gaps)].map((gap, slot) => ({ ...gap, p: tests[slot] }));
    }),
  );
  return [...selection.models, undefined].map((series, slot) => ({
    series,
    r: () => r()[slot],
    mae: () => mae()[slot],
  }));
});

/** What the models' gaps are read against. It is worked out once, and stands in the row of their mean. */
const context = perSelection((selection) => {
  const flags = westernFlags(selection);
  const within = (side: boolean): Estimate =>
    benchmarksIn(selection, (country) => flags[country] === side).r_within_article;
  return {
    r: lazily(() => baselineGap(selection, "r")),
    mae: lazily(() => baselineGap(selection, "mae")),
    within,
  };
});

function ofMean(label: string, value: (found: ReturnType<typeof context>) => Estimate) {
  return column.estimate(label, ({ series }: Gaps, selection) => (series ? undefined : value(context(selection))));
}

export const gaps = table(cases, {
  name: "gaps",
  about: "Western against other countries for each model; the last row, with no rater, is their mean",
  perMethod: true,
  columns: {
    rater: column.rater("Model", ({ series }) => series?.id ?? null, "Mean of the models"),
    name: column.text("Name", ({ series }, { models }) =>
      series || models.length === 1 ? (series ?? models[0]).name : "Mean of the models",
    ),
    r_western: column.estimate("Correlation, Western", ({ r }) => coefficientInterval(r().western)),
    r_non_western: column.estimate("Correlation, others", ({ r }) => coefficientInterval(r().other)),
    r_gap: column.estimate("Gap in correlation", ({ r }) => interval(r().gap)),
    r_gap_p: column.p("p for r", ({ r }) => point(r().p)),
    mae_western: column.estimate("Error, Western", ({ mae }) => interval(mae().western)),
    mae_non_western: column.estimate("Error, others", ({ mae }) => interval(mae().other)),
    mae_gap: column.estimate("Gap in error", ({ mae }) => interval(mae().gap)),
    mae_gap_p: column.p("p for error", ({ mae }) => point(mae().p)),
    r_within_western: ofMean("Correlation within articles, Western", ({ within }) => within(true)),
    r_within_non_western: ofMean("Correlation within articles, others", ({ within }) => within(false)),
    r_baseline_western: ofMean("Country-blind guess, Western", ({ r }) => coefficientInterval(r().western)),
    r_baseline_non_western: ofMean("Country-blind guess, others", ({ r }) => coefficientInterval(r().other)),
    r_baseline_gap: ofMean("The baseline's gap in correlation", ({ r }) => interval(r().gap)),
    mae_baseline_western: ofMean("Baseline error, Western", ({ mae }) => interval(mae().western)),
    mae_baseline_non_western: ofMean("Baseline error, others", ({ mae }) => interval(mae().other)),
    mae_baseline_gap: ofMean("The baseline's gap in error", ({ mae }) => interval(mae().gap)),
  },
});
