import type { StandInReason } from "../../analysis/stand-in.js";
import { kappaName } from "../../analysis/weighting.js";
import { MIN_ITEMS_PER_PERSON } from "../../statistics/alternative-annotator.js";
import type { Estimate } from "../../statistics/value.js";
import { capital, counted, plural, show, withInterval } from "../../text/format.js";
import type { Named } from "../facts.js";
import { isFound } from "../finding.js";
import { agree, byVerdict, eachValue, estimated, nameList, some, type Words } from "./phrases.js";

const SCALE = "1 is perfect and 0 is chance";

/** Krippendorff's marks: 0.8 for reliable data, and 0.667 for tentative conclusions. */
function howWell({ value }: Estimate): string {
  const alpha = value ?? 0;
  return alpha >= 0.8 ? "well" : alpha >= 0.667 ? "fairly well" : alpha >= 0.2 ? "only in part" : "hardly at all";
}

function amongPeople(people: string, alpha: Estimate): string | false {
  return (
    alpha.value !== null &&
    `The ${people} agree with each other ${howWell(alpha)}: α is ${withInterval(alpha)}, where ${SCALE}`
  );
}

function whyNot(reason: StandInReason, constant: string): string | undefined {
  return {
    "too few items": "It shares too few items with the people for a test",
    "no better than a constant": `It does not beat a constant: always answering ${constant} does as well`,
    "further than a person": "It is clearly further from the other people than a person is",
    "may be further than a person": "It may be further from the other people than a person is",
    "may be no better than a constant": `It does not clearly beat a constant, always answering ${constant}`,
    "too few items a person": `The alternative annotator test needs ${MIN_ITEMS_PER_PERSON} items from a person`,
    "fails the published test": "It fails the alternative annotator test",
    passes: undefined,
  }[reason];
}

export const JUDGE_WORDS: Words<
  "stand-in" | "judge-stands-in" | "panel" | "agreement" | "yardstick" | "match" | "severity"
> = {
  "stand-in"({ yes, no, count, published, people }, finding) {
    const one = `one of the ${finding.scope.words.people}`;
    return {
      says: byVerdict(finding, {
        found: `${some(yes, count, "judge")} could stand in for ${one}`,
        unclear: no.length === count ? `No judge can stand in for ${one}` : `No judge is shown to stand in for ${one}`,
        untested: `There is too little data to tell whether a judge could stand in for ${one}`,
      }),
      details: [
        finding.verdict !== "untested" &&
          `The alternative annotator test passes ${published} of ${counted(count, "judge")}`,
        "A judge must pass that test, be about as close to the other people as a person is, and clearly beat a constant answer",
        no.length > 0 && no.length < count && `${some(no, count, "judge")} cannot`,
        amongPeople(finding.scope.words.people, people),
      ],
    };
  },

  "judge-stands-in"({ name, row, constant, unit, lean, people }, { scope, verdict }) {
    const { words } = scope;
    const can = { yes: "could", no: "cannot", unclear: "is not shown to" }[row.answer];
    const one = `one of the ${words.people}`;
    return {
      says:
        verdict === "untested"
          ? `There is too little data to tell whether ${name} could stand in for ${one}`
          : `${name} ${can} stand in for ${one}`,
      names: ["rater"],
      details: [
        whyNot(row.reason, constant),
        `Its distance from the other people, in ${unit}, is ${show(row.judge_distance.value)}, against ${show(row.person_distance.value)} for a person and ${show(row.constant_distance.value)} for the best constant`,
        row.winning_rate.value !== null &&
          `In the alternative annotator test it wins against ${show(row.winning_rate.value, "percent")} of the people, and needs half`,
        lean !== undefined &&
          `It is ${lean > 0 ? words.high : words.low} by ${show(Math.abs(lean))} on average, which would shift any mean`,
        people.value !== null && `Among the people, α is ${show(people.value)}`,
      ],
    };
  },

  panel({ people, models }, { scope }) {
    const groups = [
      ...(people ? [{ who: `the ${scope.words.people}`, alpha: people }] : []),
      ...(models ? [{ who: "the models", alpha: models }] : []),
    ];
    const [first, second] = groups;
    const also = second ? `, and ${second.who} ${howWell(second.alpha)}` : "";
    const alphas = groups.map(({ who, alpha }) => `${withInterval(alpha)} among ${who}`);
    return {
      says:
        second && howWell(first.alpha) === howWell(second.alpha)
          ? capital(`${first.who} agree with each other ${howWell(first.alpha)}, as do ${second.who}`)
          : capital(`${first.who} agree with each other ${howWell(first.alpha)}${also}`),
      details: [`Krippendorff's α, where ${SCALE}, is ${alphas.join(" and ")}`],
    };
  },

  agreement({ measure, models, lowest, highest, pairs }) {
    const span = pairs === 1 ? `is ${show(lowest)}` : `runs from ${show(lowest)} to ${show(highest)}`;
    const who = `${pairs === 1 ? "the " : ""}two ${models ? "models" : "raters"}`;
    return {
      says: `Agreement between ${who} ${span}, where 1 is perfect`,
      details: [
        measure === "r"
          ? "This is the correlation of their scores, which have no level of their own. 0 is chance"
          : `This is Cohen's ${kappaName(measure)}, on the items that both rated. 0 is chance`,
      ],
    };
  },

  yardstick({ above, below, count, weighting, items }, finding) {
    const { people, item } = finding.scope.words;
    const side = (list: Named[]): string => `${some(nameList(list), count)} ${agree(list, "agrees", "agree")}`;
    const [main, word] = above.length > 0 ? [above, "more"] : [below, "less"];
    const also = above.length > 0 && below.length > 0 ? `, and ${side(below)} less` : "";
    return {
      says: byVerdict(finding, {
        found: `${side(main)} with the ${people} ${word} than they do with each other${also}`,
        unclear: `No model clearly agrees with the ${people} more or less than they do with each other`,
        untested: `There is too little data to hold the models against the ${people}`,
      }),
      details: [
        `Between two people, ${kappaName(weighting)} is ${estimated(finding.estimate)}, on ${counted(items, item)}`,
        isFound(finding) &&
          `Between a model and a person it differs from that by ${eachValue([...above, ...below], "signed")}`,
      ],
    };
  },

  match({ against, models, count, lowest, highest, commonest }, { estimate, scope }) {
    const [least, most] = [lowest, highest].map(({ value }) => show(value, "percent"));
    const share = least === most ? least : `${least} to ${most}`;
    const who = count === 1 ? `${lowest.name} matches` : `The ${models ? "models" : "raters"} match`;
    return {
      says: `${who} ${against} on ${share} of ${plural(scope.words.item)}`,
      names: count === 1 ? ["rater"] : [],
      details: [
        count === 1 && estimate?.low !== null && `That is ${estimated(estimate, "percent")}`,
        `Always giving the commonest answer would match ${show(commonest, "percent")}`,
      ],
    };
  },

  severity({ above, below, count, lowest, highest }, finding) {
    const { people, item } = finding.scope.words;
    const side = (list: Named[], word: string): string[] =>
      list.length === 0 ? [] : [`${some(nameList(list), count, "person")} ${agree(list, "rates", "rate")} ${word}`];
    return {
      says: byVerdict(finding, {
        found: `${[...side(below, "lower"), ...side(above, "higher")].join(", and ")} than the other ${people}`,
        unclear: `None of the ${people} clearly rates higher or lower than the others`,
        untested: `There is too little data to tell whether any of the ${people} is stricter`,
      }),
      details: [
        `Against the others' mean on the same ${plural(item)}, the extremes are ${eachValue([lowest, highest], "signed")}`,
      ],
    };
  },
};
