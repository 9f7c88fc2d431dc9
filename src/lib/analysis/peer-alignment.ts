import { type Selection, select, withMethod } from "../selection/selection.js";
import { type CaseCorrelation, correlationOfCases } from "../statistics/case-correlation.js";
import type { RaterInfo } from "../study/catalogue.js";
import { without } from "../study/state.js";
import { againstReference } from "./comparison.js";
import { errorSums, measureOf } from "./errors.js";
import { TOGETHER } from "./grouping.js";
import type { PeerReview } from "./peer-review.js";

export interface PeerAlignment extends CaseCorrelation {
  /** The scores that alignment was taken from. */
  scores: Selection;
  models: { rater: RaterInfo; agreement: number; alignment: number }[];
  /** The same correlation, had every author faced the same judges. */
  adjusted: CaseCorrelation;
}

/** Across models: does the share of passing verdicts rise with the r of the author's own scores? */
export async function peerAgainstAlignment(
  verdicts: Selection,
  review: PeerReview,
): Promise<PeerAlignment | undefined> {
  const { study, catalogue, state, filters } = verdicts;
  const criterion = catalogue.criteria.find(
    (each) => each !== verdicts.criterion && each.referenced > 0 && each.scale.type !== "nominal",
  );
  if (!criterion) return undefined;
  const sides = Object.fromEntries(
    filters.filter(({ field }) => field.split).map(({ field, choices }) => [field.key, [choices[0].id]]),
  );
  // The rater filter picks judges here, and the scored items have no author.
  const all = await select(study, {
    ...without(state, "rater", "author", "method", "threshold"),
    ...sides,
    criterion: [criterion.id],
  });
  const scores = all.methods.includes("direct") ? withMethod(all, "direct") : all;
  const models = review.authors.flatMap(({ rater, agreement, adjusted }) => {
    const series = scores.models.find(({ id }) => id === rater.id);
    const alignment = series && measureOf(scores, errorSums(scores, [againstReference(scores, series)], TOGETHER), "r");
    if (typeof alignment !== "number") return [];
    return { rater, agreement: agreement.value as number, adjusted: adjusted.value, alignment };
  });
  const linked = models.filter(({ adjusted }) => typeof adjusted === "number");
  return {
    scores,
    models,
    adjusted: correlationOfCases(
      linked.map(({ adjusted }) => adjusted as number),
      linked.map(({ alignment }) => alignment),
    ),
    ...correlationOfCases(
      models.map(({ agreement }) => agreement),
      models.map(({ alignment }) => alignment),
    ),
  };
}
