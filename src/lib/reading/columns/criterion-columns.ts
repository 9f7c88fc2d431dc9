import { dropDerived } from "./drop-derived.js";
import type { WideColumn } from "./plan.js";
import type { Planning } from "./planning.js";
import { findStrays, holdsAnswers, isCounter, isFixedBy, type Profile, shareWords } from "./profile.js";

/**
 * Finds the columns that each hold one criterion, where a row names its item and its rater. Each may have a scale of its
 * own, so they are told by varying: a column that the item or the rater fixes describes that instead.
 */
export function findCriterionColumns(planning: Planning, candidates: Profile[]): WideColumn[] {
  const { plan, sample } = planning;
  const [items, raters] = (["item", "rater"] as const).map((field) => sample.keys(plan.fields.get(field) ?? []));
  const shared = sample.repeats(plan.fields.get("item") ?? []) > 0;
  const answers = candidates.filter((own) => holdsAnswers(own) && !(own.filled > 10 && isCounter(own)));
  const varying = answers.filter((own) => !isFixedBy(own, items) && !isFixedBy(own, raters));
  const open = varying.length > 0 ? varying : answers;
  const strays = open.filter((own) => own.numeric).length > 2 ? findStrays(open) : [];
  // Where each item has one row, a lone column of words more likely describes the item.
  const rated = open.filter(
    (own) =>
      !strays.includes(own) &&
      (own.numeric ||
        (shared && own.filled > sample.positions.length / 2) ||
        open.some((other) => other !== own && shareWords(own, other))),
  );
  return dropDerived(planning, rated).map(({ name, column }) => ({ name, column }));
}
