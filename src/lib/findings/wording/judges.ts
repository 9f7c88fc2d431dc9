import type { StandInReason } from "../../analysis/stand-in.js";
import { kappaName } from "../../analysis/weighting.js";
import { MIN_ITEMS_PER_PERSON } from "../../statistics/alternative-annotator.js";
import type { Estimate } from "../../statistics/value.js";
import { counted, listed, oneOf, plural, show, withInterval } from "../../text/format.js";
import type { Named } from "../facts.js";
import { isFound } from "../finding.js";
import { agree, byVerdict, eachValue, estimated, intervalOf, nameList, some, type Words } from "./phrases.js";

const SCALE = "1 is perfect and 0 is chance";

/** Krippendorff's marks: 0.8 for reliable data, and 0.667 for tentative conclusions. */
function howWell({ value }: Estimate): string {
  const alpha = value ?? 0;
  if (alpha < 0.2) return "hardly agree with each other";
  return `agree with each other ${alpha >= 0.8 ? "well" : alpha >= 0.667 ? "fairly well" : "only in part"}`;
}

function amongPeople(people: string, alpha: Estimate): string | false {
  return alpha.value !== null && `The ${people} ${howWell(alpha)}, at ${show(alpha.value)} where 1 is perfect`;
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
  "stand-in" | "judge-stands-in" | "panel" | "agreement" | "crowd" | "yardstick" | "match" | "severity"
> = {
  "stand-in"({ yes, no, count, published, nearest, people }, finding) {
    const one = oneOf(finding.scope.words.people);
    const alone = `The alternative annotator test alone passes ${published} of ${counted(count, "judge")}`;
    return {
      says: byVerdict(finding, {
        found: `${some(yes, count, "model judge")} could stand in for ${one}`,
        unclear: no.length === count ? `No model can stand in for ${one}` : `No model is shown to stand in for ${one}`,
        untested: `There is too little data to tell whether a model could stand in for ${one}`,
      }),
      details: [
        finding.verdict === "unclear" && `The nearest is ${nearest.name}`,
        finding.verdict === "unclear" && whyNot(nearest.reason, nearest.constant),
        amongPeople(finding.scope.words.people, people),
      ],
      checks: [
        yes.length > 2 && `They are ${listed(yes, 8)}`,
        no.length > 0 && no.length < count && `${some(no, count, "judge")} cannot`,
        finding.verdict !== "untested" && alone,
      ],
    };
  },

  "judge-stands-in"({ name, row, constant, unit, lean, people }, { scope: { words }, verdict }) {
    const could = `${name} could stand in for ${oneOf(words.people)}`;
    const says = {
      yes: could,
      no: `${name} cannot stand in for ${oneOf(words.people)}`,
      unclear: `${verdict === "untested" ? "There is too little data to tell" : "It is not clear"} whether ${could}`,
    }[row.answer];
    const [judge, person, fixed] = [row.judge_distance, row.person_distance, row.constant_distance].map(({ value }) =>
      show(value, unit === "misses" ? "percent" : "number"),
    );
    const far =
      unit === "misses"
        ? `It differs from the other people ${judge} of the time`
        : `It is ${judge} ${unit} from the other people`;
    return {
      says,
      names: ["rater"],
      details: [
        whyNot(row.reason, constant),
        `${far}, against ${person} for a person and ${fixed} for the best fixed answer`,
        lean !== undefined && `It is ${lean > 0 ? words.high : words.low} by ${show(Math.abs(lean))} on average`,
      ],
      checks: [
        row.winning_rate.value !== null &&
          `In the alternative annotator test it wins against ${show(row.winning_rate.value, "percent")} of the people, and needs half`,
        amongPeople(words.people, people),
      ],
    };
  },

  // It speaks of one group. To name both would suggest a difference that nothing tested.
  panel({ people, models }, { scope, verdict }) {
    const [who, alpha] = people ? [scope.words.people, people] : ["models", models as Estimate];
    return {
      says:
        verdict === "untested"
          ? `There is too little data to say how well the ${who} agree`
          : `The ${who} ${howWell(alpha)}`,
      details: [
        `Their agreement is ${withInterval(alpha)}, where ${SCALE}`,
        people && models && `Among the models it is ${show(models.value)}`,
      ],
      checks: ["The measure is Krippendorff's α"],
    };
  },

  agreement({ measure, models, lowest, highest, pairs }) {
    const span = pairs === 1 ? `is ${show(lowest)}` : `runs from ${show(lowest)} to ${show(highest)}`;
    const who = `${pairs === 1 ? "the " : ""}two ${models ? "models" : "raters"}`;
    return {
      says: `Agreement between ${who} ${span}, where 1 is perfect`,
      details: [
        measure === "r"
          ? "This is the correlation of their scores: 0 is chance"
          : `This is Cohen's ${kappaName(measure)}: 0 is chance`,
      ],
    };
  },

  crowd({ people, count, quartiles: [lower, upper], items, weighting }, { scope: { words }, estimate }) {
    const who = people ? words.people : "models";
    const typical = `The typical one of ${show(count, "count")} ${who}`;
    return {
      says: `${typical} scores ${show(estimate?.value)} for agreeing with the rest, where 1 is perfect`,
      details: [
        `Half of them score from ${show(lower)} to ${show(upper)}, and 0 is chance`,
        `The typical one rated ${counted(Math.round(items), words.item)} that others did`,
      ],
      checks: [
        `This is the median of each rater's ${kappaName(weighting)} with one other at a time`,
        "The fewer items a rater has, the more of that spread is chance",
      ],
    };
  },

  yardstick({ above, below, count, only, weighting, items }, finding) {
    const { people, item } = finding.scope.words;
    const side = (list: Named[]): string => `${some(nameList(list), count)} ${agree(list, "agrees", "agree")}`;
    const [main, word] = above.length > 0 ? [above, "more"] : [below, "less"];
    const nobody = only ? `${only} does not clearly agree` : "No model clearly agrees";
    const also = above.length > 0 && below.length > 0 ? `, and ${side(below)} less` : "";
    return {
      says: byVerdict(finding, {
        found: `${side(main)} with ${oneOf(people)} ${word} than another person does${also}`,
        unclear: `${nobody} with ${oneOf(people)} more or less than another person does`,
        untested: `There is too little data to hold ${only ?? "the models"} against the ${people}`,
      }),
      names: only ? ["rater"] : [],
      details: [`Between two people, ${kappaName(weighting)} is ${estimated(finding.estimate)}`],
      checks: [
        isFound(finding) &&
          `On the same ${counted(items, item)}, it differs from that by ${eachValue([...above, ...below], "signed")}`,
      ],
    };
  },

  match({ against, models, count, crowd, banded, lowest, highest, commonest }, { estimate, scope }) {
    const [least, most] = [lowest, highest].map(({ value }) => show(value, "percent"));
    const share = least === most ? least : `${least} to ${most}`;
    const one = count === 1 && !crowd;
    const who = one ? lowest.name : `The ${models ? "models" : scope.words.people}`;
    const matches = banded ? `${one ? "falls" : "fall"} in the same band as` : one ? "matches" : "match";
    return {
      says: `${who} ${matches} ${against} on ${share} of ${crowd ? "their ratings" : plural(scope.words.item)}`,
      names: one ? ["rater"] : [],
      details: [
        intervalOf(estimate, "percent"),
        `Always giving the commonest answer would match ${show(commonest, "percent")}`,
      ],
    };
  },

  severity({ above, below, count, lowest, highest, furthest }, finding) {
    const { people, item } = finding.scope.words;
    const side = (list: Named[], word: string): string[] =>
      list.length === 0 ? [] : [`${some(nameList(list), count, "person")} ${agree(list, "rates", "rate")} ${word}`];
    const sides = [...side(below, "lower"), ...side(above, "higher")];
    return {
      says: byVerdict(finding, {
        found: `${sides.join(", and ")} than the other ${people}`,
        unclear: `None of the ${people} clearly rates higher or lower than the others`,
        untested: `There is too little data to tell whether any of the ${people} is stricter`,
      }),
      details: [`On the same ${plural(item)}, the widest gaps are ${eachValue([lowest, highest], "signed")}`],
      checks: [
        isFound(finding) &&
          `One strict person makes the rest look lenient, so another's gap counts only if it shows without ${furthest} too`,
      ],
    };
  },
};
