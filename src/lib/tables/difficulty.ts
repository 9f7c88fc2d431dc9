import type { Tier } from "../analysis/alignment.js";
import type { GroupErrors } from "../analysis/breakdown.js";
import { errorsBy } from "../analysis/breakdown.js";
import { modelsByTier } from "../analysis/difficulty.js";
import { byArticle } from "../analysis/grouping.js";
import type { Selection, Series } from "../selection/selection.js";
import * as column from "./columns.js";
import { ARTICLE, COMPARED, ERRORS } from "./shared-columns.js";
import { table } from "./table.js";

function cases(selection: Selection): (GroupErrors & { tier: Tier; models: Series[] })[] {
  return modelsByTier(selection).flatMap((tier) =>
    errorsBy(selection, tier.models, byArticle(selection)).map((errors) => ({ ...tier, ...errors })),
  );
}

export const difficulty = table(cases, {
  name: "difficulty",
  about: "Each article, for each tier of models",
  perMethod: true,
  columns: {
    article: ARTICLE,
    tier: column.code("Tier", ({ tier }) => tier),
    models: column.count("Models", ({ models }) => models.length),
    n: COMPARED,
    mae: ERRORS.mae,
    bias: ERRORS.bias,
  },
});
