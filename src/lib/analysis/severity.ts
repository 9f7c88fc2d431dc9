import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { jackknife, type Resampled, undefinedBecause } from "../statistics/jackknife.js";
import { Means, meanOf } from "../statistics/mean.js";
import { UNORDERED } from "./errors.js";
import { HeldOut } from "./held-out.js";
import { itemsWithPeople, peopleOf } from "./people.js";

export interface Severity {
  series: Series;
  /** Items that another person rated too. */
  n: number;
  /** Their score less the mean of the other people's on the same item: below 0 for one who rates lower. */
  lean: Resampled;
}

export const severityOf = perSelection((selection: Selection): Severity[] => {
  const { frame, keys, catalogue, scale } = selection;
  const people = peopleOf(selection);
  if (people.filter((person) => person >= 0).length < 2) return [];
  const leans = new Means(catalogue.series.length, catalogue.clusters.groups);
  const heldOut = new HeldOut(selection);
  for (const item of itemsWithPeople(selection)) {
    if (!selection.mask[item]) continue;
    heldOut.turnTo(item);
    for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
      const series = frame.series[entry];
      const others = people[series] < 0 ? Number.NaN : heldOut.mean(entry);
      if (!Number.isNaN(others)) leans.add(series, keys.cluster[item], frame.score[entry] - others);
    }
  }
  return selection.humans
    .map((series) => {
      const sums = leans.cell(series.index);
      const lean = scale.type === "nominal" ? undefinedBecause(UNORDERED) : jackknife(sums, meanOf);
      return { series, n: sums.count, lean };
    })
    .filter(({ n }) => n > 0);
});
