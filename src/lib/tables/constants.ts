import { bestConstant, type Constant } from "../analysis/constant.js";
import type { Selection } from "../selection/selection.js";
import * as column from "./columns.js";
import { COMPARED, ERRORS } from "./shared-columns.js";
import { table } from "./table.js";

function cases(selection: Selection): (Constant & { measure: string })[] {
  const measures = selection.scale.type === "nominal" ? (["misaligned"] as const) : (["mae", "misaligned"] as const);
  return measures.flatMap((measure) => {
    const best = bestConstant(selection, selection.models, measure);
    return best ? [{ ...best, measure }] : [];
  });
}

export const constants = table(cases, {
  name: "constants",
  about: "By each measure of error, the best answer to give to every item",
  perMethod: true,
  columns: {
    measure: column.code("Best by", ({ measure }) => measure),
    rating: column.number("Answer", ({ rating }) => rating),
    n: COMPARED,
    ...ERRORS,
  },
});
