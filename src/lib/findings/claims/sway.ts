import { descending, greatestIndex, sum } from "d3-array";
import { hasSurveyMeans } from "../../analysis/baseline.js";
import type { Factor } from "../../analysis/factors.js";
import { OWN, type OwnWork, ownWorkCases, ownWorkEffects } from "../../analysis/own-work.js";
import {
  chosenFactors,
  factorEffects,
  type SwayTest,
  strengthOf,
  swayTests,
  weakerEffect,
} from "../../analysis/sway.js";
import type { Selection } from "../../selection/selection.js";
import { interval, testable } from "../../statistics/interval.js";
import { transformed } from "../../statistics/jackknife.js";
import type { LevelEffects } from "../../statistics/level-effects.js";
import { isDefined, sidesOf, subjectOf, testSigns } from "../checks.js";
import { type Finding, isFound } from "../finding.js";
import { finding } from "../scope.js";
import { idsOf, namesOf } from "./subject.js";

function towards({ scale }: Selection): string | undefined {
  return scale.type === "nominal" ? scale.labels[1] : undefined;
}

/** A finding for each factor, the strongest first. The test allows for every judge, factor and group tried. */
export async function sway(selection: Selection): Promise<Finding[]> {
  if (selection.criterion.referenced === 0 || hasSurveyMeans(selection.criterion)) return [];
  const all = (await chosenFactors(selection)).map((factor) => ({ factor, tests: swayTests(selection, factor) }));
  const among = sum(all, ({ tests }) => tests.length);
  const place = ({ found, strength }: Swayed): number[] => [
    Number(found.verdict === "clear"),
    Number(isFound(found)),
    Number(found.verdict !== "untested"),
    strength,
  ];
  const findings = all
    .flatMap(({ factor, tests }) => swayBy(selection, factor, tests, among) ?? [])
    .sort((a, b) => place(a).reduce((order, each, at) => order || descending(each, place(b)[at]), 0))
    .map(({ found }) => found);
  const [first, ...rest] = findings;
  if (first?.kind !== "sway" || rest.length === 0) return findings;
  // The first speaks for all, where not even the strongest is clear.
  const tried = findings.flatMap((each) => (each.kind === "sway" ? each.facts.factor : []));
  return [{ ...first, facts: { ...first.facts, tried } }, ...rest];
}

interface Swayed {
  found: Finding;
  strength: number;
}

function swayBy(selection: Selection, factor: Factor, tests: SwayTest[], among: number): Swayed | undefined {
  const effectsOf = (each: Selection, { judge, sway }: SwayTest): LevelEffects =>
    factorEffects(each, judge, factor, sway);
  const weaker = tests.map((test) => weakerEffect(effectsOf(selection, test), test.contrast));
  const plain = tests.map((test) => effectsOf(selection, test).effect(test.contrast, false));
  if (!plain.some(isDefined)) return undefined;
  const checked = testSigns(selection, (each) => tests.map((test, at) => weaker[at](effectsOf(each, test))), { among });
  const { signs, values } = checked;
  // A lean also adds to the error, so where both are clear it is the lean that is told.
  const scores = tests.map(({ sway }, at) => {
    const clear = Math.abs(signs[at]) * (sway === "lean" ? 2 : 1);
    return isDefined(plain[at]) ? clear + Number(testable(values[at])) - 1 / (2 + strengthOf(values[at])) : -1;
  });
  const top = greatestIndex(scores) as number;
  const { sway, level } = tests[top];
  const alike = tests.filter(
    (test, at) =>
      at !== top && signs[top] !== 0 && signs[at] === signs[top] && test.sway === sway && test.level === level,
  );
  const judges = [tests[top], ...alike].map(({ judge }) => judge);
  // Of two groups, the one with more error is named.
  const swap = sway === "error" && factor.size === 2 && level !== null && (plain[top].value as number) < 0;
  const effect = transformed(plain[top], (value) => (swap ? -value : value));
  const found = finding(selection, "sway", {
    ...checked,
    subject: idsOf(signs[top] === 0 ? selection.models : judges),
    estimate: interval(effect),
    facts: {
      factor: { title: factor.title, kind: factor.kind },
      judges: namesOf(judges),
      count: idsOf(tests.map(({ judge }) => judge)).length,
      sway,
      sign: Math.sign(effect.value as number),
      level: level === null ? undefined : factor.levels[swap ? 1 - level : level].name,
      others: new Set(
        tests.filter(({ judge }, at) => signs[at] !== 0 && !judges.includes(judge)).map(({ judge }) => judge),
      ).size,
      shares: selection.scale.type === "nominal",
      towards: towards(selection),
    },
  });
  return { found, strength: strengthOf(values[top]) };
}

/** A judge's own work and then its family's, against the reference where that can be tested, else the other judges. */
export function ownWork(selection: Selection): Finding[] {
  return (["own", "family"] as const).flatMap((work) => {
    const [byReference, byJudges] = (["reference", "judges"] as const).map((against) =>
      ownWorkCases(selection).filter((each) => each.work === work && each.against === against),
    );
    const plain = (each: OwnWork) => ownWorkEffects(selection, each).effect(OWN, false);
    const usable = (list: OwnWork[]): number => list.filter((each) => testable(plain(each))).length;
    const cases =
      byJudges.length === 0 || (byReference.length > 0 && usable(byReference) >= usable(byJudges))
        ? byReference
        : byJudges;
    if (cases.length === 0) return [];
    const { against } = cases[0];
    const weaker = cases.map((each) => weakerEffect(ownWorkEffects(selection, each), OWN));
    const measure = (each: Selection) => cases.map((own, at) => weaker[at](ownWorkEffects(each, own)));
    const checked = testSigns(selection, measure, against === "judges" ? { people: false } : {});
    const [judges, values] = [cases.map(({ judge }) => judge), cases.map(plain)];
    const top = greatestIndex(
      checked.values.map((value, at) => Math.abs(checked.signs[at]) - 1 / (2 + strengthOf(value))),
    ) as number;
    return finding(selection, "own-work", {
      ...checked,
      subject: subjectOf(checked, judges),
      estimate: interval(values[top]),
      facts: {
        ...sidesOf({ ...checked, values }, namesOf(judges)),
        work,
        against,
        strongest: judges[top].name,
        towards: towards(selection),
      },
    });
  });
}
