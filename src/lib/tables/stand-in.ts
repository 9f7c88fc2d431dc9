import { standInRows } from "../analysis/stand-in.js";
import * as column from "./columns.js";
import { table } from "./table.js";

export const standIn = table(standInRows, {
  name: "stand-in",
  about: "Whether each model could stand in for one of three people or more",
  perMethod: true,
  columns: {
    rater: column.rater("Judge", ({ rater }) => rater),
    n: column.count("Items", ({ n }) => n),
    judge_distance: column.estimate("Judge's distance", ({ judge_distance }) => judge_distance),
    person_distance: column.estimate("A person's distance", ({ person_distance }) => person_distance),
    difference: column.estimate("Difference", ({ difference }) => difference),
    constant: column.number("Best constant answer", ({ constant }) => constant),
    constant_distance: column.estimate("The constant's distance", ({ constant_distance }) => constant_distance),
    winning_rate: column.share("People it wins against", ({ winning_rate }) => winning_rate),
    advantage: column.share("Items it wins or draws", ({ advantage }) => advantage),
    answer: column.text("Can stand in", ({ answer }) => answer),
    reason: column.text("Why", ({ reason }) => reason),
  },
});
