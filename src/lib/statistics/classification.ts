import type { Value } from "./value.js";

export interface ClassScores {
  support: number;
  precision: Value;
  recall: Value;
  f1: Value;
}

/** For each category of a confusion matrix that has the reference in rows. */
export function classScores(matrix: number[][]): ClassScores[] {
  return matrix.map((row, category) => {
    const hits = row[category];
    const support = row.reduce((sum, count) => sum + count, 0);
    const given = matrix.reduce((sum, each) => sum + each[category], 0);
    return {
      support,
      precision: given > 0 ? hits / given : "the rater never gave this rating",
      recall: support > 0 ? hits / support : "the reference never has this rating",
      f1: support + given > 0 ? (2 * hits) / (support + given) : "neither side used this rating",
    };
  });
}

/** The mean F1 over the categories that either side used. */
export function macroF1(matrix: number[][]): Value {
  const scores = classScores(matrix).flatMap(({ f1 }) => (typeof f1 === "number" ? [f1] : []));
  return scores.length > 0 ? scores.reduce((sum, f1) => sum + f1, 0) / scores.length : "nothing was rated";
}
