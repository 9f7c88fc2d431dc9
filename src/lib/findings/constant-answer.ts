import { bestConstant } from "../analysis/constant.js";
import { measureOf } from "../analysis/errors.js";
import type { Selection, Series } from "../selection/selection.js";
import { valueName } from "../text/words.js";
import type { ConstantAnswer } from "./facts.js";

/** What stands beside every ranking by error: the best that one answer to every item can do. */
export function constantAnswer(selection: Selection, list: Series[], measure: string): ConstantAnswer | undefined {
  if (measure !== "mae" && measure !== "misaligned") return undefined;
  const best = bestConstant(selection, list, measure);
  if (!best) return undefined;
  const error = measureOf(selection, best.sums, measure) as number;
  return { rating: best.rating, answer: valueName(selection.scale, best.rating), error };
}
