import { chosenOne } from "../selection/filters.js";
import { perSelection } from "../selection/per-selection.js";
import { narrow, type Selection, type Series } from "../selection/selection.js";
import { difference } from "../statistics/jackknife.js";
import type { Paired } from "./alignment.js";
import { againstRater, againstReference, type Comparison, coveredByAll } from "./comparison.js";
import { errorTable, resample } from "./errors.js";
import type { Grouping } from "./grouping.js";
import { headlineYardstick, type Yardstick } from "./model-ranking.js";

export interface TwoModels {
  a: Series;
  b: Series;
  /** `a` held against `b`. */
  direct: Comparison;
  /** What models are ranked by, where they share items with a reference. Else only their averages can differ. */
  measure: Yardstick["measure"] | "als";
  /** The items that both rated, and that have a reference. */
  shared: Selection;
  /** That measure of `a` and of `b` on their shared items, for each group of the selection or of a `part` of it. */
  contrasts(groups: Grouping, part?: Selection): Paired[];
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
  const covered = coveredByAll(selection, errors);
  const referenced = selection.items.some(covered);
  const measure = referenced ? headlineYardstick(selection).measure : "als";

  const contrasts = (groups: Grouping, part = selection): Paired[] => {
    const shared = referenced ? narrow(part, covered) : part;
    const tables = referenced
      ? [a, b].map((series) => errorTable(shared, [againstReference(part, series)], groups))
      : Array(2).fill(errorTable(part, [direct], groups));
    return Array.from({ length: groups.size }, (_, group) => {
      const ofA = resample(part, tables[0].cell(group), measure);
      const ofB = resample(part, tables[1].cell(group), referenced ? measure : "reference_als");
      return { n: tables[0].cell(group).count, first: ofA, second: ofB, gap: difference(ofA, ofB) };
    });
  };
  return { a, b, direct, measure, shared: narrow(selection, covered), contrasts };
});
