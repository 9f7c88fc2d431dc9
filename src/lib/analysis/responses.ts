import { greatest } from "d3-array";
import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { unfiltered } from "../selection/unfiltered.js";
import { adjustedMeans } from "../statistics/adjusted-means.js";
import { consensus } from "../statistics/consensus.js";
import { shareInterval } from "../statistics/interval.js";
import { jackknife, type Resampled } from "../statistics/jackknife.js";
import { Means } from "../statistics/mean.js";
import { type Sums, SumsTable } from "../statistics/sums.js";
import { type Estimate, ratio } from "../statistics/value.js";
import type { CriterionInfo } from "../study/catalogue.js";
import { DataError } from "../study/errors.js";
import { categoryOf, EPSILON, type Scale, scaleRange } from "../study/scale.js";
import { type Factor, factorsOf } from "./factors.js";
import { byCluster, type Grouping, TOGETHER } from "./grouping.js";
import { rank } from "./ranking.js";
import { scoresOn } from "./scores.js";

export const [PASSING, FAILING, SPLIT] = [1, 2, 3];

/** Which side of the scale a value is on. Between a passing and a failing point it is split. */
export function sideOf(criterion: CriterionInfo): ((value: number) => number) | undefined {
  const { scale } = criterion;
  const fails = failingTest(criterion);
  if (!fails) return undefined;
  if (scale.type === "continuous") {
    return (value) => (fails(value - EPSILON) !== fails(value + EPSILON) ? SPLIT : fails(value) ? FAILING : PASSING);
  }
  const failing = scale.points.map(fails);
  const edges = scale.points.slice(1);
  return (value) => {
    if (Number.isNaN(value)) return SPLIT;
    const lower = categoryOf(edges, value);
    if (value > scale.points[lower] + EPSILON && failing[lower] !== failing[lower + 1]) return SPLIT;
    return failing[lower] ? FAILING : PASSING;
  };
}

const FAILING_WORDS = /^(invalid|fail(ed|ing)?|unsafe|incorrect|violat(es|ion|ing)|non-?compliant)$/i;

function failingTest({ id, scale, failing }: CriterionInfo): ((value: number) => boolean) | undefined {
  if (failing && !Array.isArray(failing))
    return (value) => ("below" in failing ? value < failing.below : value > failing.above);
  if (scale.type === "continuous") return undefined;
  // Undeclared, a failing side is known only where one of two words plainly names it.
  const words = failing ?? (scale.labels.length === 2 ? scale.labels.filter((label) => FAILING_WORDS.test(label)) : []);
  const points = words.map((word) => pointNamed(scale, word, id));
  return points.length > 0 && points.length < scale.points.length ? (value) => points.includes(value) : undefined;
}

function pointNamed(scale: Exclude<Scale, { type: "continuous" }>, word: string, criterion: string): number {
  const found = scale.points.find((point, index) =>
    [scale.labels[index].toLowerCase(), String(point)].includes(word.toLowerCase()),
  );
  if (found === undefined)
    throw new DataError(
      `"${word}", a failing rating of ${criterion}, is not on its scale: ${scale.labels.join(", ")}.`,
    );
  return found;
}

export function hasResponses(criterion: CriterionInfo): boolean {
  return criterion.authored && sideOf(criterion) !== undefined;
}

/** 1 for a value on the failing side, else 0. */
export function failsOf(criterion: CriterionInfo): (value: number) => number {
  const side = sideOf(criterion);
  return (value) => Number(side?.(value) === FAILING);
}

/** Whether it is the top of the scale that fails. */
export function failsHigh(criterion: CriterionInfo): boolean {
  return failsOf(criterion)(scaleRange(criterion.scale)[1]) === 1;
}

/** People and judges differ in how strict they are, so one figure never holds the verdicts of both. */
export type RatedBy = "people" | "judges";

export function ratersOf({ series, models }: Selection, by: RatedBy): Series[] {
  return by === "people" ? series.filter(({ kind }) => kind === "human") : models;
}

/** The people if they rated as many responses as the judges did, so that a filter on items does not change it. */
export const ratedBy = perSelection((selection): RatedBy => {
  if (selection.models.length === 0) return "people";
  if (ratersOf(selection, "people").length === 0) return "judges";
  const coverage = ({ items, frame, keys, catalogue }: Selection, by: RatedBy): number => {
    const slots = slotsOf(catalogue, ratersOf(selection, by));
    let rated = 0;
    for (const item of items) {
      let entry = frame.start[item];
      while (entry < frame.start[item + 1] && slots[frame.series[entry]] < 0) entry++;
      if (entry < frame.start[item + 1] && keys.author[item] >= 0) rated++;
    }
    return rated;
  };
  const whole = unfiltered(selection);
  const [first, second]: RatedBy[] =
    coverage(whole, "people") >= coverage(whole, "judges") ? ["people", "judges"] : ["judges", "people"];
  return coverage(selection, first) > 0 ? first : second;
});

/** Such as "GPT-4o", "the experts" or "the model judges". */
export function ratersName(selection: Selection, by = ratedBy(selection)): string {
  const raters = ratersOf(selection, by);
  if (new Set(raters.map(({ rater }) => rater)).size === 1) return raters[0].name;
  return by === "people" ? `the ${selection.catalogue.terms.people}` : "the model judges";
}

/** Groups items by their author's position in the catalogue's `authors`. */
export function byWriter({ frame, keys, catalogue }: Selection): Required<Grouping> {
  const of = perFrame(frame, "writers", () => {
    const slots = catalogue.raters.map((_, rater) => catalogue.authors.indexOf(rater));
    return keys.author.map((rater) => (rater < 0 ? -1 : slots[rater]));
  });
  return { size: catalogue.authors.length, of };
}

/** For each of the study's authors: the mean of some value of its scores, as if all had faced the same raters. */
export function netOfRaters(selection: Selection, by: RatedBy, value: (score: number) => number): Resampled[] {
  const { catalogue, keys, frame } = selection;
  const raters = ratersOf(selection, by);
  const slots = slotsOf(catalogue, raters);
  const authors = byWriter(selection);
  const cells = new Means(raters.length * authors.size, catalogue.clusters.groups);
  for (const item of selection.items) {
    for (let entry = frame.start[item]; authors.of[item] >= 0 && entry < frame.start[item + 1]; entry++) {
      const slot = slots[frame.series[entry]];
      if (slot >= 0) cells.add(slot * authors.size + authors.of[item], keys.cluster[item], value(frame.score[entry]));
    }
  }
  return adjustedMeans(cells, raters.length, authors.size);
}

export function failingNetOfRaters(selection: Selection, by: RatedBy): Resampled[] {
  return netOfRaters(selection, by, failsOf(selection.criterion));
}

/** By item: the side that its raters' consensus is on. 0 for what is no rated response. */
export const responseSides = perSelection((selection): Uint8Array => {
  const { catalogue, keys, criterion, scale, frame } = selection;
  const side = sideOf(criterion);
  const sides = new Uint8Array(catalogue.items);
  const by = ratedBy(selection);
  const slots = slotsOf(catalogue, ratersOf(selection, by));
  for (const item of selection.items) {
    if (!side || keys.author[item] < 0) continue;
    const scores = scoresOn(selection, slots, item);
    if (scores.length > 0) sides[item] = side(consensus(scale, scores, by === "people" && frame.meanOfPeople));
  }
  return sides;
});

/** Counts of responses and of each side, with a cell for each pair of groups: `row * columns.size + column`. */
export function responseTable(selection: Selection, rows: Grouping, columns: Grouping = TOGETHER): SumsTable {
  const [sides, clusters] = [responseSides(selection), byCluster(selection)];
  const table = new SumsTable(rows.size * columns.size, clusters.size, 4);
  for (const item of selection.items) {
    const [row, column] = [rows.of?.[item] ?? 0, columns.of?.[item] ?? 0];
    if (sides[item] === 0 || row < 0 || column < 0) continue;
    const at = table.offset(row * columns.size + column, clusters.of[item]);
    table.data[at]++;
    table.data[at + sides[item]]++;
  }
  return table;
}

function resampleFailing(sums: Sums): Resampled {
  return jackknife(sums, (row) => ratio(row[FAILING], row[0]));
}

export function failingShare(sums: Sums): Estimate {
  return shareInterval(resampleFailing(sums), sums.count);
}

export interface ResponseParts {
  facet: Factor;
  /** The facet's value that fails most. */
  value: string;
  /** The rest's value, where they all have the same. */
  other?: string;
  most: Sums;
  rest: Sums;
}

/** A facet whose values fail at clearly different rates, which one overall rate would hide. */
export const responseParts = perSelection(async (selection): Promise<ResponseParts | undefined> => {
  const facets = (await factorsOf(selection)).filter(({ kind }) => kind === "words" || kind === "number");
  const splits = facets.flatMap((facet) => {
    const table = responseTable(selection, facet);
    const levels = [...facet.levels.keys()];
    const { order, separated } = rank(levels, (at) => resampleFailing(table.cell(at)), "highest", facets.length);
    return separated ? { facet, level: order[0], most: table.cell(order[0]) } : [];
  });
  const widest = greatest(splits, ({ most }) => most.total[FAILING] / most.count);
  if (!widest) return undefined;
  const { facet, level, most } = widest;
  const others = { size: 1, of: facet.of.map((each) => (each === level ? -1 : 0)) };
  const rest = responseTable(selection, others).cell(0);
  const table = responseTable(selection, facet);
  const other = facet.levels.find((_, at) => at !== level && table.cell(at).count === rest.count)?.name;
  return { facet, value: facet.levels[level].name, other, most, rest };
});
