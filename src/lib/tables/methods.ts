import { methodContrasts } from "../analysis/alignment.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import * as column from "./columns.js";
import { table } from "./table.js";

export const methods = table(methodContrasts, {
  name: "methods",
  about: "Each model's first method against each of its others, on shared items",
  columns: {
    rater: column.rater("Model", ({ first }) => first.id),
    method: column.method("Method", ({ first }) => first.method),
    other_method: column.method("Other method", ({ second }) => second.method),
    n: column.count("Shared items", ({ r }) => r.n),
    r: column.estimate("Correlation (r)", ({ r }) => coefficientInterval(r.first)),
    other_r: column.estimate("The other's r", ({ r }) => coefficientInterval(r.second)),
    r_difference: column.estimate("Difference in r", ({ r }) => interval(r.gap)),
    mae_difference: column.estimate("Difference in error", ({ mae }) => interval(mae.gap)),
  },
});
