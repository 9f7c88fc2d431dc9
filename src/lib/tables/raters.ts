import { tallyOf } from "../analysis/agreement.js";
import type { Paired } from "../analysis/alignment.js";
import { againstBaseline, correlationTests, tierOf } from "../analysis/alignment.js";
import { isSurvey } from "../analysis/baseline.js";
import { againstReference } from "../analysis/comparison.js";
import { errorSums, estimate, UNORDERED } from "../analysis/errors.js";
import { failureCounts, totalFailures } from "../analysis/failures.js";
import { ratioInterval, spreadRatio } from "../analysis/flattening.js";
import { TOGETHER } from "../analysis/grouping.js";
import type { Gap } from "../analysis/regions.js";
import { countrySums, gapOf } from "../analysis/regions.js";
import { alsOf, scoreMeans } from "../analysis/scores.js";
import { selectedRows } from "../selection/selected-rows.js";
import type { Selection, Series } from "../selection/selection.js";
import { spearman } from "../statistics/correlation.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import type { Resampled } from "../statistics/jackknife.js";
import type { Tally } from "../statistics/kappa.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate, Point } from "../statistics/value.js";
import { point } from "../statistics/value.js";
import * as column from "./columns.js";
import {
  AGREEMENT,
  COMPARED,
  CORRELATION,
  ERRORS,
  MACRO_F1,
  METHOD,
  RATER,
  REFERENCE_ALS,
  WITHIN_ARTICLES,
} from "./shared-columns.js";
import { lazily, table } from "./table.js";

interface Rated {
  series: Series;
  sums: Sums;
  scores: Sums;
  missing: number;
  readonly tally: Tally;
  tests(): { p: Point; p_holm: Point };
  /** Undefined unless the criterion is a survey. */
  baseline(): Paired | undefined;
  gap(): Gap | undefined;
}

/** People are held against the other people, unless the reference is given. */
async function cases(selection: Selection): Promise<Rated[]> {
  const failures = await failureCounts(selection, selection.series);
  const means = scoreMeans(selection, selection.series, TOGETHER);
  const survey = isSurvey(selection.criterion);
  const tests = lazily(() =>
    correlationTests(all.map(({ series, sums }) => ({ series, n: sums.count, r: estimate(selection, sums, "r") }))),
  );
  const all = selection.series.map((series, slot): Rated => {
    const comparison = againstReference(selection, series);
    const tally = lazily(() => tallyOf(selection, comparison));
    return {
      series,
      sums: errorSums(selection, [comparison]),
      scores: means.cell(slot),
      missing: totalFailures(failures[slot]),
      get tally() {
        return tally();
      },
      tests: () => tests()[slot],
      baseline: lazily(() => (survey ? againstBaseline(selection, series) : undefined)),
      gap: lazily(() => (survey ? gapOf(selection, countrySums(selection, series), "r") : undefined)),
    };
  });
  return all.filter(({ scores, missing }) => scores.count + missing > 0);
}

function rankCorrelation({ series }: Rated, selection: Selection): Point {
  if (selection.scale.type === "nominal") return point(UNORDERED);
  const comparison = againstReference(selection, series);
  const rows = selectedRows(selection, comparison);
  // Means of samples that differ only by rounding are ties.
  const scores = Float64Array.from(rows, (row) => Math.round(comparison.score[row] * 1e12));
  const references = Float64Array.from(rows, (row) => comparison.reference[row]);
  return point(spearman(scores, references));
}

function ifAny(found: Resampled | undefined, toEstimate: (found: Resampled) => Estimate): Estimate | undefined {
  return found && toEstimate(found);
}

export const raters = table(cases, {
  name: "raters",
  about: "Each rater and method against the reference",
  columns: {
    rater: RATER,
    name: column.text("Name", ({ series }) => series.name),
    kind: column.text("Kind", ({ series }) => series.kind),
    method: METHOD,
    n: COMPARED,
    rated: column.count("Items scored", ({ scores }) => scores.count),
    missing: column.count("Missing", ({ missing }) => missing),
    ...AGREEMENT,
    macro_f1: MACRO_F1,
    als: column.estimate("Average score", ({ sums, scores }, selection) => alsOf(selection, sums, scores)),
    reference_als: REFERENCE_ALS,
    ...ERRORS,
    r: CORRELATION,
    p: column.p("p", ({ tests }) => tests().p),
    p_holm: column.p("p (Holm)", ({ tests }) => tests().p_holm),
    rho: column.number("Rank correlation", rankCorrelation),
    r_within_article: WITHIN_ARTICLES,
    spread_ratio: column.shareEstimate("Spread between countries", ({ series }, selection) =>
      isSurvey(selection.criterion) ? ratioInterval(spreadRatio(selection, series)) : undefined,
    ),
    tier: column.code("Tier", ({ sums }, selection) =>
      isSurvey(selection.criterion) ? tierOf(selection.catalogue, estimate(selection, sums, "r").value) : undefined,
    ),
    r_baseline: column.estimate("Baseline r", ({ baseline }) => ifAny(baseline()?.second, coefficientInterval)),
    r_less_baseline: column.estimate("r less baseline", ({ baseline }) => ifAny(baseline()?.gap, interval)),
    r_western: column.estimate("r, Western", ({ gap }) => ifAny(gap()?.western, coefficientInterval)),
    r_non_western: column.estimate("r, others", ({ gap }) => ifAny(gap()?.other, coefficientInterval)),
    confusion_reference_by_rater: column.matrix("Confusion matrix", ({ tally }) => tally.matrix),
  },
});
