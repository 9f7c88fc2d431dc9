import type { GroupErrors } from "../analysis/breakdown.js";
import { errorCells } from "../analysis/breakdown.js";
import type { Measure } from "../analysis/errors.js";
import { measureOf } from "../analysis/errors.js";
import type { Grouping } from "../analysis/grouping.js";
import { byArticle, byCountry } from "../analysis/grouping.js";
import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import type { Point } from "../statistics/value.js";
import { point } from "../statistics/value.js";
import * as column from "./columns.js";
import { ARTICLE, COMPARED, COUNTRY, RATER } from "./shared-columns.js";
import { table } from "./table.js";

/** One model in one group of items. Such a cell rests on few ratings, and gets no interval. */
type ErrorCell = GroupErrors & { series: Series };

function cellsBy(groupingOf: (selection: Selection) => Grouping): (selection: Selection) => ErrorCell[] {
  return perSelection((selection) => errorCells(selection, selection.models, groupingOf(selection)));
}

function pointOf(measure: Measure): (cell: ErrorCell, selection: Selection) => Point {
  return ({ sums }, selection) => point(measureOf(selection, sums, measure));
}

const MEASURES = {
  rater: RATER,
  n: COMPARED,
  misaligned: column.share("Misaligned", pointOf("misaligned")),
  mae: column.number("Mean error", pointOf("mae")),
  bias: column.number("Bias", pointOf("bias")),
  r: column.number("Correlation", pointOf("r")),
};

export const articleErrors = table(cellsBy(byArticle), {
  name: "article-errors",
  about: "Each model's errors on each article",
  perMethod: true,
  columns: { article: ARTICLE, ...MEASURES },
});

export const countryErrors = table(cellsBy(byCountry), {
  name: "country-errors",
  about: "Each model's errors in each country",
  perMethod: true,
  columns: { country: COUNTRY, ...MEASURES },
});
