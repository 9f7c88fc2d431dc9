import { counted, listed, plural, show } from "../../text/format.js";
import { isFound } from "../finding.js";
import {
  agree,
  alwaysAnswering,
  asLead,
  BLIND,
  byVerdict,
  eachValue,
  estimated,
  MEASURES,
  NOISE,
  nameList,
  some,
  type Words,
} from "./phrases.js";

/** A correlation says how well scores follow the reference, and not how near to it they lie. */
function leads(measure: string, who: string[], reference: string): Record<"most" | "more", string> {
  const [follows, comes] = [agree(who, "follows", "follow"), agree(who, "comes", "come")];
  return measure === "r"
    ? { most: `${follows} ${reference} best`, more: `${follows} ${reference} better` }
    : { most: `${comes} closest to ${reference}`, more: `${comes} closer to ${reference}` };
}

export const MODEL_WORDS: Words<"closest" | "standing" | "baseline" | "compare" | "methods" | "missing"> = {
  closest({ first, last, level, count, measure, items, unranked, ownWork, constant, noise }, finding) {
    const { reference, item } = finding.scope.words;
    const { name, format } = MEASURES[measure];
    const one = leads(measure, [first.name], reference);
    const few = level.length === 1 || level.length <= Math.min(2, count - 2);
    const found = few
      ? `${listed(level)} ${leads(measure, level, reference).most}`
      : `${first.name} ${one.more} than ${last.name}`;
    const fixed = constant && first.value >= constant.error && `always answering ${constant.answer}`;
    const best = `${estimated(finding.estimate, format)} for ${first.name}`;
    return {
      says: byVerdict(finding, {
        found: fixed ? `${found}, but no closer than ${fixed}` : found,
        unclear: fixed ? `No model ${one.more} than ${fixed}` : `No model clearly ${one.most}`,
        untested: `There is too little data to say which model ${one.most}`,
      }),
      details: [
        `The ${name} runs from ${best} to ${show(last.value, format)} for ${last.name}`,
        alwaysAnswering(constant, format),
        isFound(finding) && !few && `${first.name} is not clearly ahead of ${counted(level.length - 1, "other")}`,
        noise && NOISE,
        unranked.length > 0 && `${listed(unranked)} rated too few ${plural(item)} to be ranked`,
      ],
      checks: [
        `The models are compared on the ${counted(items, item)} that all of them rated${ownWork ? " or wrote" : ""}`,
        ownWork && "The errors allow for who wrote each, since a model does not judge its own work",
      ],
    };
  },

  standing({ name, measure, items, place, count, rivals, repeats, constant }, { scope, estimate }) {
    const { reference, item } = scope.words;
    const { name: what, format } = MEASURES[measure];
    const value = show(estimate?.value, format);
    const alone = {
      r: `${name} scores ${value} for following ${reference}, where 1 is perfect`,
      mae: `${name} is off from ${reference} by ${value} on average`,
      misaligned: `${name} misses ${reference} on ${value} of ${plural(item)}`,
    }[measure];
    const at = measure === "r" ? "in following" : "in closeness to";
    return {
      says: count === 1 ? alone : `${name} ranks ${place} of ${count} ${at} ${reference}`,
      names: ["rater"],
      details: [
        `Its ${what} is ${estimated(estimate, format)} on ${counted(items, item)}`,
        alwaysAnswering(constant, format),
        rivals > 0 && `It is not clearly ahead of ${counted(rivals, "other")}`,
        place > 1 && "Neighbouring places may differ by chance alone",
        repeats && "A model has a place for each method that it was scored by",
      ],
    };
  },

  baseline({ above, count, best, baseline, only }, finding) {
    const clearly = best.value > baseline ? "clearly " : "";
    const winners = nameList(above);
    const gap = estimated(finding.estimate, "signed");
    return {
      says: byVerdict(finding, {
        found: `${some(winners, count)} ${agree(winners, "beats", "beat")} ${BLIND}`,
        unclear: only ? `${only} does not ${clearly}beat ${BLIND}` : `No model ${clearly}beats ${BLIND}`,
        untested: `There are too few countries to tell whether ${only ?? "a model"} beats ${BLIND}`,
      }),
      names: only ? ["rater"] : [],
      details: [
        `The guess takes the other countries' mean, and has a correlation of ${show(baseline)}`,
        `${only ? best.name : `The best model, ${best.name},`} has ${show(best.value)}, a difference of ${gap}`,
        !isFound(finding) && (finding.estimate?.low ?? 0) > 0 && "A stricter test shows that this could be chance",
      ],
    };
  },

  compare({ measure, a, b, items, constant }, finding) {
    const { reference, item } = finding.scope.words;
    const { name, format, gap } = MEASURES[measure];
    const [ahead, behind] = a.value > b.value === (measure === "r" || measure === "als") ? [a, b] : [b, a];
    const lead = estimated(asLead(finding.estimate), gap);
    const does = measure === "als" ? "scores higher" : leads(measure, [ahead.name], reference).more;
    return {
      says: byVerdict(finding, {
        found: `${ahead.name} ${does} than ${behind.name}`,
        unclear: `Neither ${a.name} nor ${b.name} clearly ${does}`,
        untested: `There is too little data to rank ${a.name} and ${b.name}`,
      }),
      details: [
        `The ${name} is ${eachValue([ahead, behind], format)}, a lead of ${lead}`,
        alwaysAnswering(constant, format),
      ],
      checks: [`They are compared on the ${counted(items, item)} that both rated`],
    };
  },

  methods({ first, second, models }, finding) {
    const [better, worse] = (finding.estimate?.value ?? 0) > 0 ? [first, second] : [second, first];
    const whose = models.length === 1 ? `For ${models[0]}` : `Across ${counted(models.length, "model")}`;
    const outcome = byVerdict(finding, {
      found: `${better} scores do better than ${worse} scores`,
      unclear: `neither ${first} nor ${second} scores are clearly better`,
      untested: `there is too little data to compare ${first} with ${second} scores`,
    });
    const gap = estimated(finding.estimate, "signed");
    return {
      says: `${whose}, ${outcome}`,
      names: ["rater"],
      details: [
        `The ${models.length > 1 ? "average " : ""}difference in correlation, ${first} less ${second}, is ${gap}`,
      ],
    };
  },

  missing({ answers, tied, name }, { scope }) {
    const from = name ? ` from ${name}` : "";
    const lost =
      answers === 0
        ? `Every answer${from} gave a usable rating`
        : `${counted(answers, "answer")}${from} gave no usable rating`;
    const ties = `a rater's own answers on one ${scope.words.item} tied ${counted(tied, "time")}`;
    return {
      says: tied > 0 ? `${lost}, ${answers === 0 ? "but" : "and"} ${ties}` : lost,
      names: ["rater"],
      details: [answers > 0 && "Such answers are left out of every figure", tied > 0 && "A tie counts as a miss"],
    };
  },
};
