import { greatest, least, mean } from "d3-array";
import { againstReference, comparable } from "../../analysis/comparison.js";
import { crowdsOf } from "../../analysis/crowd.js";
import { byArticleGroup, trackingBy } from "../../analysis/difficulty.js";
import { errorSums, errorTable, estimate, estimateOf, measureOf, resample } from "../../analysis/errors.js";
import { byArticle, type Grouping, TOGETHER } from "../../analysis/grouping.js";
import { articleSizes, type Measures } from "../../analysis/reclustering.js";
import { isScaled, levelled, shuffledErrors } from "../../analysis/scaling.js";
import { alsOf, scoreMeans } from "../../analysis/scores.js";
import type { Selection, Series } from "../../selection/selection.js";
import { interval } from "../../statistics/interval.js";
import type { Sums } from "../../statistics/sums.js";
import { endsOf, isDefined, isNoise, sidesOf, subjectOf, testRanking, testSigns } from "../checks.js";
import { constantAnswer } from "../constant-answer.js";
import type { Closeness, Facts, Named, Threshold } from "../facts.js";
import { type Finding, isFound } from "../finding.js";
import { finding } from "../scope.js";
import { idsOf, namesOf } from "./subject.js";

export function noLevel(selection: Selection, facts: Facts["no-level"] = {}): Finding {
  const verdict = facts.paper ? "descriptive" : "untested";
  return finding(selection, "no-level", { subject: idsOf(selection.models), verdict, facts });
}

/** A claim about the level of scores. It turns to a method that has one, and says so of a method that has none. */
export function ofLevel(
  claim: (selection: Selection) => Finding[],
  unanswered: (selection: Selection) => Finding[] = (selection) => [noLevel(selection)],
): (selection: Selection) => Finding[] {
  return (selection) => {
    if (!isScaled(selection)) return claim(selection);
    const other = levelled(selection);
    return [...(other ? claim(other) : []), ...unanswered(selection)];
  };
}

function pooled(selection: Selection, list: Series[] = selection.models): Sums {
  return errorSums(
    selection,
    list.map((series) => againstReference(selection, series)),
  );
}

/** The shown models that have a score beside a reference. */
export function referenced(selection: Selection): Series[] {
  return selection.models.filter((series) => {
    const { item, length } = againstReference(selection, series);
    return item.subarray(0, length).some((each) => selection.mask[each]);
  });
}

function thresholdOf({ scale, threshold }: Selection): Threshold {
  return { size: scale.type === "nominal" ? undefined : threshold, steps: scale.type === "ordinal" };
}

export const misaligned = ofLevel(
  (selection) => {
    const models = referenced(selection);
    if (models.length === 0) return [];
    const sums = pooled(selection);
    const [high, low] = (["too_high", "too_low"] as const).map(
      (side) => estimate(selection, sums, side).value ?? undefined,
    );
    const constant = constantAnswer(selection, models, "misaligned");
    return [
      finding(selection, "misaligned", {
        subject: idsOf(models),
        estimate: estimate(selection, sums, "misaligned"),
        facts: { models: namesOf(models), threshold: thresholdOf(selection), ratings: sums.count, high, low, constant },
      }),
    ];
  },
  (selection) => {
    const misaligned = measureOf(selection, pooled(selection), "misaligned");
    if (typeof misaligned === "string") return [];
    const shuffled = shuffledErrors(selection, selection.models)[0].misaligned as number;
    const models = namesOf(referenced(selection));
    return [noLevel(selection, { paper: { models, threshold: thresholdOf(selection), misaligned, shuffled } })];
  },
);

export const lean = ofLevel((selection) => {
  if (selection.scale.type === "nominal") return [];
  const all = selection.models.length > 0 ? selection.models : selection.humans;
  const means = scoreMeans(selection, all, TOGETHER);
  const rated = all
    .map((series, slot) => ({ series, sums: pooled(selection, [series]), scores: means.cell(slot) }))
    .filter(({ scores }) => scores.count > 0);
  if (rated.length === 0) return [];
  const list = rated.map(({ series }) => series);
  const people = list[0].kind === "human";
  const averages = rated.map(
    ({ series, sums, scores }): Named => ({ name: series.name, value: alsOf(selection, sums, scores).value as number }),
  );
  const reference = mean(rated, ({ sums }) => estimate(selection, sums, "reference_als").value);
  const biases: Measures = (each) => list.map((series) => resample(each, pooled(each, [series]), "bias"));
  // One harsh person moves the reference of a few others, but not of a crowd.
  const checked = testSigns(
    comparable(selection),
    biases,
    people && crowdsOf(selection).length > 0 ? { people: false } : {},
  );
  const furthest = greatest(checked.values.filter(isDefined), ({ value }) => Math.abs(value as number));
  return [
    finding(selection, "lean", {
      ...(furthest && { ...checked, estimate: interval(furthest) }),
      subject: subjectOf(checked, list),
      facts: {
        ...sidesOf(checked, namesOf(list)),
        averages: [least, greatest].map((end) => end(averages, ({ value }) => value)) as [Named, Named],
        count: list.length,
        reference,
        people,
      },
    }),
  ];
});

interface Groups extends Grouping {
  ids: string[];
  names: string[];
  merged: boolean;
}

function hardestOf(selection: Selection, groups: Groups, measure: Closeness): Finding[] {
  const models = referenced(selection);
  if (models.length === 0 || articleSizes(selection).size < 2) return [];
  const values: Measures = (each) => {
    if (measure === "r") return trackingBy(each, models, groups);
    const comparisons = models.map((series) => againstReference(each, series));
    const table = errorTable(each, comparisons, groups);
    return groups.ids.map((_, group) => resample(each, table.cell(group), measure));
  };
  const test = (noise: boolean) =>
    testRanking(comparable(selection), values, measure === "r" ? "lowest" : "highest", {
      articles: groups.merged ? "these" : "ranked",
      noise,
    });
  const first = test(false);
  if (first.order.length < 2) return [];
  const noise = measure !== "r" && isFound(first) && isNoise(selection, models);
  const checked = noise ? test(true) : first;
  const [hardest] = checked.order;
  const ends = [hardest, checked.order[checked.order.length - 1]];
  const byChance =
    measure !== "r" && isFound(checked) && selection.scale.type !== "nominal"
      ? shuffledErrors(selection, models, groups)
      : undefined;
  const count = errorTable(
    selection,
    models.map((series) => againstReference(selection, series)),
    groups,
    TOGETHER,
  ).cell(hardest).count;
  return [
    finding(selection, "hardest", {
      ...checked,
      subject: checked.level.map((at) => groups.ids[at]),
      estimate: estimateOf(selection, checked.values[hardest], measure, count),
      facts: {
        ...endsOf(checked, groups.names),
        measure,
        groups: groups.merged,
        models: namesOf(models),
        located: selection.criterion.located,
        noise,
        shuffled: byChance && (ends.map((end) => byChance[end][measure as "mae" | "misaligned"]) as [number, number]),
      },
    }),
  ];
}

/** By r within each article where scores have no level, and by an error under a method where they have. */
function hardestBy(selection: Selection, groups: Groups, error: Closeness): Finding[] {
  const other = levelled(selection);
  return [
    ...(isScaled(selection) ? hardestOf(selection, groups, "r") : []),
    ...(other ? hardestOf(other, groups, selection.scale.type === "nominal" ? "misaligned" : error) : []),
  ];
}

function eachArticle(selection: Selection): Groups {
  const { articles } = selection.catalogue;
  return { ...byArticle(selection), ids: idsOf(articles), names: articles.map(({ title }) => title), merged: false };
}

export function hardest(selection: Selection): Finding[] {
  return hardestBy(selection, eachArticle(selection), "misaligned");
}

export function hardestError(selection: Selection): Finding[] {
  const other = levelled(selection);
  return other && other.scale.type !== "nominal" ? hardestOf(other, eachArticle(other), "mae") : [];
}

export function hardestGroup(selection: Selection): Finding[] {
  const groups = byArticleGroup(selection);
  return groups.size < 2 ? [] : hardestBy(selection, { ...groups, ids: groups.names, merged: true }, "mae");
}
