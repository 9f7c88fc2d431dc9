import { type Selection, slotsOf } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { interval } from "../statistics/interval.js";
import { difference, jackknife, type Resampled } from "../statistics/jackknife.js";
import type { Tally } from "../statistics/kappa.js";
import { Means, meanOf } from "../statistics/mean.js";
import type { Estimate } from "../statistics/value.js";
import { emptyTally } from "./agreement.js";
import { heldOut, stepsBetween } from "./comparison.js";

export const MIN_PEOPLE_TO_HOLD_OUT = 3;
/** A judge stands in if it is shown to be at most this share of a person's own distance further off. */
export const STAND_IN_MARGIN = 0.2;

/** Visits the selected items that two or more of the chosen people rated, with their entries. */
function eachPanelItem(
  selection: Selection,
  visit: (item: number, people: number[], models: [slot: number, entry: number][]) => void,
): void {
  const { frame, catalogue } = selection;
  const [humanSlots, modelSlots] = [slotsOf(catalogue, selection.humans), slotsOf(catalogue, selection.models)];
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

/** People often rate a small sample of a large study. */
export function itemsWithPeople({ frame, catalogue }: Selection): Int32Array {
  return perFrame(frame, "items with people", () => {
    const human = catalogue.series.map(({ rater }) => catalogue.raters[rater].kind === "human");
    return Int32Array.from({ length: catalogue.items }, (_, item) => item).filter((item) => {
      for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++)
        if (human[frame.series[entry]]) return true;
      return false;
    });
  });
}

export interface Yardstick {
  /** Person against single other people, on all the items. */
  people: Tally;
  items: number;
  /** For each model: it against single people, and the people among themselves on just its items. */
  models: { model: Tally; people: Tally; items: number }[];
}

/** Agreement with one person at a time. Every item weighs the same, however many people rated it. */
export function yardstick(selection: Selection): Yardstick {
  const { frame, keys } = selection;
  const result: Yardstick = {
    people: emptyTally(selection),
    items: 0,
    models: selection.models.map(() => ({ model: emptyTally(selection), people: emptyTally(selection), items: 0 })),
  };
  const counts = new Int32Array(result.people.categories);
  const used: number[] = [];
  const addPeople = (tally: Tally, cluster: number, size: number): void => {
    for (const a of used)
      for (const b of used)
        tally.add(cluster, a, b, (counts[a] * (counts[b] - (a === b ? 1 : 0))) / (size * (size - 1)));
  };
  eachPanelItem(selection, (item, people, models) => {
    const cluster = keys.cluster[item];
    for (const entry of people) if (counts[frame.category[entry]]++ === 0) used.push(frame.category[entry]);
    addPeople(result.people, cluster, people.length);
    result.items++;
    for (const [slot, entry] of models) {
      const own = result.models[slot];
      for (const category of used)
        own.model.add(cluster, category, frame.category[entry], counts[category] / people.length);
      addPeople(own.people, cluster, people.length);
      own.items++;
    }
    while (used.length > 0) counts[used.pop() as number] = 0;
  });
  return result;
}

export type StandInRow = {
  rater: string;
  n: number;
  answer: "yes" | "no" | "unclear";
} & Record<"judge_distance" | "person_distance" | "difference", Estimate>;

/** Holds each person out in turn, and measures that person and each judge against the rest of the people. */
export function standInRows(selection: Selection): StandInRow[] {
  const { frame, keys, catalogue, scale, models } = selection;
  if (selection.humans.length < MIN_PEOPLE_TO_HOLD_OUT) return [];
  const means = new Means(2 * models.length, catalogue.clusters.groups);
  eachPanelItem(selection, (item, people, judges) => {
    const turns = people
      .map((entry) => ({ entry, rest: heldOut(selection, item, catalogue.series[frame.series[entry]].rater) }))
      .filter(({ rest }) => !Number.isNaN(rest));
    if (turns.length === 0) return;
    const distance = (entryOf: (turn: number) => number): number =>
      turns.reduce(
        (sum, { entry, rest }) => sum + Math.abs(stepsBetween(scale, frame.score[entryOf(entry)], rest, true)),
        0,
      ) / turns.length;
    const person = distance((entry) => entry);
    for (const [slot, entry] of judges) {
      means.add(
        2 * slot,
        keys.cluster[item],
        distance(() => entry),
      );
      means.add(2 * slot + 1, keys.cluster[item], person);
    }
  });
  return models.flatMap(({ id }, slot) => {
    const n = means.cell(2 * slot).count;
    const [judge, person] = [0, 1].map((side): Resampled => jackknife(means.cell(2 * slot + side), meanOf));
    const gap = interval(difference(judge, person));
    const [judge_distance, person_distance] = [judge, person].map((side) => interval(side, [0, Infinity]));
    const margin = STAND_IN_MARGIN * (person_distance.value ?? 0);
    const answer =
      gap.low === null || gap.high === null ? "unclear" : gap.low > 0 ? "no" : gap.high <= margin ? "yes" : "unclear";
    return n === 0 ? [] : [{ rater: id, n, judge_distance, person_distance, difference: gap, answer }];
  });
}
