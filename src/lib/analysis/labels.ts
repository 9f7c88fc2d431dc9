import { mean } from "d3-array";
import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { consensus } from "../statistics/consensus.js";
import { Means } from "../statistics/mean.js";
import { valuesOf } from "../study/state.js";
import type { Grouping } from "./grouping.js";
import { itemsWithPeople, peopleOf } from "./people.js";
import { failsOf, sideOf } from "./responses.js";
import { isScaled } from "./scaling.js";
import { scoresOn } from "./scores.js";

/** The mean score, and the share on the failing side. */
export type SystemMeasure = "als" | "share";

/** What one judge, or the people together, made of each of the selected items that they rated. */
export interface Marks extends Record<SystemMeasure, Float64Array> {
  /** Absent for the people. */
  judge?: Series;
  item: Int32Array;
}

/** Fills marks in place, since a large study has millions. */
class Marking {
  readonly #marks: Marks;
  #length = 0;

  constructor(capacity: number) {
    this.#marks = {
      item: new Int32Array(capacity),
      als: new Float64Array(capacity),
      share: new Float64Array(capacity),
    };
  }

  add(item: number, als: number, share: number): void {
    const at = this.#length++;
    this.#marks.item[at] = item;
    this.#marks.als[at] = als;
    this.#marks.share[at] = share;
  }

  done(): Marks {
    const { item, als, share } = this.#marks;
    return {
      item: item.subarray(0, this.#length),
      als: als.subarray(0, this.#length),
      share: share.subarray(0, this.#length),
    };
  }
}

/** Those that the criterion has, the one to lead with first. Scaled scores have no level, and so neither. */
export function measuresOf(selection: Selection): SystemMeasure[] {
  if (isScaled(selection)) return [];
  return [
    ...(sideOf(selection.criterion) ? (["share"] as const) : []),
    ...(selection.scale.type === "nominal" ? [] : (["als"] as const)),
  ];
}

/** The people that a filter on raters names. Where it names judges alone, they are still held against everyone. */
export function namedPeople({ state, series }: Selection): Series[] {
  return valuesOf(state, "rater").length > 0 ? series.filter(({ kind }) => kind === "human") : [];
}

export const judgesMarks = perSelection((selection): Required<Marks>[] => {
  const { frame, catalogue, models } = selection;
  const fails = failsOf(selection.criterion);
  const slots = slotsOf(catalogue, models);
  const all = models.map(() => new Marking(selection.items.length));
  for (const item of selection.items) {
    for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
      const slot = slots[frame.series[entry]];
      if (slot >= 0) all[slot].add(item, frame.score[entry], fails(frame.score[entry]));
    }
  }
  return models.map((judge, slot) => ({ judge, ...all[slot].done() })).filter(({ item }) => item.length > 0);
});

/** A given reference, else the mean of the people's scores and the side of their consensus. */
export const peoplesMarks = perSelection((selection): Marks => {
  const { frame, catalogue, scale } = selection;
  const fails = failsOf(selection.criterion);
  const named = namedPeople(selection);
  const slots = slotsOf(catalogue, named);
  const rated = new Uint8Array(catalogue.items);
  for (const item of itemsWithPeople(selection)) rated[item] = 1;
  const scoresOf = (item: number): number[] => {
    if (named.length > 0) return scoresOn(selection, slots, item);
    const own = rated[item] && !frame.given[item] ? scoresOn(selection, peopleOf(selection), item) : [];
    return own.length > 0 || Number.isNaN(frame.reference[item]) ? own : [frame.reference[item]];
  };
  const marks = new Marking(selection.items.length);
  for (const item of selection.items) {
    if (!rated[item] && Number.isNaN(frame.reference[item])) continue;
    const scores = scoresOf(item);
    if (scores.length === 0) continue;
    marks.add(item, mean(scores) as number, fails(consensus(scale, scores, frame.meanOfPeople)));
  }
  return marks.done();
});

/** By item: its position in the people's marks, or -1. */
export const labelPositions = perSelection((selection): Int32Array => {
  const positions = new Int32Array(selection.catalogue.items).fill(-1);
  for (const [at, item] of peoplesMarks(selection).item.entries()) positions[item] = at;
  return positions;
});

/** A cell for each group of items. */
export function markMeans(
  { keys, catalogue }: Selection,
  marks: Marks,
  measure: SystemMeasure,
  groups: Grouping,
): Means {
  const means = new Means(groups.size, catalogue.clusters.groups);
  const values = marks[measure];
  for (let at = 0; at < values.length; at++) {
    const group = groups.of?.[marks.item[at]] ?? 0;
    if (group >= 0) means.add(group, keys.cluster[marks.item[at]], values[at]);
  }
  return means;
}
