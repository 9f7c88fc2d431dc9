import type { FailureCounts } from "../analysis/failures.js";
import { failureCounts } from "../analysis/failures.js";
import { TOGETHER } from "../analysis/grouping.js";
import { scoreMeans } from "../analysis/scores.js";
import type { Selection, Series } from "../selection/selection.js";
import * as column from "./columns.js";
import { METHOD, RATER } from "./shared-columns.js";
import { table } from "./table.js";

async function cases(selection: Selection): Promise<(FailureCounts & { series: Series; rated: number })[]> {
  const failures = await failureCounts(selection, selection.series);
  const means = scoreMeans(selection, selection.series, TOGETHER, { clusters: TOGETHER });
  return selection.series.map((series, slot) => ({ series, rated: means.cell(slot).count, ...failures[slot] }));
}

export const missing = table(cases, {
  name: "missing",
  about: "Each rater's answers without a value, by the reason",
  columns: {
    rater: RATER,
    method: METHOD,
    rated: column.count("Items scored", ({ rated }) => rated),
    refused: column.count("Refused", ({ refused }) => refused),
    unparsed: column.count("Unreadable", ({ unparsed }) => unparsed),
    out_of_scale: column.count("Off the scale", ({ out_of_scale }) => out_of_scale),
    error: column.count("Error", ({ error }) => error),
    blank: column.count("Blank", ({ blank }) => blank),
    tied: column.count("Contradicted itself", ({ tied }) => tied),
  },
});
