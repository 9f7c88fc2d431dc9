import { correlatedPairs, type RatedPair, ratedPairs } from "../analysis/rated-pairs.js";
import type { Selection } from "../selection/selection.js";
import { kappaStandardError } from "../statistics/kappa.js";
import { point } from "../statistics/value.js";
import * as column from "./columns.js";
import { AGREEMENT, CORRELATION, TALLIED } from "./shared-columns.js";
import { table } from "./table.js";

/** People are the same under every method, so they are listed with the first alone. */
export function peopleListed({ method, methods, series, humans }: Selection): boolean {
  return method === methods[0] || series.filter(({ kind }) => kind === "human").length > humans.length;
}

/** A crowd's tallies are dropped as their rows are made. */
function* cases(selection: Selection): Generator<RatedPair> {
  const people = peopleListed(selection);
  for (const pair of ratedPairs(selection)) {
    if (people || pair.a.kind === "model" || pair.b.kind === "model") yield pair;
  }
}

export const pairs = table(cases, {
  name: "pairs",
  about: "Each pair of raters once, on the items that both rated",
  perMethod: true,
  columns: {
    a: column.rater("Rater", ({ a }) => a.id),
    b: column.rater("With", ({ b }) => b.id),
    n: TALLIED,
    ...AGREEMENT,
    kappa_se: column.number("Standard error of κ", ({ tally }) => point(kappaStandardError(tally))),
  },
});

export const pairCorrelations = table(correlatedPairs, {
  name: "pair-correlations",
  about: "The correlation of each pair of raters, on the items that both rated",
  perMethod: true,
  columns: {
    a: column.rater("Rater", ({ a }) => a.id),
    b: column.rater("With", ({ b }) => b.id),
    n: column.count("Items", ({ sums }) => sums.count),
    r: CORRELATION,
  },
});
