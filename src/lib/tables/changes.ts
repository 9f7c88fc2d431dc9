import { changedShare, type TwoMatches, type TwoWays, twoMatches, twoWaysOf } from "../analysis/changed-answers.js";
import type { Selection } from "../selection/selection.js";
import { coefficientInterval, interval, shareInterval } from "../statistics/interval.js";
import type { Tally } from "../statistics/kappa.js";
import * as column from "./columns.js";
import { lazily, table } from "./table.js";

interface Changed extends TwoWays {
  tally: Tally;
  /** Undefined where the criterion has no reference. */
  matches(): TwoMatches | undefined;
}

function cases(selection: Selection): Changed[] {
  const { referenced } = selection.criterion;
  return twoWaysOf(selection).map((ways) => ({
    ...ways,
    matches: lazily(() => (referenced > 0 ? twoMatches(selection, ways) : undefined)),
  }));
}

function ifReferenced<T>(value: (matches: TwoMatches) => T): (each: Changed) => T | undefined {
  return (each) => {
    const matches = each.matches();
    return matches && value(matches);
  };
}

export const changes = table(cases, {
  name: "changes",
  about:
    "How often each judge's answer changes between its first method and another, and which matches the reference better",
  columns: {
    rater: column.rater("Judge", ({ first }) => first.id),
    method: column.method("Method", ({ first }) => first.method),
    other_method: column.method("Other method", ({ second }) => second.method),
    n: column.count("Answered both ways", ({ tally }) => tally.sums.count),
    changed: column.shareEstimate("Changed", ({ tally }) => changedShare(tally)),
    referenced: column.count(
      "With a reference",
      ifReferenced(({ count }) => count),
    ),
    accuracy: column.shareEstimate(
      "Accuracy",
      ifReferenced(({ accuracy, count }) => shareInterval(accuracy[0], count)),
    ),
    other_accuracy: column.shareEstimate(
      "The other's accuracy",
      ifReferenced(({ accuracy, count }) => shareInterval(accuracy[1], count)),
    ),
    accuracy_difference: column.pointsEstimate(
      "Difference in accuracy",
      ifReferenced(({ accuracy }) => interval(accuracy[2], [-1, 1])),
    ),
    kappa: column.estimate(
      "κ",
      ifReferenced(({ kappa }) => coefficientInterval(kappa[0])),
    ),
    other_kappa: column.estimate(
      "The other's κ",
      ifReferenced(({ kappa }) => coefficientInterval(kappa[1])),
    ),
    kappa_difference: column.estimate(
      "Difference in κ",
      ifReferenced(({ kappa }) => interval(kappa[2])),
    ),
  },
});
