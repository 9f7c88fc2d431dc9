import { perSelection } from "../selection/per-selection.js";
import { type Selection, select, withMethod } from "../selection/selection.js";
import { without } from "../study/state.js";
import { isScaled } from "./scaling.js";

/** The same filters and method on each criterion that has a reference and a model. */
export const eachCriterion = perSelection(async (selection): Promise<Selection[]> => {
  const { study, catalogue, filters, method } = selection;
  const sides = filters.map(({ field, choices }) => [field.key, choices.map(({ id }) => id)]);
  const state = { ...without(selection.state, "threshold"), ...Object.fromEntries(sides) };
  const found: Selection[] = [];
  for (const { id, referenced } of catalogue.criteria) {
    if (referenced > 0) found.push(withMethod(await select(study, { ...state, criterion: [id] }), method));
  }
  return found.filter((each) => each.models.length > 0 && !isScaled(each));
});
