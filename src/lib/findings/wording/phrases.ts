import type { Estimate } from "../../statistics/value.js";
import { counted, type Format, listed, show, withInterval } from "../../text/format.js";
import type { Closeness, ConstantAnswer, Ends, Facts, Named, Threshold } from "../facts.js";
import { type Finding, type FindingOf, isFound } from "../finding.js";

export type Sentences = (string | false | undefined)[];

/** A finding's own words, before its scope and its checks are added. No sentence has a final stop. */
export interface Phrasing {
  says: string;
  /** One or two short sentences: the number, and what to hold it against. */
  details: Sentences;
  /** The method and its limits, which stand under the finding's figure. */
  checks?: Sentences;
  /** The filters, by key, that the sentence itself names in full. */
  names?: string[];
  /** It tells of a second result, which was tested on these articles only. */
  local?: boolean;
}

export type Words<Kinds extends keyof Facts> = {
  [Kind in Kinds]: (facts: Facts[Kind], finding: FindingOf<Kind>) => Phrasing;
};

export const MEASURES: Record<Closeness | "als", { name: string; format: Format; gap: Format }> = {
  r: { name: "correlation", format: "number", gap: "signed" },
  mae: { name: "mean error", format: "number", gap: "signed" },
  misaligned: { name: "share of misses", format: "percent", gap: "points" },
  als: { name: "average score", format: "number", gap: "signed" },
};

export const NOISE = "The scores do no better than shuffled ones, so their errors are not compared";
export const BLIND = "a guess that ignores the country";

/** The sentence for what became of the test. */
export function byVerdict(
  finding: Pick<Finding, "verdict" | "test">,
  sentences: Record<"found" | "unclear" | "untested", string>,
): string {
  return isFound(finding) ? sentences.found : finding.verdict === "untested" ? sentences.untested : sentences.unclear;
}

/** Why a gap whose own interval leaves out 0 is still not clear. */
export function mayBeChance(finding: Pick<Finding, "verdict" | "test" | "estimate">): string | false {
  const { estimate, test } = finding;
  const excludesZero = (estimate?.low ?? 0) > 0 || (estimate?.high ?? 0) < 0;
  if (!excludesZero || isFound(finding) || !test || test.comparisons < 2) return false;
  return `That is the widest of ${counted(test.comparisons, "gap")}, and one so wide can come by chance`;
}

/** "The 95% interval is 44% to 61%", of a number that the sentence has just given. */
export function intervalOf(estimate: Estimate | null, format: Format): string | false {
  if (typeof estimate?.low !== "number") return false;
  return `The 95% interval is ${show(estimate.low, format)} to ${show(estimate.high, format)}`;
}

/** Whether the first was found to be ahead of all the rest, and not only of the last. */
export function standsAlone({ level, count }: Pick<Ends, "level" | "count">): boolean {
  return level.length === 1 && count > 2;
}

/** One or two by name, else "4 of 10 models". */
export function some(names: string[], of: number, noun = "model"): string {
  if (names.length <= 2) return listed(names);
  return names.length === of ? `All ${counted(of, noun)}` : `${names.length} of ${counted(of, noun)}`;
}

/** One model by name, else "the models". */
export function theModels(names: string[], opening = false): string {
  return names.length === 1 ? names[0] : `${opening ? "The" : "the"} models`;
}

/** The form of a verb for a list: `agree(names, "is", "are")`. */
export function agree(list: unknown[], one: string, several: string): string {
  return list.length === 1 ? one : several;
}

export function nameList(list: Named[]): string[] {
  return list.map(({ name }) => name);
}

/** "+0.37 for A and +0.25 for B". */
export function eachValue(list: Named[], format: Format = "number"): string {
  const values = list.map(({ name, value }) => `${show(value, format)} for ${name}`);
  return listed(values, 6);
}

export function estimated(estimate: Estimate | null, format: Format = "number"): string {
  return estimate ? withInterval(estimate, format) : show(null);
}

export function alwaysAnswering(constant: ConstantAnswer | undefined, format: Format): string | undefined {
  return constant && `The best fixed answer, always ${constant.answer}, gives ${show(constant.error, format)}`;
}

/** A difference as the lead of whichever side is ahead. */
export function asLead(estimate: Estimate | null): Estimate | null {
  if (!estimate?.value || estimate.value > 0) return estimate;
  const { value, low, high } = estimate;
  return { value: -value, low: high === null ? null : -high, high: low === null ? null : -low };
}

export function quoted(name: string): string {
  return `“${name}”`;
}

export function offBy({ size, steps }: Threshold, reference: string): string {
  if (size === undefined) return `different from ${reference}`;
  return `${show(size, "plain")} or more ${steps ? "steps " : ""}from ${reference}`;
}
