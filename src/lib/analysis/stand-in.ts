import { least, sum } from "d3-array";
import { areSame, perItems, perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import {
  type AlternativeAnnotator,
  alternativeAnnotator,
  DEFAULT_EPSILON,
  MIN_ITEMS_PER_PERSON,
} from "../statistics/alternative-annotator.js";
import { clearSign, interval, testable } from "../statistics/interval.js";
import { difference, jackknife, type Resampled } from "../statistics/jackknife.js";
import { Means, meanOf } from "../statistics/mean.js";
import { type Estimate, type Point, point } from "../statistics/value.js";
import { UsageError } from "../study/errors.js";
import { EPSILON, type Scale } from "../study/scale.js";
import { valuesOf } from "../study/state.js";
import { constantsOn } from "./constant.js";
import { panelOf } from "./people.js";
import { distance, type HeldOutItem, meanDistance, type Trial, trialsOf } from "./stand-in-trials.js";

export const MIN_PEOPLE_TO_HOLD_OUT = 3;
/** A judge stands in only if it is shown to be at most this share of a person's own distance further off. */
export const STAND_IN_MARGIN = 0.2;

/** The first thing that keeps a judge from standing in, and the answer that follows from it. */
const ANSWERS = {
  "too few items": "unclear",
  "no better than a constant": "no",
  "further than a person": "no",
  "may be further than a person": "unclear",
  "may be no better than a constant": "unclear",
  "too few items a person": "unclear",
  "fails the published test": "unclear",
  passes: "yes",
} as const;
export type StandInReason = keyof typeof ANSWERS;

export type StandInRow = {
  rater: string;
  n: number;
  answer: (typeof ANSWERS)[StandInReason];
  reason: StandInReason;
  /** The best answer to give to every item. */
  constant: number;
} & Record<"judge_distance" | "person_distance" | "difference" | "constant_distance", Estimate> &
  Record<"winning_rate" | "advantage", Point>;

/** What a judge is held against on some items: the people, and the best constant. */
interface Rivals {
  items: HeldOutItem[];
  constant: number;
  person: Resampled;
  fixed: Resampled;
}

/** Holds each person out in turn, and measures that person, each judge and a constant against the rest. */
export const standInRows = perSelection((selection): StandInRow[] => {
  const people = panelOf(selection);
  if (people.length < MIN_PEOPLE_TO_HOLD_OUT) return [];
  const epsilon = epsilonOf(selection);
  // Each model's page asks the same.
  return perItems(
    selection,
    `stand-in ${epsilon} ${[...selection.models, ...people].map(({ index }) => index)}`,
    () => {
      const known: Rivals[] = [];
      return trialsOf(selection).flatMap((trial, slot) => {
        if (trial.items.length === 0) return [];
        const same = known.find(({ items }) => areSame(items, trial.items));
        const rivals = same ?? rivalsOn(selection, trial.items);
        if (!same) known.push(rivals);
        return rowOf(selection.models[slot], trial, rivals, epsilon);
      });
    },
  );
});

/** The published test's margin: how much of an advantage people may keep before they are worth their cost. */
export function epsilonOf({ state }: Selection): number {
  const [typed] = valuesOf(state, "epsilon");
  const epsilon = typed === undefined ? DEFAULT_EPSILON : Number(typed);
  if (!(epsilon >= 0 && epsilon < 1)) throw new UsageError(`epsilon must be from 0 to below 1, not "${typed}".`);
  return epsilon;
}

function rivalsOn({ scale, catalogue }: Selection, items: HeldOutItem[]): Rivals {
  const constant = bestConstantFor(scale, items);
  const means = new Means(2, catalogue.clusters.groups);
  for (const item of items) {
    means.add(0, item.cluster, item.person);
    means.add(1, item.cluster, meanDistance(scale, constant, item));
  }
  const [person, fixed] = [0, 1].map((cell) => jackknife(means.cell(cell), meanOf));
  return { items, constant, person, fixed };
}

function rowOf({ id }: Series, trial: Trial, { items, constant, person, fixed }: Rivals, epsilon: number): StandInRow {
  const judge = jackknife(trial.distances, meanOf);
  const published = alternativeAnnotator(trial.contests, epsilon);
  const reason = reasonFor(judge, person, fixed, published);
  const tooFew = `no person shares ${MIN_ITEMS_PER_PERSON} items with this judge`;
  return {
    rater: id,
    n: items.length,
    judge_distance: interval(judge, [0, Infinity]),
    person_distance: interval(person, [0, Infinity]),
    difference: interval(difference(judge, person)),
    constant,
    constant_distance: interval(fixed, [0, Infinity]),
    winning_rate: point(published?.winningRate ?? tooFew),
    advantage: point(published?.advantage ?? tooFew),
    answer: ANSWERS[reason],
    reason,
  };
}

function bestConstantFor(scale: Scale, items: HeldOutItem[]): number {
  const weights = new Map<number, number>();
  for (const { rests, turns } of items)
    for (const { value, count } of rests) weights.set(value, (weights.get(value) ?? 0) + count / turns);
  const candidates = constantsOn(scale, () =>
    items.flatMap(({ rests }) => rests.flatMap(({ value, count }) => new Array<number>(count).fill(value))),
  );
  return least(candidates, (each) => sum(weights, ([rest, weight]) => weight * distance(scale, each, rest))) as number;
}

function reasonFor(
  judge: Resampled,
  person: Resampled,
  constant: Resampled,
  published: AlternativeAnnotator | undefined,
): StandInReason {
  if (!testable(judge)) return "too few items";
  const [gap, gain] = [difference(judge, person), difference(constant, judge)];
  if ((gain.value as number) < EPSILON) return "no better than a constant";
  if (clearSign(gap) > 0) return "further than a person";
  // A gap that is the same in every cluster has no interval, and needs none.
  const worst = interval(gap).high ?? (gap.value as number);
  if (worst > STAND_IN_MARGIN * (person.value as number) + EPSILON) return "may be further than a person";
  if (clearSign(gain) <= 0) return "may be no better than a constant";
  if (!published) return "too few items a person";
  return published.winningRate >= 0.5 ? "passes" : "fails the published test";
}
