import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import type { Sums } from "../statistics/sums.js";
import type { Format } from "../text/format.js";
import { isSurvey } from "./baseline.js";
import { againstReference } from "./comparison.js";
import { errorSums, type Measure } from "./errors.js";
import { anyScaled } from "./scaling.js";

export interface Yardstick {
  measure: Extract<Measure, "r" | "mae" | "misaligned">;
  name: string;
  axis: string;
  format: Format;
  first: "highest" | "lowest";
}

export const BY_ERROR: Yardstick = {
  measure: "mae",
  name: "mean error",
  axis: "Mean error (lower is better)",
  format: "number",
  first: "lowest",
};
export const BY_R: Yardstick = {
  measure: "r",
  name: "correlation",
  axis: "Correlation (1 is perfect, 0 is chance)",
  format: "number",
  first: "highest",
};
const BY_MISSES: Yardstick = {
  measure: "misaligned",
  name: "share of misses",
  axis: "Ratings that miss (lower is better)",
  format: "percent",
  first: "lowest",
};

export function errorYardstick({ scale }: Selection): Yardstick {
  return scale.type === "nominal" ? BY_MISSES : BY_ERROR;
}

/** What models are ranked by: r for a survey, as in EvalMORAAL, and where scores have no level. Else their error. */
export function headlineYardstick(selection: Selection): Yardstick {
  const survey = isSurvey(selection.criterion) && selection.scale.type === "continuous";
  return survey || anyScaled(selection) ? BY_R : errorYardstick(selection);
}

export interface ModelErrors {
  series: Series;
  sums: Sums;
}

/** Every chosen model by every chosen method, where it has items with a reference. */
export const modelErrors = perSelection((selection): ModelErrors[] => {
  return selection.series
    .filter(({ kind }) => kind === "model")
    .map((series) => ({ series, sums: errorSums(selection, [againstReference(selection, series)]) }))
    .filter(({ sums }) => sums.count > 0);
});
