import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { adjustedMeans } from "../statistics/adjusted-means.js";
import { consensus } from "../statistics/consensus.js";
import { shareInterval } from "../statistics/interval.js";
import { jackknife, type Resampled } from "../statistics/jackknife.js";
import { Means } from "../statistics/mean.js";
import { SumsTable } from "../statistics/sums.js";
import { type Estimate, ratio } from "../statistics/value.js";
import type { CriterionInfo } from "../study/catalogue.js";
import { DataError } from "../study/errors.js";
import { categoryOf, EPSILON, type Scale } from "../study/scale.js";
import { byCluster, type Grouping } from "./grouping.js";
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

/** The chosen people, whose word on a response comes first, and the chosen judges. */
function responseRaters({ series, models }: Selection): [people: Series[], judges: Series[]] {
  return [series.filter(({ kind }) => kind === "human"), models];
}

/** For each of the study's authors: the share of the verdicts behind `responseSides` that fail, net of who gave them. */
export function failingNetOfRaters(selection: Selection): Resampled[] {
  const { catalogue, keys, frame } = selection;
  const side = sideOf(selection.criterion);
  const [people, judges] = responseRaters(selection);
  const slots = slotsOf(catalogue, [...people, ...judges]);
  const authorSlots = catalogue.raters.map((_, rater) => catalogue.authors.indexOf(rater));
  const [raters, authors] = [people.length + judges.length, catalogue.authors.length];
  const cells = new Means(raters * authors, catalogue.clusters.groups);
  const isPerson = (series: number): boolean => slots[series] >= 0 && slots[series] < people.length;
  for (const item of selection.items) {
    if (!side || keys.author[item] < 0) continue;
    const [from, to] = [frame.start[item], frame.start[item + 1]];
    const byPeople = frame.series.subarray(from, to).some(isPerson);
    for (let entry = from; entry < to; entry++) {
      const series = frame.series[entry];
      if (slots[series] < 0 || isPerson(series) !== byPeople) continue;
      const cell = slots[series] * authors + authorSlots[keys.author[item]];
      cells.add(cell, keys.cluster[item], Number(side(frame.score[entry]) === FAILING));
    }
  }
  return adjustedMeans(cells, raters, authors);
}

/** By item: the side that the chosen people's consensus is on, else the judges'. 0 for what is no rated response. */
export const responseSides = perSelection((selection): Uint8Array => {
  const { catalogue, keys, criterion, scale } = selection;
  const side = sideOf(criterion);
  const sides = new Uint8Array(catalogue.items);
  const [people, judges] = responseRaters(selection).map((list) => slotsOf(catalogue, list));
  for (const item of selection.items) {
    if (!side || keys.author[item] < 0) continue;
    const human = scoresOn(selection, people, item);
    const scores = human.length > 0 ? human : scoresOn(selection, judges, item);
    if (scores.length > 0) sides[item] = side(consensus(scale, scores));
  }
  return sides;
});

/** Counts of responses and of each side, with a cell for each pair of groups: `row * columns.size + column`. */
export function responseTable(
  selection: Selection,
  sides: Uint8Array,
  rows: Grouping,
  columns: Grouping,
  clusters: Grouping = byCluster(selection),
): SumsTable {
  const table = new SumsTable(rows.size * columns.size, clusters.size, 4);
  for (const item of selection.items) {
    const [row, column] = [rows.of?.[item] ?? 0, columns.of?.[item] ?? 0];
    if (sides[item] === 0 || row < 0 || column < 0) continue;
    const at = table.offset(row * columns.size + column, clusters.of?.[item] ?? 0);
    table.data[at]++;
    table.data[at + sides[item]]++;
  }
  return table;
}

export interface ResponseCounts {
  responses: number;
  failing: number;
  split: number;
  /** Failing, as a share of all the responses. */
  share: Estimate;
}

export function resampleFailing(table: SumsTable, cell: number): Resampled {
  return jackknife(table.cell(cell), (sums) => ratio(sums[FAILING], sums[0]));
}

export function responseCounts(table: SumsTable, cell: number): ResponseCounts {
  const { total } = table.cell(cell);
  return {
    responses: total[0],
    failing: total[FAILING],
    split: total[SPLIT],
    share: shareInterval(resampleFailing(table, cell), total[0]),
  };
}
