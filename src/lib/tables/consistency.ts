import { consistencyOf } from "../analysis/consistency.js";
import { interval } from "../statistics/interval.js";
import * as column from "./columns.js";
import { METHOD, RATER } from "./shared-columns.js";
import { table } from "./table.js";

export const consistency = table(consistencyOf, {
  name: "consistency",
  about: "How alike each model's repeated answers are",
  columns: {
    rater: RATER,
    method: METHOD,
    n: column.count("Items", ({ n }) => n),
    spread: column.estimate("Standard deviation", ({ spread }) => interval(spread, [0, Infinity])),
    similarity: column.estimate("Similarity", ({ similarity }) => interval(similarity, [-1, 1])),
  },
});
