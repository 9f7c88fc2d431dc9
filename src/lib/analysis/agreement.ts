import { selectedRows } from "../selection/selected-rows.js";
import type { Selection } from "../selection/selection.js";
import { coefficientInterval, shareInterval } from "../statistics/interval.js";
import { jackknife, type Resampled, undefinedBecause } from "../statistics/jackknife.js";
import { agreementOf, kappaOf, Tally, type Weighting } from "../statistics/kappa.js";
import type { Estimate } from "../statistics/value.js";
import { categoryEdges, type Scale } from "../study/scale.js";
import type { Comparison } from "./comparison.js";
import { UNORDERED } from "./errors.js";

export function categoryCount(scale: Scale): number {
  return categoryEdges(scale).length + 1;
}

export function emptyTally({ scale, catalogue }: Selection): Tally {
  return new Tally(categoryCount(scale), catalogue.clusters.groups);
}

/** The confusion of a comparison on the selected items, the reference in rows. It can join another's. */
export function tallyOf(selection: Selection, comparison: Comparison, tally = emptyTally(selection)): Tally {
  const { item, category, referenceCategory, halfway } = comparison;
  const { keys } = selection;
  for (const row of selectedRows(selection, comparison)) {
    const cluster = keys.cluster[item[row]];
    tally.add(cluster, referenceCategory[row], category[row], halfway[row] ? 0.5 : 1);
    if (halfway[row]) tally.add(cluster, referenceCategory[row] + 1, category[row], 0.5);
  }
  return tally;
}

export function resampleKappa({ scale }: Selection, tally: Tally, weighting: Weighting): Resampled {
  // With two categories every weighting is the plain one.
  if (weighting !== "plain" && scale.type === "nominal" && tally.categories > 2) return undefinedBecause(UNORDERED);
  return jackknife(tally.sums, (sums) => kappaOf(sums, weighting));
}

export function kappaEstimate(selection: Selection, tally: Tally, weighting: Weighting): Estimate {
  return coefficientInterval(resampleKappa(selection, tally, weighting));
}

export function agreementEstimate({ sums }: Tally): Estimate {
  return shareInterval(jackknife(sums, agreementOf), sums.count);
}
