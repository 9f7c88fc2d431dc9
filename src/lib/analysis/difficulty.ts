import type { Selection, Series } from "../selection/selection.js";
import { TIERS, type Tier, tierOf } from "./alignment.js";
import { againstReference } from "./comparison.js";
import { errorSums, measureOf } from "./errors.js";
import { byArticle, regroup, TOGETHER } from "./grouping.js";

/** The shown models by the tier of their r on the selected items. Empty tiers are left out. */
export function modelsByTier(selection: Selection): { tier: Tier; models: Series[] }[] {
  const tiers = selection.models.map((series) => {
    const r = measureOf(selection, errorSums(selection, [againstReference(selection, series)], TOGETHER), "r");
    return tierOf(selection.catalogue, typeof r === "number" ? r : null);
  });
  return TIERS.map((tier) => ({ tier, models: selection.models.filter((_, slot) => tiers[slot] === tier) })).filter(
    ({ models }) => models.length > 0,
  );
}

export function byArticleGroup(selection: Selection): ReturnType<typeof regroup> {
  return regroup(
    byArticle(selection),
    selection.catalogue.articles.map(({ group }) => group),
  );
}
