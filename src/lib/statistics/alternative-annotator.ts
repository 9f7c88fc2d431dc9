import { mean, sum } from "d3-array";
import { tBelow } from "./distributions.js";

export const MIN_ITEMS_PER_PERSON = 30;
export const DEFAULT_EPSILON = 0.2;
const FALSE_DISCOVERIES = 0.05;

/** A judge against one person: the items on which each came closer to the other people, and those they tied on. */
export interface Contest {
  judge: number;
  person: number;
  tied: number;
}

export interface AlternativeAnnotator {
  /** The share of people whom the judge beats, given the margin. The test is passed from one half. */
  winningRate: number;
  /** The chance that the judge is at least as close as a person, averaged over the people. */
  advantage: number;
}

/**
 * The alternative annotator test (Calderon, Reichart and Dror 2025): for each person, a one-sided t test that their
 * advantage over the judge is below `epsilon`, with the Benjamini-Yekutieli correction.
 * Undefined where nobody has items enough.
 */
export function alternativeAnnotator(contests: Contest[], epsilon: number): AlternativeAnnotator | undefined {
  const people = contests
    .map((contest) => ({ ...contest, n: contest.judge + contest.person + contest.tied }))
    .filter(({ n }) => n >= MIN_ITEMS_PER_PERSON);
  if (people.length === 0) return undefined;
  const ps = people.map(({ judge, person, n }) => {
    const lead = (person - judge) / n;
    const error = Math.sqrt(((person + judge) / n - lead ** 2) / (n - 1));
    return error > 0 ? tBelow((lead - epsilon) / error, n - 1) : Number(lead >= epsilon);
  });
  return {
    winningRate: discoveries(ps) / people.length,
    advantage: mean(people, ({ judge, tied, n }) => (judge + tied) / n) as number,
  };
}

function discoveries(ps: number[]): number {
  const step = FALSE_DISCOVERIES / ps.length / sum(ps, (_, index) => 1 / (index + 1));
  return ps.toSorted((a, b) => a - b).findLastIndex((p, index) => p <= (index + 1) * step) + 1;
}
