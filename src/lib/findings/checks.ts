import { resampleKappa, tallyOf } from "../analysis/agreement.js";
import { againstReference } from "../analysis/comparison.js";
import { errorSums, resample } from "../analysis/errors.js";
import { type Ranking, rank } from "../analysis/ranking.js";
import {
  articleCluster,
  articleSizes,
  clusteredByArticle,
  generalises,
  type Measures,
  overArticles,
} from "../analysis/reclustering.js";
import type { Selection, Series } from "../selection/selection.js";
import { clearSign, marginOf, testable } from "../statistics/interval.js";
import { average, difference, type Resampled, transformed } from "../statistics/jackknife.js";
import type { Ends, Named, Sides } from "./facts.js";
import type { Fall, Test, Verdict } from "./finding.js";
import { type Outcome, recheck } from "./recheck.js";

/** Of the articles that a finding might hang on, this many of the likeliest are tried. */
const MAX_RERUNS = 5;

/** A value, or its difference from another, that was found to be on one side of 0. */
interface Lead {
  of: number;
  less?: number;
  sign: number;
}

export interface Options {
  /** Whether the claim can be about articles in general, is about the selected ones, or ranks them. */
  articles?: "general" | "these" | "ranked";
  /** Whether it rests on people's ratings. By default it does where they make up the reference. */
  people?: boolean;
  /** Allow for the choice of articles even where nothing is clear, since the intervals are shown. */
  alwaysWiden?: boolean;
  /** The number of other tests that the reader is shown beside these. */
  among?: number;
  /** The values mean nothing, so no difference between them is clear. */
  noise?: boolean;
}

export interface Checked {
  /** With the intervals that the verdict rests on. */
  values: Resampled[];
  verdict: Verdict;
  test: Test;
}

/** Which of some values are clearly not 0. */
export function testSigns(
  selection: Selection,
  measure: Measures,
  options: Options = {},
): Checked & { signs: number[] } {
  const usual = measure(selection);
  const comparisons = options.among ?? usual.filter(isDefined).length;
  const find = (values: Resampled[]): Lead[] =>
    values.map((value, of) => ({ of, sign: clearSign(value, comparisons) })).filter(({ sign }) => sign !== 0);
  const canTest = (values: Resampled[]): boolean => values.some((value) => testable(value));
  const { leads, ...checked } = check(selection, { measure, usual, comparisons, find, canTest }, options);
  return { ...checked, signs: usual.map((_, at) => leads.find(({ of }) => of === at)?.sign ?? 0) };
}

export type Ranked = Checked & Pick<Ranking<number>, "order" | "level">;

/** Ranks some values. It is clear if the ends differ; one alone in `level` is clearly ahead of all the rest. */
export function testRanking(
  selection: Selection,
  measure: Measures,
  first: "highest" | "lowest",
  options: Options = {},
): Ranked {
  const usual = measure(selection);
  const count = usual.filter(isDefined).length;
  const ranked = (values: Resampled[]): Ranking<number> => rank([...values.keys()], (at) => values[at], first);
  const find = (values: Resampled[]): Lead[] => {
    const { order, level, separated } = ranked(values);
    const behind = !separated ? [] : level.length === 1 ? order.slice(1) : order.slice(-1);
    return behind.map((less) => ({ of: order[0], less, sign: first === "highest" ? 1 : -1 }));
  };
  const canTest = (values: Resampled[]): boolean => ranked(values).tested;
  const comparisons = (count * (count - 1)) / 2;
  const { leads, tested, ...checked } = check(selection, { measure, usual, comparisons, find, canTest }, options);
  const { order, level } = ranked(tested);
  return { ...checked, order, level: leads.length > 0 ? level : order };
}

interface Question {
  measure: Measures;
  usual: Resampled[];
  comparisons: number;
  find(values: Resampled[]): Lead[];
  canTest(values: Resampled[]): boolean;
}

/** The one way to a verdict: test on the usual clusters, then over articles, then without each person and article. */
function check(
  selection: Selection,
  question: Question,
  options: Options,
): Checked & { leads: Lead[]; tested: Resampled[] } {
  const { measure, usual, comparisons, find, canTest } = question;
  const { articles = "general", people = selection.criterion.given < selection.criterion.referenced } = options;
  const test: Test = { method: "jackknife", comparisons, general: false };
  const here = options.noise ? [] : find(usual);
  const widens = articles === "general" && generalises(selection) && (here.length > 0 || options.alwaysWiden);
  const wantsArticles = widens || (here.length > 0 && articles !== "ranked" && articleSizes(selection).size > 1);
  const byArticle = wantsArticles ? measure(clusteredByArticle(selection)) : undefined;
  const wide = widens ? overArticles(selection, measure, usual, byArticle) : undefined;
  test.general = wide !== undefined && canTest(wide);
  const values = wide && test.general ? wide : usual;
  if (here.length === 0) {
    return { values, tested: values, leads: [], test, verdict: canTest(usual) ? "unclear" : "untested" };
  }

  const leads = find(values);
  if (leads.length === 0) {
    return { values, tested: usual, leads: here, test: { ...test, onlyHere: true }, verdict: "unclear" };
  }
  test.rechecked = recheck(selection, {
    people,
    outcome: (smaller, without) => outcomeOf(leads, measure(smaller), question, without),
    doubtful: byArticle && articles !== "ranked" ? doubtfulArticles(selection, leads, byArticle, question) : undefined,
  });
  return { values, tested: values, leads, test, verdict: "clear" };
}

/** A lead's size, which is above 0 while it points the way that it did. */
function sizeOf({ of, less, sign }: Lead, values: Resampled[]): Resampled {
  const gap = less === undefined ? values[of] : difference(values[of], values[less]);
  return transformed(gap, (value) => sign * value);
}

function outcomeOf(
  leads: Lead[],
  values: Resampled[],
  { comparisons, find }: Question,
  without: Fall["without"],
): Outcome {
  const sizes = leads.map((lead) => sizeOf(lead, values));
  const holds = (size: Resampled): boolean => {
    // A study's only person takes every value along, which says nothing of this one.
    if (!isDefined(size)) return without === "person";
    // Where too little is left for a test, only a change of direction counts against a lead.
    return testable(size) ? clearSign(size, comparisons) > 0 : (size.value as number) > 0;
  };
  // A ranking always has other ends to offer, so only a value against 0 counts as new.
  const isNew = ({ of, less, sign }: Lead): boolean =>
    less === undefined && !leads.some((lead) => lead.of === of && lead.sign === sign);
  return {
    kept: sizes.filter(holds).length,
    of: leads.length,
    reversed: sizes.every(({ value }) => (value as number) < 0),
    gained: find(values).filter(isNew).length,
  };
}

/**
 * Each lead's size without each article comes from the sums. Only an article that leaves one near its margin, widened
 * for the items lost, needs the analysis run again.
 */
function doubtfulArticles(selection: Selection, leads: Lead[], byArticle: Resampled[], question: Question): number[] {
  const sizes = leads.map((lead) => ({
    without: sizeOf(lead, byArticle).replicates,
    margin: marginOf(sizeOf(lead, question.usual), question.comparisons),
  }));
  return [...articleSizes(selection)]
    .map(([article, items]) => {
      const widening = 1.25 / (1 - items / selection.items.length) ** 2;
      const rooms = sizes.map(({ without, margin }) => without[articleCluster(article)] / margin || 0);
      return { article, room: Math.min(...rooms), lost: rooms.filter((room) => room <= 1).length, widening };
    })
    .filter(({ room, widening }) => room <= widening)
    .sort((a, b) => b.lost - a.lost || a.room - b.room)
    .slice(0, MAX_RERUNS)
    .map(({ article }) => article);
}

/**
 * Whether some raters' scores cannot be told from shuffled ones. Their errors then show only where the references and
 * the scores lie on the scale, which would pass for a finding. Against a reference that never varies, all is level.
 */
export function isNoise(selection: Selection, list: Series[]): boolean {
  const comparisons = list.map((series) => againstReference(selection, series));
  const references = new Set<number>();
  for (const { length, item, reference } of comparisons) {
    for (let row = 0; row < length && references.size < 2; row++) {
      if (selection.mask[item[row]]) references.add(reference[row]);
    }
  }
  if (references.size < 2) return false;
  const links = comparisons.map((comparison) =>
    selection.scale.type === "nominal"
      ? resampleKappa(selection, tallyOf(selection, comparison), "plain")
      : resample(selection, errorSums(selection, [comparison]), "r"),
  );
  return clearSign(average(links)) <= 0;
}

export function isDefined({ value }: Resampled): boolean {
  return typeof value === "number";
}

export function endsOf({ order, level, values }: Ranked, names: string[]): Ends {
  const named = (at: number): Named => ({ name: names[at], value: values[at].value as number });
  return {
    first: named(order[0]),
    last: named(order[order.length - 1]),
    level: level.map((at) => names[at]),
    count: order.length,
  };
}

/** The positions of the values on one side, the furthest first. */
export function onSide({ signs, values }: Checked & { signs: number[] }, sign: number): number[] {
  const size = (at: number): number => Math.abs(values[at].value as number);
  return [...signs.keys()].filter((at) => signs[at] === sign).sort((a, b) => size(b) - size(a));
}

export function sidesOf(checked: Checked & { signs: number[] }, names: string[]): Sides {
  const [above, below] = [1, -1].map((sign) =>
    onSide(checked, sign).map((at) => ({ name: names[at], value: checked.values[at].value as number })),
  );
  return { above, below, count: checked.values.filter(isDefined).length };
}

/** The ids of those found on either side or, if none was, of all. */
export function subjectOf(checked: Checked & { signs: number[] }, list: { id: string }[]): string[] {
  const found = [...onSide(checked, 1), ...onSide(checked, -1)];
  return (found.length > 0 ? found.map((at) => list[at]) : list).map(({ id }) => id);
}
