import { changes } from "../../lib/tables/changes.js";
import { SOME } from "../../lib/tables/table.js";
import { referenceName } from "../../lib/text/words.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import type { Names } from "./names.js";
import { bandsNote } from "./shared.js";

type Pair = Record<"rater" | "method" | "other_method", string>;

/** The two methods are named in each row only where they differ between rows. */
function labelsOf(rows: Pair[], names: Names): { label(row: Pair): string; first: string; second: string } {
  const alike = rows.every(
    ({ method, other_method }) => method === rows[0].method && other_method === rows[0].other_method,
  );
  return {
    label: ({ rater, method, other_method }) =>
      alike ? names.rater(rater) : `${names.rater(rater)} (${names.method(method)}, ${names.method(other_method)})`,
    first: alike ? `“${names.method(rows[0].method)}”` : "the first method",
    second: alike ? `“${names.method(rows[0].other_method)}”` : "the second",
  };
}

export const changedAnswers = figure({
  table: changes,
  columns: ["rater", "method", "other_method", "n", "changed"],
  finding: "changes",
  terms: ["interval"],
  draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, ({ changed }) => changed.value);
    const { label, first, second } = labelsOf(rows, names);
    return {
      rows,
      title: "How often a judge changes its answer",
      subtitle: `Between ${first} and ${second}, on the items that it answered both ways.`,
      chart: {
        type: "dots",
        axis: "Answers that change",
        format: "percent",
        include: [0],
        rows: rows.map((row) => ({
          label: label(row),
          href: links.model(row.rater),
          n: row.n,
          dots: [dot(row.changed)],
        })),
      },
      notes: [bandsNote(selection)],
    };
  },
});

export const methodAccuracy = figure({
  table: changes,
  columns: [
    "rater",
    "method",
    "other_method",
    "referenced",
    "accuracy",
    "other_accuracy",
    "accuracy_difference",
    "kappa_difference",
  ],
  only: { referenced: SOME },
  finding: "method-accuracy",
  terms: ["kappa", "interval"],
  draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, (row) => row.accuracy_difference?.value ?? null);
    const { label, first, second } = labelsOf(rows, names);
    return {
      rows,
      title: "Which way of asking is more accurate",
      subtitle: `How often a judge matches ${referenceName(selection)} by ${first}, less how often by ${second}, on the same items.`,
      chart: {
        type: "dots",
        axis: "Difference in accuracy",
        format: "points",
        include: [0],
        rules: [{ value: 0, label: "No difference" }],
        rows: rows.map((row) => ({
          label: label(row),
          href: links.model(row.rater),
          n: row.referenced,
          dots: [dot(row.accuracy_difference)],
        })),
      },
      notes: [bandsNote(selection)],
    };
  },
});
