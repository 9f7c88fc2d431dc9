import { least, mean, range, rollups } from "d3-array";
import { areSame, perItems, perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import {
  type AlternativeAnnotator,
  alternativeAnnotator,
  type Contest,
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
import { stepsBetween } from "./comparison.js";
import { constantsOn } from "./constant.js";
import { HeldOut } from "./held-out.js";
import { itemsWithPeople, panelOf } from "./people.js";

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

/** An item, with what the rest of the people made of it as each person was held out. */
interface HeldOutItem {
  cluster: number;
  rests: number[];
  /** Each value of those once, with its share of them. */
  shares: [rest: number, share: number][];
  /** The held-out people's mean distance from the rest. */
  person: number;
}

interface Trial {
  items: HeldOutItem[];
  /** The judge's distance from the rest. */
  distances: Means;
  /** For each person in turn, how often each of the `OUTCOMES` came about. */
  outcomes: Int32Array;
}

const OUTCOMES = { judge: 0, person: 1, tied: 2, count: 3 };

/** What one score would come to on an item, whichever judge gave it. */
interface Attempt {
  distance: number;
  /** Positions in a trial's `outcomes`. */
  outcomes: number[];
}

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

function trialsOf(selection: Selection): Trial[] {
  const { frame, catalogue, models } = selection;
  const humans = panelOf(selection);
  const [humanSlots, modelSlots] = [slotsOf(catalogue, humans), slotsOf(catalogue, models)];
  const trials = models.map(
    (): Trial => ({
      items: [],
      distances: new Means(1, catalogue.clusters.groups),
      outcomes: new Int32Array(humans.length * OUTCOMES.count),
    }),
  );
  for (const item of itemsWithPeople(selection)) {
    const panel = selection.mask[item] ? panelOn(selection, item, humans, humanSlots) : undefined;
    if (!panel) continue;
    for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
      const slot = modelSlots[frame.series[entry]];
      if (slot < 0) continue;
      const trial = trials[slot];
      const { distance, outcomes } = panel.attempt(frame.score[entry]);
      for (let at = 0; at < outcomes.length; at++) trial.outcomes[outcomes[at]]++;
      if (panel.held.rests.length === 0) continue;
      trial.items.push(panel.held);
      trial.distances.add(0, panel.held.cluster, distance);
    }
  }
  return trials;
}

/** Undefined unless two or more of the chosen people rated the item. */
function panelOn(
  selection: Selection,
  item: number,
  humans: Series[],
  slots: Int32Array,
): { held: HeldOutItem; attempt(score: number): Attempt } | undefined {
  const { frame, keys, scale } = selection;
  const entries = range(frame.start[item], frame.start[item + 1]).filter((entry) => slots[frame.series[entry]] >= 0);
  if (entries.length < 2) return undefined;
  const heldOut = new HeldOut(selection, item);
  const turns = entries.map((entry) => {
    const slot = slots[frame.series[entry]];
    return { slot, score: frame.score[entry], rest: heldOut.consensus(humans[slot].rater) };
  });
  const agreed = turns.filter(({ rest }) => !Number.isNaN(rest));
  const rests = agreed.map(({ rest }) => rest);
  const shares = rollups(
    rests,
    ({ length }) => length / rests.length,
    (rest) => rest,
  );
  const person = mean(agreed, ({ score, rest }) => distance(scale, score, rest)) ?? 0;
  const attempts = new Map<number, Attempt>();
  const attemptWith = (judged: number): Attempt => ({
    distance: meanDistance(scale, judged, shares),
    outcomes: turns.map(({ slot, score }) => {
      const lead = heldOut.lead(humans[slot].rater, judged, score);
      const outcome = Math.abs(lead) < EPSILON ? OUTCOMES.tied : lead > 0 ? OUTCOMES.judge : OUTCOMES.person;
      return slot * OUTCOMES.count + outcome;
    }),
  });
  return {
    held: { cluster: keys.cluster[item], rests, shares, person },
    attempt(score) {
      if (!attempts.has(score)) attempts.set(score, attemptWith(score));
      return attempts.get(score) as Attempt;
    },
  };
}

function contestsIn({ outcomes }: Trial): Contest[] {
  return range(0, outcomes.length, OUTCOMES.count).map((at) => ({
    judge: outcomes[at + OUTCOMES.judge],
    person: outcomes[at + OUTCOMES.person],
    tied: outcomes[at + OUTCOMES.tied],
  }));
}

function distance(scale: Scale, score: number, rest: number): number {
  return Math.abs(stepsBetween(scale, score, rest, true));
}

function meanDistance(scale: Scale, score: number, shares: Iterable<[number, number]>): number {
  let total = 0;
  for (const [rest, share] of shares) total += share * distance(scale, score, rest);
  return total;
}

function rivalsOn({ scale, catalogue }: Selection, items: HeldOutItem[]): Rivals {
  const constant = bestConstantFor(scale, items);
  const means = new Means(2, catalogue.clusters.groups);
  for (const { cluster, shares, person } of items) {
    means.add(0, cluster, person);
    means.add(1, cluster, meanDistance(scale, constant, shares));
  }
  const [person, fixed] = [0, 1].map((cell) => jackknife(means.cell(cell), meanOf));
  return { items, constant, person, fixed };
}

function rowOf({ id }: Series, trial: Trial, { items, constant, person, fixed }: Rivals, epsilon: number): StandInRow {
  const judge = jackknife(trial.distances.cell(0), meanOf);
  const published = alternativeAnnotator(contestsIn(trial), epsilon);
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
  for (const { shares } of items)
    for (const [rest, share] of shares) weights.set(rest, (weights.get(rest) ?? 0) + share);
  const candidates = constantsOn(scale, () => items.flatMap(({ rests }) => rests));
  return least(candidates, (each) => meanDistance(scale, each, weights)) as number;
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
