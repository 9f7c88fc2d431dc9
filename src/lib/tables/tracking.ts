import { byArticleGroup, countryCorrelations, trackingBy } from "../analysis/difficulty.js";
import { byArticle } from "../analysis/grouping.js";
import type { Selection } from "../selection/selection.js";
import { coefficientInterval } from "../statistics/interval.js";
import type { Resampled } from "../statistics/jackknife.js";
import * as column from "./columns.js";
import { ARTICLE, COUNTRY } from "./shared-columns.js";
import { table } from "./table.js";

/** These are the same however the scores are scaled. */
interface Tracked {
  group: number;
  r: Resampled;
}

function defined(values: Resampled[]): Tracked[] {
  return values.flatMap((r, group) => (typeof r.value === "number" ? [{ group, r }] : []));
}

const R = column.estimate("Correlation", ({ r }: Tracked) => coefficientInterval(r));

export const articleTracking = table((each: Selection) => defined(trackingBy(each, each.models, byArticle(each))), {
  name: "article-correlations",
  about: "The models' mean correlation with the reference within each article",
  perMethod: true,
  columns: { article: ARTICLE, r: R },
});

function groups(selection: Selection): (Tracked & { name: string })[] {
  const grouping = byArticleGroup(selection);
  const tracked = defined(trackingBy(selection, selection.models, grouping));
  return tracked.map((each) => ({ ...each, name: grouping.names[each.group] }));
}

export const groupTracking = table(groups, {
  name: "group-correlations",
  about: "The same, averaged over each group of articles",
  perMethod: true,
  columns: { group: column.text("Group", ({ name }) => name), r: R },
});

export const countryTracking = table((each: Selection) => defined(countryCorrelations(each)), {
  name: "country-correlations",
  about: "The models' mean correlation with the reference across each country's articles",
  perMethod: true,
  columns: { country: COUNTRY, r: column.number("Correlation", ({ r }) => r.value as number) },
});
