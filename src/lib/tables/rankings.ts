import type { ModelErrors, Yardstick } from "../analysis/model-ranking.js";
import { errorYardstick, headlineYardstick, modelErrors, rankModels } from "../analysis/model-ranking.js";
import type { Selection } from "../selection/selection.js";
import * as column from "./columns.js";
import { COMPARED, CORRELATION, ERRORS, METHOD, RATER, WITHIN_ARTICLES } from "./shared-columns.js";
import { table } from "./table.js";

interface Ranked extends ModelErrors {
  by: Yardstick;
  place: number | null;
  behind: boolean | null;
}

function rankedBy(yardstickOf: (selection: Selection) => Yardstick): (selection: Selection) => Ranked[] {
  return (selection) => {
    const [models, by] = [modelErrors(selection), yardstickOf(selection)];
    const { order, level } = rankModels(selection, models, by);
    return [
      ...order.map((model, at) => ({ ...model, by, place: at + 1, behind: !level.includes(model) })),
      ...models.filter((model) => !order.includes(model)).map((model) => ({ ...model, by, place: null, behind: null })),
    ];
  };
}

const columns = {
  rater: RATER,
  method: METHOD,
  measure: column.text("Ranked by", ({ by }: Ranked) => by.measure),
  place: column.number("Place", ({ place }: Ranked) => place),
  behind: column.flag("Clearly behind the first", ({ behind }: Ranked) => behind),
  n: COMPARED,
  r: CORRELATION,
  r_within_article: WITHIN_ARTICLES,
  mae: ERRORS.mae,
  bias: ERRORS.bias,
  misaligned: ERRORS.misaligned,
};

export const ranking = table(rankedBy(headlineYardstick), {
  name: "ranking",
  about: "The models from closest to furthest: by r in a survey, else by their error",
  columns,
});

export const errorRanking = table(rankedBy(errorYardstick), {
  name: "error-ranking",
  about: "The models from the smallest error to the largest",
  columns,
});
