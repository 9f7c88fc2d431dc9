import { againstReference } from "../analysis/comparison.js";
import { errorSums } from "../analysis/errors.js";
import { shuffledErrors } from "../analysis/scaling.js";
import type { Selection, Series } from "../selection/selection.js";
import type { Sums } from "../statistics/sums.js";
import { point, type Value } from "../statistics/value.js";
import * as column from "./columns.js";
import { COMPARED, ERRORS } from "./shared-columns.js";
import { table } from "./table.js";

interface Shuffled extends Record<"mae" | "misaligned", Value> {
  /** Undefined for the models together. */
  series?: Series;
  sums: Sums;
}

function cases(selection: Selection): Shuffled[] {
  if (selection.scale.type === "nominal") return [];
  const of = (list: Series[]): Shuffled => ({
    sums: errorSums(
      selection,
      list.map((series) => againstReference(selection, series)),
    ),
    ...shuffledErrors(selection, list)[0],
  });
  const each = selection.models.map((series) => ({ series, ...of([series]) })).filter(({ sums }) => sums.count > 0);
  return each.length > 1 ? [of(selection.models), ...each] : each;
}

export const shuffled = table(cases, {
  name: "shuffled",
  about: "Each model's errors beside those of its own scores, shuffled; with no rater, over all",
  perMethod: true,
  columns: {
    rater: column.rater("Model", ({ series }) => series?.id ?? null, "All the models"),
    n: COMPARED,
    misaligned: ERRORS.misaligned,
    misaligned_shuffled: column.share("Misaligned if shuffled", ({ misaligned }) => point(misaligned)),
    mae: ERRORS.mae,
    mae_shuffled: column.number("Mean error if shuffled", ({ mae }) => point(mae)),
  },
});
