import type { Selection, Series } from "../selection/selection.js";
import { average, type Resampled } from "../statistics/jackknife.js";
import { TIERS, type Tier, tierOf } from "./alignment.js";
import { againstReference } from "./comparison.js";
import { errorSums, errorTable, measureOf, resample } from "./errors.js";
import { byArticle, byCountry, type Grouping, regroup, TOGETHER } from "./grouping.js";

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

/**
 * For each group of articles: r within an article, averaged over the group's articles and over the models.
 * Unlike an error, it is the same however the scores are scaled.
 */
export function trackingBy(selection: Selection, models: Series[], groups: Grouping): Resampled[] {
  const articles = byArticle(selection);
  const tables = models.map((series) => errorTable(selection, [againstReference(selection, series)], articles));
  const members = Array.from({ length: groups.size }, () => new Set<number>());
  for (const item of selection.items) {
    if (articles.of[item] >= 0) members[groups.of?.[item] ?? 0]?.add(articles.of[item]);
  }
  return members.map((own) =>
    average([...own].flatMap((article) => tables.map((table) => resample(selection, table.cell(article), "r")))),
  );
}

/** For each country: r across its items, averaged over the models. */
export function countryCorrelations(selection: Selection): Resampled[] {
  const tables = selection.models.map((series) =>
    errorTable(selection, [againstReference(selection, series)], byCountry(selection), TOGETHER),
  );
  return selection.catalogue.countries.map((_, country) =>
    average(tables.map((table) => resample(selection, table.cell(country), "r"))),
  );
}
