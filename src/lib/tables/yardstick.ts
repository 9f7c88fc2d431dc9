import { resampleKappa } from "../analysis/agreement.js";
import { yardstick as yardstickOf } from "../analysis/like-for-like.js";
import type { Selection, Series } from "../selection/selection.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import type { Resampled } from "../statistics/jackknife.js";
import { difference } from "../statistics/jackknife.js";
import type { Weighting } from "../statistics/kappa.js";
import { WEIGHTINGS } from "../statistics/kappa.js";
import * as column from "./columns.js";
import { RATER } from "./shared-columns.js";
import { lazily, table } from "./table.js";

interface Measured {
  series: Series;
  weighting: Weighting;
  items: number;
  withPeople(): Resampled;
  amongPeople(): Resampled;
}

function cases(selection: Selection): Measured[] {
  return yardstickOf(selection).models.flatMap(({ model, people, items }, slot) =>
    (items === 0 ? [] : WEIGHTINGS).map((weighting) => ({
      series: selection.models[slot],
      weighting,
      items,
      withPeople: lazily(() => resampleKappa(selection, model, weighting)),
      amongPeople: lazily(() => resampleKappa(selection, people, weighting)),
    })),
  );
}

export const yardstick = table(cases, {
  name: "yardstick",
  about: "Each model's κ with one person at a time, beside the people's with each other",
  perMethod: true,
  columns: {
    rater: RATER,
    weighting: column.text("Kind of κ", ({ weighting }) => weighting),
    n: column.count("Items", ({ items }) => items),
    kappa_with_people: column.estimate("κ with people", ({ withPeople }) => coefficientInterval(withPeople())),
    kappa_among_people: column.estimate("κ among people", ({ amongPeople }) => coefficientInterval(amongPeople())),
    difference: column.estimate("Difference", ({ withPeople, amongPeople }) =>
      interval(difference(withPeople(), amongPeople())),
    ),
  },
});
