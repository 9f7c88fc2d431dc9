import { standInRows } from "../analysis/like-for-like.js";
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
    answer: column.text("Can stand in", ({ answer }) => answer),
  },
});
