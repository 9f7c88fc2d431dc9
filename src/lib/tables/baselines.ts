import { baselineRow } from "../analysis/alignment.js";
import { isSurvey } from "../analysis/baseline.js";
import type { Selection } from "../selection/selection.js";
import * as column from "./columns.js";
import { table } from "./table.js";

function cases(selection: Selection): ReturnType<typeof baselineRow>[] {
  return isSurvey(selection.criterion) ? [baselineRow(selection)].filter(({ n }) => n > 0) : [];
}

export const baselines = table(cases, {
  name: "baselines",
  about: "What a survey's country-blind baseline reaches",
  columns: {
    n: column.count("Items", ({ n }) => n),
    r: column.estimate("Correlation", ({ r }) => r),
    mae: column.estimate("Mean error", ({ mae }) => mae),
    r_within_article: column.number("Correlation within articles", ({ r_within_article }) => r_within_article),
  },
});
