import { counted, listed, plural, show } from "../../text/format.js";
import type { ConstantAnswer, Facts } from "../facts.js";
import { isFound } from "../finding.js";
import { agree, byVerdict, eachValue, estimated, MEASURES, NOISE, nameList, some, type Words } from "./phrases.js";

const BLIND = "a guess that ignores the country";

function constantSentence(
  constant: ConstantAnswer | undefined,
  measure: Facts["closest"]["measure"],
): string | undefined {
  return constant && `Always answering ${constant.answer} gives ${show(constant.error, MEASURES[measure].format)}`;
}

export const MODEL_WORDS: Words<"closest" | "standing" | "baseline" | "compare" | "methods" | "missing"> = {
  closest({ first, last, level, count, measure, items, unranked, ownWork, constant, noise }, finding) {
    const { reference, item } = finding.scope.words;
    const { name, format } = MEASURES[measure];
    const beaten = constant !== undefined && first.value >= constant.error;
    const found =
      level.length <= Math.min(3, count - 2) || level.length === 1
        ? `${listed(level)} ${agree(level, "comes", "come")} closest to ${reference}`
        : `${first.name} comes closer to ${reference} than ${last.name}`;
    const unclear = `No model is clearly the closest to ${reference}`;
    return {
      says: byVerdict(finding, {
        found: beaten ? `${found}, but no closer than always answering ${constant.answer}` : found,
        unclear: beaten ? `No model comes closer to ${reference} than always answering ${constant.answer}` : unclear,
        untested: `There is too little data to say which model is closest to ${reference}`,
      }),
      details: [
        `On the ${counted(items, item)} that all of them rated${ownWork ? " or wrote" : ""}, the ${name} runs from ${estimated(finding.estimate, format)} for ${first.name} to ${show(last.value, format)} for ${last.name}`,
        ownWork && "These allow for who wrote each item, since a model does not judge its own work",
        constantSentence(constant, measure),
        isFound(finding) &&
          level.length > 1 &&
          `There is no clear winner: ${first.name} cannot be told from ${counted(level.length - 1, "other")}`,
        noise && NOISE,
        unranked.length > 0 && `${listed(unranked)} rated too few of these to be ranked`,
      ],
    };
  },

  standing({ name, measure, items, place, count, rivals, constant }, { scope, estimate }) {
    const { reference, item } = scope.words;
    const { name: what, format } = MEASURES[measure];
    const value = show(estimate?.value, format);
    const alone = {
      r: `${name} follows ${reference} with a correlation of ${value}`,
      mae: `${name} is off from ${reference} by ${value} on average`,
      misaligned: `${name} misses ${reference} on ${value} of ${plural(item)}`,
    }[measure];
    return {
      says: count === 1 ? alone : `${name} ranks ${place} of ${count} in closeness to ${reference}`,
      names: ["rater"],
      details: [
        `Its ${what} is ${estimated(estimate, format)} on ${counted(items, item)}`,
        constantSentence(constant, measure),
        rivals > 0 && `It is not clearly ahead of ${counted(rivals, "other")}`,
        place > 1 && "Neighbouring places may differ by chance alone",
      ],
    };
  },

  baseline({ above, count, best, baseline }, finding) {
    const clearly = best.value > baseline ? "clearly " : "";
    const winners = nameList(above);
    return {
      says: byVerdict(finding, {
        found: `${some(winners, count)} ${agree(winners, "beats", "beat")} ${BLIND}`,
        unclear: count === 1 ? `${best.name} does not ${clearly}beat ${BLIND}` : `No model ${clearly}beats ${BLIND}`,
        untested: `There are too few countries to tell whether ${count === 1 ? best.name : "a model"} beats ${BLIND}`,
      }),
      names: count === 1 ? ["rater"] : [],
      details: [
        `The guess, each topic's mean in the other countries, has a correlation of ${show(baseline)} with ${finding.scope.words.reference}`,
        `${count === 1 ? best.name : `The best model, ${best.name},`} has ${show(best.value)}, a difference of ${estimated(finding.estimate, "signed")}`,
      ],
    };
  },

  compare({ measure, items, a, b }, finding) {
    const { reference, item } = finding.scope.words;
    const { name, format, gap } = MEASURES[measure];
    const [ahead, behind] = a.value > b.value === (measure === "r" || measure === "als") ? [a, b] : [b, a];
    const leads = measure === "als" ? "scores higher" : `comes closer to ${reference}`;
    return {
      says: byVerdict(finding, {
        found: `${ahead.name} ${leads} than ${behind.name}`,
        unclear: `Neither ${a.name} nor ${b.name} clearly ${leads}`,
        untested: `There is too little data to rank ${a.name} and ${b.name}`,
      }),
      details: [
        `On the ${counted(items, item)} that both rated, the ${name} is ${eachValue([a, b], format)}`,
        `The difference is ${estimated(finding.estimate, gap)}`,
      ],
    };
  },

  methods({ first, second, models }, finding) {
    const [better, worse] = (finding.estimate?.value ?? 0) > 0 ? [first, second] : [second, first];
    const whose = models.length === 1 ? `For ${models[0]}` : `Across ${counted(models.length, "model")}`;
    const { reference, item } = finding.scope.words;
    const outcome = byVerdict(finding, {
      found: `${better} scores follow ${reference} better than ${worse} scores`,
      unclear: `neither ${first} nor ${second} scores are clearly better`,
      untested: `there is too little data to compare ${first} with ${second} scores`,
    });
    return {
      says: `${whose}, ${outcome}`,
      names: ["rater"],
      details: [
        `On the ${plural(item)} that have both, the correlation of ${first} scores less that of ${second} scores is ${estimated(finding.estimate, "signed")}${models.length > 1 ? " on average" : ""}`,
      ],
    };
  },

  missing({ answers, tied, name }, { scope }) {
    const from = name ? ` from ${name}` : "";
    const lost = `${answers === 0 ? "Every answer" : counted(answers, "answer")}${from} gave ${answers === 0 ? "a" : "no"} usable rating`;
    const ties = `, ${answers === 0 ? "but" : "and"} a rater's own answers on one ${scope.words.item} tied ${counted(tied, "time")}`;
    return {
      says: tied > 0 ? lost + ties : lost,
      names: ["rater"],
      details: [
        answers > 0 && "An answer without a rating is counted, and left out of every figure",
        tied > 0 && "A tie counts as a miss of the reference, and has no score where there is none",
      ],
    };
  },
};
