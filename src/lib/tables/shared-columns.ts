import { agreementEstimate, kappaEstimate } from "../analysis/agreement.js";
import { againstReference } from "../analysis/comparison.js";
import type { Measure } from "../analysis/errors.js";
import { estimate, withinArticles } from "../analysis/errors.js";
import type { Series } from "../selection/selection.js";
import type { Bin } from "../statistics/bins.js";
import { macroF1 } from "../statistics/classification.js";
import { coefficientInterval } from "../statistics/interval.js";
import type { Tally, Weighting } from "../statistics/kappa.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate } from "../statistics/value.js";
import { point } from "../statistics/value.js";
import type { Column } from "./columns.js";
import * as column from "./columns.js";

type OfSums = Column<{ sums: Sums }, Estimate>;
type OfTally = Column<{ tally: Tally }, Estimate>;

function measured(make: typeof column.estimate, label: string, measure: Measure): OfSums {
  return make(label, ({ sums }, selection) => estimate(selection, sums, measure));
}

function kappa(label: string, weighting: Weighting): OfTally {
  return column.estimate(label, ({ tally }, selection) => kappaEstimate(selection, tally, weighting));
}

/** For cases that hold the `sums` of `analysis/errors.ts`. */
export const COMPARED = column.count("Ratings", ({ sums }: { sums: Sums }) => sums.count);
export const CORRELATION = measured(column.estimate, "Correlation", "r");
export const REFERENCE_ALS = measured(column.estimate, "Average of the reference", "reference_als");
export const ERRORS = {
  mae: measured(column.estimate, "Mean error", "mae"),
  bias: measured(column.estimate, "Bias", "bias"),
  misaligned: measured(column.shareEstimate, "Misaligned", "misaligned"),
  too_high: measured(column.shareEstimate, "Too high", "too_high"),
  too_low: measured(column.shareEstimate, "Too low", "too_low"),
};

/** For cases that hold a confusion `tally`. */
export const TALLIED = column.count("Items", ({ tally }: { tally: Tally }) => tally.sums.count);
export const MACRO_F1 = column.number("Mean F1", ({ tally }: { tally: Tally }) => point(macroF1(tally.matrix)));
export const AGREEMENT = {
  agreement: column.shareEstimate("Agreement", ({ tally }: { tally: Tally }) => agreementEstimate(tally)),
  kappa: kappa("κ", "plain"),
  kappa_linear: kappa("Linear κ", "linear"),
  kappa_quadratic: kappa("Quadratic κ", "quadratic"),
};

export function kappaColumn(weighting: Weighting): "kappa" | "kappa_linear" | "kappa_quadratic" {
  return weighting === "plain" ? "kappa" : `kappa_${weighting}`;
}

/** For cases that are about one rater by one method. */
export const RATER = column.rater("Rater", ({ series }: { series: Series }) => series.id);
export const METHOD = column.method("Method", ({ series }: { series: Series }) => series.method);
export const WITHIN_ARTICLES = column.estimate(
  "Correlation within articles",
  ({ series }: { series: Series }, selection) =>
    coefficientInterval(withinArticles(selection, againstReference(selection, series))),
);

/** For cases that are one `group` of a grouping by article or by country. */
export const ARTICLE = column.article(
  "Article",
  ({ group }: { group: number }, { catalogue }) => catalogue.articles[group].id,
);
export const COUNTRY = column.country(
  "Country",
  ({ group }: { group: number }, { catalogue }) => catalogue.countries[group].id,
);

/** For cases that are one bin of a histogram. */
export const BIN = {
  from: column.number("From", ({ from }: Bin) => from),
  to: column.number("To", ({ to }: Bin) => to),
  n: column.count("Count", ({ count }: Bin) => count),
  share: column.share("Share", ({ share }: Bin) => share),
};
