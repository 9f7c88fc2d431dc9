import { extent, greatest, greatestIndex, least, max, median, quantile, sum } from "d3-array";
import { crowdKappas } from "../../analysis/against-rest.js";
import { agreementEstimate, kappaEstimate, resampleKappa } from "../../analysis/agreement.js";
import { againstReference, comparable } from "../../analysis/comparison.js";
import { errorSums, measureOf, resample } from "../../analysis/errors.js";
import { withoutPerson } from "../../analysis/held-out.js";
import { yardstick as likeForLike } from "../../analysis/like-for-like.js";
import { pooledMatches } from "../../analysis/matches.js";
import { panelRow, panelRows } from "../../analysis/panels.js";
import { panelOf } from "../../analysis/people.js";
import { correlatedPairs, shownPairs } from "../../analysis/rated-pairs.js";
import { articleSizes, type Measures } from "../../analysis/reclustering.js";
import { isScaled } from "../../analysis/scaling.js";
import { severityOf } from "../../analysis/severity.js";
import { type StandInRow, standInRows } from "../../analysis/stand-in.js";
import { weightingOf } from "../../analysis/weighting.js";
import type { Selection, Series } from "../../selection/selection.js";
import { clearSign, interval, testable } from "../../statistics/interval.js";
import { difference, type Resampled, undefinedBecause } from "../../statistics/jackknife.js";
import { kappaOf } from "../../statistics/kappa.js";
import type { Estimate } from "../../statistics/value.js";
import { referenceName, valueName } from "../../text/words.js";
import { isDefined, sidesOf, subjectOf, testSigns } from "../checks.js";
import type { Named } from "../facts.js";
import type { Finding, Test, Verdict } from "../finding.js";
import { recheck } from "../recheck.js";
import { finding, scopeOf } from "../scope.js";
import { noLevel, ofLevel } from "./errors.js";
import { idsOf, namesOf, ownModel } from "./subject.js";

/** The stand-in test is no function of sums, so it is run again without each of this many articles, the largest. */
const MAX_ARTICLES = 12;
const UNITS = { ordinal: "steps", continuous: "points", nominal: "misses" } as const;

const isUntested = ({ reason }: StandInRow): boolean =>
  reason === "too few items" || reason === "too few items a person";

/** The claim is that these judges can stand in, so it is clear only for a yes. */
function standInVerdict(selection: Selection, rows: StandInRow[]): { verdict: Verdict; test: Test } {
  const test: Test = { method: "stand-in", comparisons: 1, general: false };
  const passed = rows.filter(({ answer }) => answer === "yes").map(({ rater }) => rater);
  if (passed.length === 0) return { verdict: rows.every(isUntested) ? "untested" : "unclear", test };
  const rated = comparable(selection);
  const largest = [...articleSizes(rated)].sort((a, b) => b[1] - a[1]).slice(0, MAX_ARTICLES);
  // The same for each judge's finding, so that they share the analyses. Only a judge that passed can fall.
  const passing = new Set(standInRows(selection).flatMap(({ rater, answer }) => (answer === "yes" ? rater : [])));
  const rechecked = recheck(rated, {
    people: true,
    doubtful: largest.map(([article]) => article),
    outcome(smaller) {
      const models = smaller.models.filter(({ id }) => passing.has(id));
      const lost = standInRows({ ...smaller, models }).filter(
        (row) => passed.includes(row.rater) && row.answer !== "yes" && !isUntested(row),
      );
      return { kept: passed.length - lost.length, of: passed.length, reversed: false, gained: 0 };
    },
  });
  const articles = Math.min(rechecked?.articles ?? 0, MAX_ARTICLES);
  return { verdict: "clear", test: { ...test, rechecked: rechecked && { ...rechecked, articles } } };
}

export const standIn = ofLevel(
  (selection) => {
    const own = ownModel(selection);
    const rows = standInRows(selection).toSorted((a, b) => (a.difference.value ?? 0) - (b.difference.value ?? 0));
    if (rows.length === 0) return [];
    const people = panelRow(selection, panelOf(selection)).alpha;
    const judges = rows
      .filter(({ rater }) => own === undefined || rater === own)
      .map((row) => judgeStandsIn(selection, row, rows.length, people));
    if (own !== undefined || rows.length === 1) return judges;
    const answering = (answer: string) =>
      rows.flatMap((row) => selection.models.filter(({ id }) => id === row.rater && row.answer === answer));
    const [yes, no] = [answering("yes"), answering("no")];
    const published = rows.filter(({ winning_rate }) => (winning_rate.value ?? 0) >= 0.5).length;
    const [{ rater, reason, constant }] = rows;
    const { name } = selection.models.find(({ id }) => id === rater) as Series;
    const nearest = { name, reason, constant: valueName(selection.scale, constant) };
    const summary = finding(selection, "stand-in", {
      ...standInVerdict(selection, rows),
      subject: idsOf(yes),
      estimate: { value: yes.length, low: null, high: null },
      facts: { yes: namesOf(yes), no: namesOf(no), count: rows.length, published, nearest, people },
    });
    return [summary, ...judges];
  },
  (selection) => (standInRows(selection).length > 0 ? [noLevel(selection)] : []),
);

function judgeStandsIn(selection: Selection, row: StandInRow, judges: number, people: Estimate): Finding {
  const { scale, models } = selection;
  const [series] = models.filter(({ id }) => id === row.rater);
  const bias = resample(selection, errorSums(selection, [againstReference(selection, series)]), "bias");
  return finding(selection, "judge-stands-in", {
    ...standInVerdict(selection, [row]),
    subject: [row.rater],
    estimate: row.difference,
    facts: {
      name: series.name,
      row,
      constant: valueName(scale, row.constant),
      unit: UNITS[scale.type],
      lean: clearSign(bias, judges) === 0 ? undefined : (bias.value as number),
      people,
    },
  });
}

export function panel(selection: Selection): Finding[] {
  const alphaOf = (kind: string): Estimate | undefined =>
    panelRows(selection).find((row) => row.kind === kind && row.alpha.value !== null)?.alpha;
  const [people, models] = [alphaOf("human"), isScaled(selection) ? undefined : alphaOf("model")];
  const first = people ?? models;
  if (!first) return [];
  return [
    finding(selection, "panel", {
      subject: idsOf([...(people ? selection.humans : []), ...(models ? selection.models : [])]),
      scope: scopeOf(selection, models ? undefined : []),
      estimate: first,
      verdict: first.low === null && first.value !== 1 ? "untested" : "descriptive",
      facts: { people, models },
    }),
  ];
}

export function agreement(selection: Selection): Finding[] {
  const measure = isScaled(selection) ? "r" : weightingOf(selection);
  const pairs = (
    measure === "r"
      ? Array.from(correlatedPairs(selection), ({ a, b, sums }) => ({ a, b, value: measureOf(selection, sums, "r") }))
      : shownPairs(selection).map(({ a, b, tally }) => ({ a, b, value: kappaOf(tally.sums.total, measure) }))
  ).filter(({ value }) => typeof value === "number");
  const among = pairs.filter(({ a, b }) => a.kind === "model" && b.kind === "model");
  const shown = among.length > 0 ? among : pairs;
  const [lowest, highest] = extent(shown, ({ value }) => value as number);
  if (lowest === undefined) return [];
  return [
    finding(selection, "agreement", {
      subject: idsOf(shown.flatMap(({ a, b }) => [a, b])),
      facts: { measure, models: among.length > 0, lowest, highest, pairs: shown.length },
    }),
  ];
}

/** Raters with a few items each differ by chance, so the spread is described and no rater is singled out. */
export function crowd(selection: Selection): Finding[] {
  const raters = crowdKappas(selection);
  if (raters.length === 0) return [];
  const [lower, middle, upper] = [0.25, 0.5, 0.75].map((share) => quantile(raters, share, ({ kappa }) => kappa) ?? 0);
  const people = raters[0].series.kind === "human";
  const items = median(raters, (each) => each.items) ?? 0;
  return [
    finding(selection, "crowd", {
      subject: idsOf(raters.map(({ series }) => series)),
      scope: scopeOf(selection, people ? [] : undefined),
      estimate: { value: middle, low: null, high: null, reason: "no interval: it is the median over the raters" },
      facts: { people, count: raters.length, quartiles: [lower, upper], items, weighting: weightingOf(selection) },
    }),
  ];
}

export const yardstick = ofLevel(againstPeople, (selection) =>
  likeForLike(comparable(selection)).items > 0 ? [noLevel(selection)] : [],
);

function againstPeople(selection: Selection): Finding[] {
  const { people, items, models } = likeForLike(comparable(selection));
  const weighting = weightingOf(selection);
  const among = kappaEstimate(selection, people, weighting);
  if (among.value === null || models.every((model) => model.items === 0)) return [];
  const gaps = (each: Selection) =>
    likeForLike(each).models.map(({ model, people, items }) =>
      items === 0
        ? undefinedBecause("it shares no item with two people")
        : difference(resampleKappa(each, model, weighting), resampleKappa(each, people, weighting)),
    );
  const checked = testSigns(comparable(selection), gaps, { people: true });
  const only = selection.models.length === 1 ? selection.models[0].name : undefined;
  return [
    finding(selection, "yardstick", {
      ...checked,
      subject: subjectOf(checked, selection.models),
      estimate: among,
      facts: { ...sidesOf(checked, namesOf(selection.models)), only, weighting, items },
    }),
  ];
}

export const match = ofLevel((selection) => {
  const { against, matches } = pooledMatches(selection);
  const models = matches.filter(({ series }) => series.kind === "model");
  const shown = models.length > 0 ? models : matches;
  if (shown.length === 0) return [];
  const heldOut = models.length === 0 && selection.criterion.given === 0;
  const shares = shown.map(({ series, tally }) => ({
    name: series.name,
    value: agreementEstimate(tally).value as number,
  }));
  const [lowest, highest] = [least, greatest].map((end) => end(shares, ({ value }) => value) as Named);
  const { tally, members } = greatest(shown, (each) => each.tally.sums.count) ?? shown[0];
  return [
    finding(selection, "match", {
      subject: idsOf(shown.flatMap(({ members }) => members)),
      estimate: shown.length === 1 ? agreementEstimate(tally) : null,
      facts: {
        against: against?.name ?? (heldOut ? "the others" : referenceName(selection)),
        models: models.length > 0,
        count: shown.length,
        crowd: members.length > 1,
        banded: selection.scale.type === "continuous",
        lowest,
        highest,
        commonest: (max(tally.matrix, (row) => sum(row)) ?? 0) / tally.sums.count,
      },
    }),
  ];
});

function leansOf(list: Series[]): Measures {
  return (selection) => {
    const leans = new Map(severityOf(selection).map(({ series, lean }) => [series, lean]));
    return list.map((series) => leans.get(series) ?? undefinedBecause("no items"));
  };
}

/** A person with few items can be far off by chance, so a clear lean comes first, and then one that can be tested. */
function furthestOf(leans: Resampled[]): number {
  const standing = (lean: Resampled): number => Math.abs(clearSign(lean, leans.length)) + Number(testable(lean));
  const best = max(leans, standing);
  return greatestIndex(leans.map((lean) => (standing(lean) === best ? Math.abs(lean.value as number) : -1))) as number;
}

export function severity(selection: Selection): Finding[] {
  const list = severityOf(selection)
    .filter(({ lean }) => isDefined(lean))
    .map(({ series }) => series);
  if (list.length < 2) return [];
  const rated = comparable(selection);
  const usual = leansOf(list)(rated);
  const furthest = furthestOf(usual);
  // One harsh person makes all the others look lenient, so their leans count only if they show without that person too.
  const others = leansOf(list)(withoutPerson(rated, list[furthest].rater));
  const isOwn = (at: number): boolean =>
    at === furthest || clearSign(others[at], list.length) === Math.sign(usual[at].value as number);
  const tried = [...list.keys()].filter(isOwn);
  const people = tried.map((at) => list[at]);
  const checked = testSigns(rated, leansOf(people), { people: false, among: list.length });
  const named = list.map(({ name }, at) => ({ name, value: usual[at].value as number }));
  const [lowest, highest] = [least, greatest].map((end) => end(named, ({ value }) => value) as Named);
  return [
    finding(selection, "severity", {
      ...checked,
      subject: checked.signs.some(Boolean) ? subjectOf(checked, people) : idsOf(list),
      scope: scopeOf(selection, []),
      estimate: interval(checked.values[tried.indexOf(furthest)]),
      facts: {
        ...sidesOf(checked, namesOf(people)),
        count: list.length,
        lowest,
        highest,
        furthest: list[furthest].name,
      },
    }),
  ];
}
