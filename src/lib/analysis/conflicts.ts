import { mean, median } from "d3-array";
import { positiveNumber } from "../selection/filters.js";
import { perSelection } from "../selection/per-selection.js";
import { type Selection, seriesOf, slotsOf, withMethod } from "../selection/selection.js";
import { latestOf, perFrame } from "../selection/study-data.js";
import { shareInterval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import { Means, meanOf } from "../statistics/mean.js";
import type { Estimate } from "../statistics/value.js";
import { categoryEdges, categoryOf, EPSILON } from "../study/scale.js";
import { differencePercentile } from "./differences.js";

const PERCENTILE = 0.75;
export const CONFLICT_KINDS = ["binary", "gradient", "outlier"] as const;
export type ConflictKind = (typeof CONFLICT_KINDS)[number];

export interface Conflict {
  item: number;
  kind: ConflictKind;
  /** Ascending. */
  scores: number[];
  /** Pairs of models at least the threshold apart. */
  pairs: number;
  /** The mean score in the band that holds more than half of the models, if one does. */
  majority: number | null;
  /** Whether that is nearer the reference than the other models' mean; null on a tie or without either. */
  closer: boolean | null;
  /** How many arbiters decided it, and their median, unless they are in an unsettled conflict themselves. */
  arbiters: number;
  decision: number | null;
  /** A decision goes before a majority. */
  settledBy: "arbiter" | "majority" | null;
}

export interface Conflicts {
  /** Under the one method that conflicts use. */
  selection: Selection;
  threshold: number;
  fixed: boolean;
  list: Conflict[];
  /** Items that two models or more scored, and their pairs. */
  items: number;
  pairs: number;
  shares: Record<"conflict_share" | "resolved_share" | "majority_closer_share", Estimate>;
}

/** Direct scores where two models or more have them, else the method that most models have. */
function conflictMethod(selection: Selection): Selection {
  const direct = withMethod(selection, "direct");
  return direct.models.length >= 2 ? direct : selection;
}

/** Undefined where scores have no distance, or no two models ever differ. */
export const findConflicts = perSelection((chosen): Conflicts | undefined => {
  const selection = conflictMethod(chosen);
  const { frame, catalogue, keys, models, scale } = selection;
  if (scale.type === "nominal" || models.length < 2 || selection.items.length === 0) return undefined;
  const fixed = positiveNumber(selection.state, "conflict") ?? catalogue.analysis.conflictThreshold;
  const threshold = fixed ?? percentileThreshold(selection);
  if (threshold === undefined) return undefined;
  const slots = slotsOf(catalogue, models);
  const rates = new Means(3, catalogue.clusters.groups);
  const list: Conflict[] = [];
  const { scored, conflicts } = visitedItems(selection, threshold);
  let pairs = 0;
  for (const item of selection.items) {
    if (scored[item] < 0) {
      const entries: number[] = [];
      for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++)
        if (slots[frame.series[entry]] >= 0) entries.push(entry);
      scored[item] = entries.length;
      conflicts[item] = conflictOn(selection, item, entries, threshold);
    }
    if (scored[item] < 2) continue;
    pairs += (scored[item] * (scored[item] - 1)) / 2;
    const conflict = conflicts[item];
    rates.add(0, keys.cluster[item], Number(conflict !== undefined));
    if (!conflict) continue;
    list.push(conflict);
    rates.add(1, keys.cluster[item], Number(conflict.settledBy !== null));
    if (conflict.closer !== null) rates.add(2, keys.cluster[item], Number(conflict.closer));
  }
  const share = (cell: number): Estimate => shareInterval(jackknife(rates.cell(cell), meanOf), rates.cell(cell).count);
  const shares = { conflict_share: share(0), resolved_share: share(1), majority_closer_share: share(2) };
  return { selection, threshold, fixed: fixed !== undefined, list, items: rates.cell(0).count, pairs, shares };
});

/** By item: how many of the models scored it, or -1 until it has been visited, and their conflict. */
interface Visited {
  scored: Int32Array;
  conflicts: (Conflict | undefined)[];
}

/** An item's conflict holds under every filter on items, so it is kept until the models or the threshold change. */
function visitedItems({ frame, catalogue: { items }, models }: Selection, threshold: number): Visited {
  return latestOf(frame, "conflicts", [threshold, ...models.map(({ index }) => index)], () => ({
    scored: new Int32Array(items).fill(-1),
    conflicts: new Array(items),
  }));
}

/** Over all the models and the whole of this side of the splits, so that no other filter moves it. */
function percentileThreshold(selection: Selection): number | undefined {
  const { frame, keys, catalogue, method, items } = selection;
  const side = keys.split[items[0]];
  return perFrame(frame, `conflict threshold ${side} ${method}`, () => {
    const models = seriesOf(catalogue, frame.criterion).filter(
      (each) => each.kind === "model" && each.method === method,
    );
    const all = Int32Array.from(keys.split.keys()).filter((item) => keys.split[item] === side);
    return differencePercentile(selection, models, all, PERCENTILE);
  });
}

function conflictOn(selection: Selection, item: number, entries: number[], threshold: number): Conflict | undefined {
  const { frame } = selection;
  const scores = entries.map((entry) => frame.score[entry]).sort((a, b) => a - b);
  let pairs = 0;
  for (let upper = 1, lower = 0; upper < scores.length; upper++) {
    while (lower < upper && scores[upper] - scores[lower] >= threshold - EPSILON) lower++;
    pairs += lower;
  }
  if (pairs === 0) return undefined;
  const band = majorityBand(entries.map((entry) => frame.category[entry]));
  const [inside, outside] = [true, false].map((side) =>
    entries.filter((entry) => (frame.category[entry] === band) === side).map((entry) => frame.score[entry]),
  );
  const majority = mean(inside) ?? null;
  const reference = frame.reference[item];
  const lead = Math.abs((mean(outside) ?? Number.NaN) - reference) - Math.abs((majority ?? Number.NaN) - reference);
  const decisions = frame.decisions.get(item)?.map(({ value }) => value) ?? [];
  const decision = jointDecision(selection, decisions, threshold);
  return {
    item,
    kind: kindOf(scores, threshold),
    scores,
    pairs,
    majority,
    closer: Math.abs(lead) > EPSILON ? lead > 0 : null,
    arbiters: decisions.length,
    decision,
    settledBy: decision !== null ? "arbiter" : majority !== null ? "majority" : null,
  };
}

/** The band that holds more than half of these, which must then hold the middle one. */
function majorityBand(bands: number[]): number | undefined {
  const middle = bands.toSorted((a, b) => a - b)[bands.length >> 1];
  return 2 * bands.filter((band) => band === middle).length > bands.length ? middle : undefined;
}

function jointDecision({ scale }: Selection, values: number[], threshold: number): number | null {
  if (values.length === 0) return null;
  const close = Math.max(...values) - Math.min(...values) < threshold - EPSILON;
  const bands = values.map((value) => categoryOf(categoryEdges(scale), value));
  return close || majorityBand(bands) !== undefined ? (median(values) ?? null) : null;
}

/**
 * Cuts the ascending scores at their widest gap. If that gap is at least half the threshold and neither side holds
 * a conflict of its own, one model alone is an outlier and two camps are binary. All else is a gradient.
 */
export function kindOf(scores: number[], threshold: number): ConflictKind {
  const last = scores.length - 1;
  const gaps = scores.slice(1).map((score, index) => score - scores[index]);
  const widest = Math.max(...gaps);
  const cuts = [...gaps.keys()].filter((index) => gaps[index] > widest - EPSILON);
  const [cut] = cuts;
  const united = (from: number, to: number): boolean => scores[to] - scores[from] < threshold - EPSILON;
  if (cuts.length > 1 || widest < threshold / 2 - EPSILON || !united(0, cut) || !united(cut + 1, last))
    return "gradient";
  return last > 1 && (cut === 0 || cut === last - 1) ? "outlier" : "binary";
}
