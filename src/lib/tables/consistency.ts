import { BOUNDS, consistencyOf, type Steadiness } from "../analysis/consistency.js";
import { steadiest } from "../findings/claims/peers.js";
import type { Selection, Series } from "../selection/selection.js";
import { interval } from "../statistics/interval.js";
import type { Estimate } from "../statistics/value.js";
import * as column from "./columns.js";
import { METHOD, RATER } from "./shared-columns.js";
import { table } from "./table.js";

export const consistency = table(consistencyOf, {
  name: "consistency",
  about: "How alike each model's repeated answers are",
  columns: {
    rater: RATER,
    method: METHOD,
    n: column.count("Items", ({ n }) => n),
    spread: column.estimate("Standard deviation", ({ spread }) => interval(spread, BOUNDS.spread)),
    similarity: column.estimate("Similarity", ({ similarity }) => interval(similarity, BOUNDS.similarity)),
  },
});

interface Steady {
  measure: Steadiness;
  series: Series;
  items: number;
  value: Estimate;
}

async function ranked(selection: Selection): Promise<Steady[]> {
  const found: Steady[] = [];
  for (const measure of ["similarity", "spread"] as const) {
    const { order, ranked, values, items } = await steadiest[measure](selection);
    for (const at of order)
      found.push({ measure, series: ranked[at], items, value: interval(values[at], BOUNDS[measure]) });
  }
  return found;
}

export const consistencyRanking = table(ranked, {
  name: "consistency-ranking",
  about: "The models by each measure of consistency, the steadiest first, on shared items",
  columns: {
    measure: column.code("Measure", ({ measure }) => measure),
    rater: RATER,
    method: METHOD,
    n: column.count("Items", ({ items }) => items),
    value: column.estimate("Mean", ({ value }) => value),
  },
});
