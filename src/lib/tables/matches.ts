import { sum } from "d3-array";
import type { Match } from "../analysis/matches.js";
import { matchesOf } from "../analysis/matches.js";
import type { Selection } from "../selection/selection.js";
import type { ClassScores } from "../statistics/classification.js";
import { classScores } from "../statistics/classification.js";
import { point } from "../statistics/value.js";
import { categoryLabels } from "../study/scale.js";
import * as column from "./columns.js";
import { AGREEMENT, MACRO_F1, RATER, TALLIED } from "./shared-columns.js";
import { table } from "./table.js";

const AGAINST = column.rater("Against", ({ against }: Match) => against?.id ?? null, "Reference");

function matched(selection: Selection): Match[] {
  return matchesOf(selection).matches;
}

export const matches = table(matched, {
  name: "matches",
  about: "Each rater's agreement with the reference, or with the rater `against`",
  perMethod: true,
  columns: { rater: RATER, against: AGAINST, n: TALLIED, ...AGREEMENT, macro_f1: MACRO_F1 },
});

interface MatrixCell extends Match {
  reference: string;
  rating: string;
  count: number;
  rowTotal: number;
}

function matrixCells(selection: Selection): MatrixCell[] {
  const labels = categoryLabels(selection.scale);
  return matched(selection).flatMap((match) =>
    match.tally.matrix.flatMap((counts, row) =>
      counts.flatMap((count, at) =>
        count === 0 ? [] : [{ ...match, reference: labels[row], rating: labels[at], count, rowTotal: sum(counts) }],
      ),
    ),
  );
}

export const confusion = table(matrixCells, {
  name: "confusion",
  about: "Each cell of each rater's confusion matrix that holds an item",
  perMethod: true,
  columns: {
    rater: RATER,
    against: AGAINST,
    reference: column.text("Its rating", ({ reference }) => reference),
    rating: column.text("The rater's rating", ({ rating }) => rating),
    n: column.count("Items", ({ count }) => count),
    share: column.share("Share of the row", ({ count, rowTotal }) => count / rowTotal),
  },
});

function categories(selection: Selection): (Match & ClassScores & { category: string })[] {
  const labels = categoryLabels(selection.scale);
  return matched(selection).flatMap((match) =>
    classScores(match.tally.matrix).map((scores, at) => ({ ...match, ...scores, category: labels[at] })),
  );
}

export const classes = table(categories, {
  name: "classes",
  about: "Precision, recall and F1 for each rater and category",
  perMethod: true,
  columns: {
    rater: RATER,
    against: AGAINST,
    category: column.text("Rating", ({ category }) => category),
    support: column.count("Support", ({ support }) => support),
    precision: column.share("Precision", ({ precision }) => point(precision)),
    recall: column.share("Recall", ({ recall }) => point(recall)),
    f1: column.number("F1", ({ f1 }) => point(f1)),
  },
});
