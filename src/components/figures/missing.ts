import { FAILURES } from "../../lib/analysis/failures.js";
import { missing } from "../../lib/tables/missing.js";
import { figure } from "./figure.js";

export const missingAnswers = figure({
  table: missing,
  columns: ({ criterion, scale }) => [
    ...(["rater", "method", "rated"] as const),
    ...FAILURES.filter((status) => criterion.statuses[status]),
    ...(criterion.repeated && scale.type === "nominal" ? (["tied"] as const) : []),
  ],
  // Failures are counted even where nothing was rated.
  applies: () => true,
  finding: "missing",
  terms: ["missing"],
  draw: () => ({
    title: "Answers with and without a usable rating",
    subtitle: "Items that each rater scored, and its answers without a value, by the reason.",
  }),
});
