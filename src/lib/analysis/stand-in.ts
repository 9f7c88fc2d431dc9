import { least, mean, sum } from "d3-array";
import { perSelection } from "../selection/per-selection.js";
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
  /** The held-out people's mean distance from the rest. */
  person: number;
}

interface Trial {
  items: HeldOutItem[];
  scores: number[];
  /** By person. */
  contests: Contest[];
}

/** Holds each person out in turn, and measures that person, each judge and a constant against the rest. */
export const standInRows = perSelection((selection): StandInRow[] => {
  if (panelOf(selection).length < MIN_PEOPLE_TO_HOLD_OUT) return [];
  const epsilon = epsilonOf(selection);
  return trialsOf(selection).flatMap((trial, slot) =>
    trial.items.length === 0 ? [] : [rowOf(selection, selection.models[slot], trial, epsilon)],
  );
});

/** The published test's margin: how much of an advantage people may keep before they are worth their cost. */
export function epsilonOf({ state }: Selection): number {
  const [typed] = valuesOf(state, "epsilon");
  const epsilon = typed === undefined ? DEFAULT_EPSILON : Number(typed);
  if (!(epsilon >= 0 && epsilon < 1)) throw new UsageError(`epsilon must be from 0 to below 1, not "${typed}".`);
  return epsilon;
}

/** Visits the selected items that two or more of the chosen people rated, with their entries. */
function eachPanelItem(
  selection: Selection,
  visit: (item: number, people: number[], models: [slot: number, entry: number][]) => void,
): void {
  const { frame, catalogue } = selection;
  const [humanSlots, modelSlots] = [slotsOf(catalogue, panelOf(selection)), slotsOf(catalogue, selection.models)];
  for (const item of itemsWithPeople(selection)) {
    if (!selection.mask[item]) continue;
    const people: number[] = [];
    const models: [number, number][] = [];
    for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
      if (humanSlots[frame.series[entry]] >= 0) people.push(entry);
      else if (modelSlots[frame.series[entry]] >= 0) models.push([modelSlots[frame.series[entry]], entry]);
    }
    if (people.length >= 2) visit(item, people, models);
  }
}

function trialsOf(selection: Selection): Trial[] {
  const { frame, keys, catalogue, scale } = selection;
  const humans = panelOf(selection);
  const slots = slotsOf(catalogue, humans);
  const trials = selection.models.map(
    (): Trial => ({ items: [], scores: [], contests: humans.map(() => ({ judge: 0, person: 0, tied: 0 })) }),
  );
  eachPanelItem(selection, (item, people, judges) => {
    const heldOut = new HeldOut(selection, item);
    const turns = people.map((entry) => {
      const slot = slots[frame.series[entry]];
      return { slot, score: frame.score[entry], rest: heldOut.consensus(humans[slot].rater) };
    });
    const agreed = turns.filter(({ rest }) => !Number.isNaN(rest));
    const person = mean(agreed, ({ score, rest }) => distance(scale, score, [rest]));
    const held = { cluster: keys.cluster[item], rests: agreed.map(({ rest }) => rest), person: person ?? 0 };
    for (const [judge, entry] of judges) {
      const { items, scores, contests } = trials[judge];
      for (const { slot, score } of turns) {
        const lead = heldOut.lead(humans[slot].rater, frame.score[entry], score);
        contests[slot][Math.abs(lead) < EPSILON ? "tied" : lead > 0 ? "judge" : "person"]++;
      }
      if (agreed.length === 0) continue;
      items.push(held);
      scores.push(frame.score[entry]);
    }
  });
  return trials;
}

function distance(scale: Scale, score: number, rests: number[]): number {
  let total = 0;
  for (const rest of rests) total += Math.abs(stepsBetween(scale, score, rest, true));
  return total / rests.length;
}

function rowOf(selection: Selection, { id }: Series, { items, scores, contests }: Trial, epsilon: number): StandInRow {
  const { scale, catalogue } = selection;
  const constant = bestConstantFor(scale, items);
  const means = new Means(3, catalogue.clusters.groups);
  for (const [at, { cluster, rests, person }] of items.entries()) {
    means.add(0, cluster, distance(scale, scores[at], rests));
    means.add(1, cluster, person);
    means.add(2, cluster, distance(scale, constant, rests));
  }
  const [judge, person, fixed] = [0, 1, 2].map((cell) => jackknife(means.cell(cell), meanOf));
  const published = alternativeAnnotator(contests, epsilon);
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
  for (const { rests } of items)
    for (const rest of rests) weights.set(rest, (weights.get(rest) ?? 0) + 1 / rests.length);
  const candidates = constantsOn(
    scale,
    items.flatMap(({ rests }) => rests),
  );
  return least(candidates, (each) =>
    sum(weights, ([rest, weight]) => weight * distance(scale, each, [rest])),
  ) as number;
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
