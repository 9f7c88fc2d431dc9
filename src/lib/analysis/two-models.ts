import { chosenOne } from "../selection/filters.js";
import { perSelection } from "../selection/per-selection.js";
import { narrow, type Series } from "../selection/selection.js";
import { difference } from "../statistics/jackknife.js";
import type { Paired } from "./alignment.js";
import { againstRater, againstReference, type Comparison, coveredByAll } from "./comparison.js";
import { errorTable, type Measure, resample } from "./errors.js";
import type { Grouping } from "./grouping.js";
import { errorYardstick } from "./model-ranking.js";

export interface TwoModels {
  a: Series;
  b: Series;
  /** `a` held against `b`. */
  direct: Comparison;
  /** Their error where they share items with a reference. Else only their averages can differ. */
  measure: Measure;
  /** That measure of `a` and of `b` on their shared items, for each group. */
  contrasts(groups: Grouping): Paired[];
}

/** The models that the settings `a` and `b` name, else the first that the filters keep. */
export const twoModelsOf = perSelection((selection): TwoModels | undefined => {
  const { models, state, catalogue } = selection;
  const [first, second] = ["a", "b"].map((key) => {
    const named = chosenOne(state, key, catalogue.raters);
    return models.find(({ id }) => id === named?.id);
  });
  const a = first ?? models.find((series) => series !== second);
  const b = second && second !== a ? second : models.find((series) => series !== a);
  if (!a || !b) return undefined;

  const [direct] = againstRater(selection, [a], b);
  const errors = [a, b].map((series) => againstReference(selection, series));
  const shared = narrow(selection, coveredByAll(selection, errors));
  const referenced = shared.items.length > 0;
  const measure = referenced ? errorYardstick(selection).measure : "als";

  const contrasts = (groups: Grouping): Paired[] => {
    const tables = referenced
      ? errors.map((comparison) => errorTable(shared, [comparison], groups))
      : Array(2).fill(errorTable(selection, [direct], groups));
    return Array.from({ length: groups.size }, (_, group) => {
      const ofA = resample(selection, tables[0].cell(group), measure);
      const ofB = resample(selection, tables[1].cell(group), referenced ? measure : "reference_als");
      return { n: tables[0].cell(group).count, first: ofA, second: ofB, gap: difference(ofA, ofB) };
    });
  };
  return { a, b, direct, measure, contrasts };
});
