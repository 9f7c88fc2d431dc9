import { eachCriterion } from "../analysis/across-criteria.js";
import { agreementEstimate, kappaEstimate, tallyOf } from "../analysis/agreement.js";
import { againstReference } from "../analysis/comparison.js";
import { weightingOf } from "../analysis/weighting.js";
import type { Selection, Series } from "../selection/selection.js";
import type { Tally } from "../statistics/kappa.js";
import * as column from "./columns.js";
import { table } from "./table.js";

interface OnCriterion {
  on: Selection;
  series: Series;
  tally: Tally;
}

async function cases(selection: Selection): Promise<OnCriterion[]> {
  return (await eachCriterion(selection))
    .flatMap((on) => on.models.map((series) => ({ on, series, tally: tallyOf(on, againstReference(on, series)) })))
    .filter(({ tally }) => tally.sums.count > 0);
}

export const criteria = table(cases, {
  name: "criteria",
  about: "Each judge against the reference on each criterion",
  perMethod: true,
  columns: {
    rater: column.rater("Judge", ({ series }) => series.id),
    criterion: column.criterion("Criterion", ({ on }) => on.criterion.id),
    n: column.count("Items", ({ tally }) => tally.sums.count),
    agreement: column.shareEstimate("Agreement", ({ tally }) => agreementEstimate(tally)),
    weighting: column.text("Kind of κ", ({ on }) => weightingOf(on)),
    kappa: column.estimate("κ", ({ on, tally }) => kappaEstimate(on, tally, weightingOf(on))),
  },
});
