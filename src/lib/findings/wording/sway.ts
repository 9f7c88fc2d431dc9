import { counted, plural, show } from "../../text/format.js";
import { facetName } from "../../text/words.js";
import type { Facts, Named } from "../facts.js";
import { isFound, type Scope } from "../finding.js";
import {
  agree,
  byVerdict,
  eachValue,
  estimated,
  mayBeChance,
  nameList,
  quoted,
  some,
  standsAlone,
  type Words,
} from "./phrases.js";

const MOST_NAMED = 4;
const BOTH_WAYS = "An effect counts only if it also shows among items with equal references";

/** "rates longer responses higher", or "says “pass” more often for longer responses". */
function leans(judges: unknown[], what: string, sign: number, towards?: string): string {
  if (towards === undefined) return `${agree(judges, "rates", "rate")} ${what} ${sign > 0 ? "higher" : "lower"}`;
  return `${agree(judges, "says", "say")} ${quoted(towards)} ${sign > 0 ? "more" : "less"} often for ${what}`;
}

function causeOf({ kind, title }: Facts["sway"]["factor"], { words }: Scope): string {
  const items = plural(words.item);
  return kind === "length"
    ? `the length of the ${items}`
    : kind === "author"
      ? `who wrote the ${items}`
      : facetName(title);
}

/** The factors that were tried, as briefly as a headline needs. */
function anyOf(factors: Facts["sway"]["factor"][]): string {
  if (factors.length > MOST_NAMED) return `any of the ${factors.length} things tested`;
  const names = factors.map(({ kind, title }) =>
    kind === "length" || kind === "author" ? `the ${kind}` : facetName(title),
  );
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
}

/** The items that an effect is about, and the gap that measures it. */
function swayWords({ factor, level }: Facts["sway"], { words }: Scope): Record<"group" | "gap", string> {
  const [items, title] = [plural(words.item), facetName(factor.title)];
  const rest = "between those and the rest";
  switch (factor.kind) {
    case "length":
      return { group: `longer ${items}`, gap: "from the shortest to the longest" };
    case "number":
      return {
        group: `${items} that are higher in ${quoted(factor.title)}`,
        gap: "from the lowest range to the highest",
      };
    case "author":
      return { group: `${level}'s ${items}`, gap: rest };
    case "words":
      return { group: `${items} where ${title} is ${quoted(level ?? "")}`, gap: rest };
  }
}

type Kinds = "sway" | "own-work" | "changes" | "method-accuracy" | "weakest-criterion" | "flattening";

export const SWAY_WORDS: Words<Kinds> = {
  sway(facts, finding) {
    const { judges, count, sway, sign, others, shares, towards } = facts;
    const { reference } = finding.scope.words;
    const { group, gap } = swayWords(facts, finding.scope);
    const cause = facts.tried ? anyOf(facts.tried) : causeOf(facts.factor, finding.scope);
    const who = some(judges, count, "judge");
    const errs = `${agree(judges, "strays", "stray")} ${sign > 0 ? "further" : "less"} from ${reference} on ${group}`;
    const change = estimated(finding.estimate, shares ? "points" : "signed");
    const strongest = `is on ${group}: ${judges[0]}'s ${sway} changes by ${change} ${gap}`;
    return {
      says: byVerdict(finding, {
        found:
          sway === "lean"
            ? `${who} ${leans(judges, group, sign, towards)}, measured against ${reference}`
            : `${who} ${errs}`,
        unclear:
          count === 1 ? `${judges[0]} is not clearly swayed by ${cause}` : `No judge is clearly swayed by ${cause}`,
        untested: `There is too little data to tell whether a judge is swayed by ${cause}`,
      }),
      names: count === 1 ? ["rater"] : [],
      details: [
        isFound(finding)
          ? `${judges[0]}'s ${sway} changes by ${change} ${gap}`
          : finding.verdict === "unclear" && `The strongest sign ${strongest}`,
        finding.verdict === "unclear" && !isFound(finding) && "Among all that was tested, that may be chance",
        others > 0 && `It sways ${counted(others, "other judge")} in another way`,
      ],
      checks: [BOTH_WAYS, isFound(finding) && "This is a link, and something else about those items may be its cause"],
    };
  },

  "own-work"({ above, below, count, work, against, strongest, towards }, finding) {
    const whose = (list: unknown[]): string =>
      `${agree(list, "its", "their")} own ${work === "own" ? "work" : "family's work"}`;
    const side = (list: Named[], sign: number): string[] =>
      list.length === 0 ? [] : [`${some(nameList(list), count, "judge")} ${leans(list, whose(list), sign, towards)}`];
    const nobody = count === 1 ? `${strongest} does not clearly treat` : "No judge clearly treats";
    const others = against === "reference" ? finding.scope.words.reference : "the other judges";
    const gap = estimated(finding.estimate, towards === undefined ? "signed" : "points");
    return {
      says: byVerdict(finding, {
        found: `${[...side(above, 1), ...side(below, -1)].join(", and ")}, measured against ${others}`,
        unclear: `${nobody} ${whose([1])} differently`,
        untested: `There is too little data to tell whether a judge prefers ${whose([1])}`,
      }),
      details: [
        `Next to ${others}, ${strongest}'s lean on ${whose([1])} differs by ${gap} from its lean on other models'`,
        mayBeChance(finding),
      ],
      checks: [BOTH_WAYS, "It cannot tell favour from a taste for a style"],
    };
  },

  changes({ first, second, most, least, count, items }, { scope, estimate }) {
    const changed = `${show(most.value, "percent")} of the ${plural(scope.words.item)}`;
    return {
      says: `${most.name} changes its answer on ${changed} between ${quoted(first)} and ${quoted(second)}`,
      names: count === 1 ? ["rater"] : [],
      details: [
        `That is ${estimated(estimate, "percent")} of the ${show(items, "count")} that it answered both ways`,
        count > 1 && `It is the most of ${counted(count, "judge")}; the least is ${eachValue([least], "percent")}`,
      ],
      checks: ["A judge that is asked twice in the same way may also change some answers"],
    };
  },

  "method-accuracy"({ above, below, count, first, second, widest, kappa }, finding) {
    const { reference } = finding.scope.words;
    const side = (list: Named[], better: string, worse: string): string[] => {
      const matches = `${agree(list, "matches", "match")} ${reference} more often`;
      return list.length === 0
        ? []
        : [`${some(nameList(list), count, "judge")} ${matches} by ${quoted(better)} than by ${quoted(worse)}`];
    };
    const gap = estimated(finding.estimate, "points");
    const ways = `${quoted(first)} or by ${quoted(second)}`;
    return {
      says: byVerdict(finding, {
        found: [...side(above, first, second), ...side(below, second, first)].join(", and "),
        unclear: `No judge is clearly more accurate by ${ways}`,
        untested: `There is too little data to say whether judges are more accurate by ${ways}`,
      }),
      details: [
        `For ${widest}, accuracy by ${quoted(first)} less that by ${quoted(second)} is ${gap}`,
        mayBeChance(finding),
      ],
      checks: [kappa.value !== null && `Its κ differs by ${estimated(kappa, "signed")}`],
    };
  },

  "weakest-criterion"({ first, last, level, count, judges, reference }, finding) {
    const who = judges.length === 1 ? judges[0] : "the judges";
    const follows = `${judges.length === 1 ? `${who} follows` : "The judges follow"} ${reference}`;
    const [worst, best] = [quoted(first.name), quoted(last.name)];
    const values = `${estimated(finding.estimate)} on ${worst} and ${show(last.value)} on ${best}`;
    return {
      says: byVerdict(finding, {
        found: standsAlone({ level, count })
          ? `${follows} least on ${worst}`
          : `${follows} less on ${worst} than on ${best}`,
        unclear: `No criterion is clearly the hardest for ${who}`,
        untested: `There is too little data to say which criterion is hardest for ${who}`,
      }),
      names: ["rater"],
      details: [`${agree(judges, "Its", "Their mean")} agreement is ${values}, where 1 is perfect`],
      checks: [
        "The measure is κ, which is also low where people disagree among themselves, or nearly all give one answer",
      ],
    };
  },

  flattening({ below, count, least, most }, finding) {
    const { people } = finding.scope.words;
    const range = `${least.name}'s countries differ ${show(least.value, "percent")} as much as the ${people} do`;
    const clearly = least.value < 1 ? "clearly " : "";
    return {
      says: byVerdict(finding, {
        found: `${some(nameList(below), count)} ${agree(below, "makes", "make")} countries look more alike than they are`,
        unclear:
          count === 1
            ? `${least.name} does not ${clearly}make countries look more alike than they are`
            : `No model ${clearly}makes countries look more alike than they are`,
        untested: "There is too little data to tell whether models flatten the differences between countries",
      }),
      names: count === 1 ? ["rater"] : [],
      details: [
        count === 1
          ? `Its countries differ ${estimated(finding.estimate, "percent")} as much as the ${people} do`
          : `${range}, and at the other end ${most.name}'s differ ${show(most.value, "percent")} as much`,
      ],
      checks: ["A full spread does not mean that a model has the countries in the right order"],
    };
  },
};
