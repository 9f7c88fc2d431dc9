import { severityOf } from "../analysis/severity.js";
import { interval } from "../statistics/interval.js";
import * as column from "./columns.js";
import { table } from "./table.js";

export const severity = table(severityOf, {
  name: "severity",
  about: "How much higher or lower each person rates than the others, on the same items",
  columns: {
    rater: column.rater("Person", ({ series }) => series.id),
    n: column.count("Items", ({ n }) => n),
    lean: column.estimate("Above the others by", ({ lean }) => interval(lean)),
  },
});
