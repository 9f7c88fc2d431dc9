import {
  correctedByAuthor,
  correctedOverall,
  detectableDifference,
  judgesAtWork,
  marginFor,
  signAgainst,
} from "../analysis/corrected.js";
import { measuresOf, type SystemMeasure } from "../analysis/labels.js";
import { type Sign, signsOfChoice } from "../analysis/sample-check.js";
import { authorsOf } from "../analysis/systems.js";
import { perSelection } from "../selection/per-selection.js";
import type { Series } from "../selection/selection.js";
import { type CorrectedMean, correctedEstimates, labelsNeeded, leastMargin } from "../statistics/prediction-powered.js";
import { type Estimate, type Point, point, type Value } from "../statistics/value.js";
import * as column from "./columns.js";
import { table } from "./table.js";

interface Correction {
  /** A position in the catalogue's `authors`. Absent for all of them. */
  author?: number;
  judge: Series;
  measure: SystemMeasure;
  sign?: Sign;
  mean(): CorrectedMean;
}

const cases = perSelection(async (selection): Promise<Correction[]> => {
  const measures = measuresOf(selection);
  const signs = measures.length > 0 ? await signsOfChoice(selection) : [];
  return judgesAtWork(selection).flatMap(({ judge, authors }) =>
    measures.flatMap((measure) => [
      {
        judge,
        measure,
        sign: signAgainst(signs, false),
        mean: () => correctedOverall(selection, judge, measure),
      },
      ...authors.map((author) => ({
        author,
        judge,
        measure,
        sign: signAgainst(signs, true),
        mean: () => correctedByAuthor(selection, judge, measure)[author],
      })),
    ]),
  );
});

const NOT_RANDOM = "the labels do not look like a random sample";

function unlessChosen({ sign }: Correction, value: () => Value): Point {
  return point(sign ? NOT_RANDOM : value());
}

function correctedOf({ sign, mean }: Correction): Estimate {
  return sign ? { value: null, low: null, high: null, reason: NOT_RANDOM } : correctedEstimates(mean()).corrected;
}

/** A share or a mean score, by the row's measure. */
function measured(label: string, value: (each: Correction) => Estimate): column.Column<Correction, Estimate> {
  return { ...column.estimate(label, value), typeIn: ({ measure }) => (measure === "share" ? "share" : "number") };
}

export const corrected = table(cases, {
  name: "corrected",
  about:
    "What people would make of all the items, from a judge on all and their labels on a few; with no author, over all",
  perMethod: true,
  columns: {
    author: column.rater(
      "Author",
      ({ author }, selection) => (author === undefined ? null : authorsOf(selection)[author].id),
      "All",
    ),
    judge: column.rater("Judge", ({ judge }) => judge.id),
    measure: column.code("Measure", ({ measure }) => measure),
    judged: column.count("Judged", ({ mean }) => mean().judged),
    labelled: column.count("Labelled", ({ mean }) => mean().labelled),
    judge_only: measured("Judge alone", ({ mean }) => correctedEstimates(mean()).judgeOnly),
    people_only: measured("People alone", ({ mean }) => correctedEstimates(mean()).peopleOnly),
    corrected: measured("Corrected", correctedOf),
    margin: column.number("Margin aimed for", ({ mean }, selection) => marginFor(selection, mean())),
    labels_needed: column.number("More labels needed", (each, selection) =>
      unlessChosen(each, () => labelsNeeded(each.mean(), marginFor(selection, each.mean()))),
    ),
    present_margin: column.number("Margin now", (each) => {
      const { low, high } = correctedOf(each);
      return low === null || high === null ? null : (high - low) / 2;
    }),
    least_margin: column.number("Margin if all had labels", (each) =>
      unlessChosen(each, () => leastMargin(each.mean())),
    ),
    detectable: column.number("Detectable difference", (each, selection) =>
      unlessChosen(each, () =>
        detectableDifference(correctedByAuthor(selection, each.judge, each.measure), each.author),
      ),
    ),
    labels_depend_on: column.text("Labels depend on", ({ sign }) => sign?.what ?? null, "Nothing found"),
  },
});
