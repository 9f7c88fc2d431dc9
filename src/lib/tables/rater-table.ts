import { agreementEstimates, tallyOf } from "../analysis/agreement.js";
import { againstBaseline, correlationTests, tierOf } from "../analysis/alignment.js";
import { isSurvey } from "../analysis/baseline.js";
import { againstReference, selectedRows } from "../analysis/comparison.js";
import { errorSums, estimates, UNORDERED, withinArticles } from "../analysis/errors.js";
import { failureCounts, totalFailures } from "../analysis/failures.js";
import { TOGETHER } from "../analysis/grouping.js";
import { countrySums, gapOf } from "../analysis/regions.js";
import { alsOf, scoreMeans } from "../analysis/scores.js";
import type { Selection, Series } from "../selection/selection.js";
import { macroF1 } from "../statistics/classification.js";
import { spearman } from "../statistics/correlation.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import { type Point, point } from "../statistics/value.js";
import type { RichRow } from "./rows.js";

/** A row for each rater and method. People are held against the other people, unless the reference is given. */
export async function raterTable(selection: Selection): Promise<RichRow[]> {
  const { series: list, catalogue } = selection;
  const failures = await failureCounts(selection, list);
  const means = scoreMeans(selection, list, TOGETHER);
  const errors = list.map((series) => {
    const sums = errorSums(selection, [againstReference(selection, series)]);
    return { series, sums, n: sums.count, ...estimates(selection, sums, "r") };
  });
  const tests = correlationTests(errors);
  return errors.flatMap(({ series, sums, n, r }, slot): RichRow[] => {
    const [rated, missing] = [means.cell(slot).count, totalFailures(failures[slot])];
    if (rated + missing === 0) return [];
    const comparison = againstReference(selection, series);
    const tally = tallyOf(selection, comparison);
    return [
      {
        rater: series.id,
        name: series.name,
        kind: series.kind,
        method: series.method,
        n,
        rated,
        missing,
        ...agreementEstimates(selection, tally),
        macro_f1: point(macroF1(tally.matrix)),
        als: alsOf(selection, sums, means.cell(slot)),
        ...estimates(selection, sums, "reference_als", "mae", "bias", "misaligned", "too_high", "too_low"),
        r,
        ...tests[slot],
        rho: rankCorrelation(selection, series),
        r_within_article: coefficientInterval(withinArticles(selection, comparison)),
        ...(isSurvey(selection.criterion) && { tier: tierOf(catalogue, r.value), ...surveyColumns(selection, series) }),
        confusion_reference_by_rater: tally.matrix,
      },
    ];
  });
}

function rankCorrelation(selection: Selection, series: Series): Point {
  if (selection.scale.type === "nominal") return point(UNORDERED);
  const comparison = againstReference(selection, series);
  const rows = selectedRows(selection, comparison);
  // Means of samples that differ only by rounding are ties.
  const scores = Float64Array.from(rows, (row) => Math.round(comparison.score[row] * 1e12));
  const references = Float64Array.from(rows, (row) => comparison.reference[row]);
  return point(spearman(scores, references));
}

function surveyColumns(selection: Selection, series: Series): RichRow {
  const baseline = againstBaseline(selection, series);
  const { western, other } = gapOf(selection, countrySums(selection, series), "r");
  return {
    r_baseline: coefficientInterval(baseline.second),
    r_less_baseline: interval(baseline.gap),
    r_western: coefficientInterval(western),
    r_non_western: coefficientInterval(other),
  };
}
