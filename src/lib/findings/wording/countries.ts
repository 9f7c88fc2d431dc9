import { counted, listed, show } from "../../text/format.js";
import type { Facts } from "../facts.js";
import { isFound } from "../finding.js";
import {
  agree,
  byVerdict,
  eachValue,
  estimated,
  MEASURES,
  NOISE,
  nameList,
  quoted,
  some,
  theModels,
  type Words,
} from "./phrases.js";

/** What the mean over the models would hide. */
function modelByModel({ gaps, own }: Facts["western-gap"]): (string | false)[] {
  if (gaps.length < 2) return [];
  const negative = gaps.filter(({ value }) => value < 0).length;
  const clear = nameList([...own.above, ...own.below]);
  return [
    gaps.length === 2
      ? `It is ${eachValue(gaps, "signed")}`
      : `For the two models that follow the reference best, it is ${eachValue(gaps.slice(0, 2), "signed")}`,
    gaps.length > 2 &&
      negative > 0 &&
      negative < gaps.length &&
      `It is negative for ${negative} of ${counted(gaps.length, "model")}`,
    clear.length > 0 && `Taken one by one, the gap is clear for ${clear.length === own.count ? "each" : listed(clear)}`,
  ];
}

export const COUNTRY_WORDS: Words<"western-gap" | "country-extremes" | "country-furthest"> = {
  "western-gap"(facts, finding) {
    const { measure, models, western, other, countries, own, baseline, noise } = facts;
    const { reference } = finding.scope.words;
    const does = (list: string[], higher: boolean): string =>
      measure === "r"
        ? `${agree(list, "follows", "follow")} ${reference} ${higher ? "better" : "worse"} in Western countries than elsewhere`
        : `${agree(list, "errs", "err")} ${higher ? "more" : "less"} in Western countries than elsewhere`;
    const apart = nameList(own.above.length > 0 ? own.above : own.below);
    const gap = `gap in ${measure === "r" ? "correlation" : "error"} between Western and other countries`;
    const hidden = !isFound(finding) && apart.length > 0 && models.length > 1;
    const unclear = hidden
      ? `The models' average shows no clear Western gap, but ${some(apart, own.count)} ${does(apart, own.above.length > 0)}`
      : `${models.length === 1 ? `${models[0]} shows` : "On average the models show"} no clear ${gap}`;
    return {
      says: byVerdict(finding, {
        found: `${models.length === 1 ? "" : "On average "}${theModels(models)} ${does(models, western > other)}`,
        unclear,
        untested: `There are too few countries to test ${models.length === 1 ? `${models[0]} ` : ""}for a ${gap}`,
      }),
      names: ["rater"],
      local: hidden,
      details: [
        `The ${MEASURES[measure].name} is ${show(western)} in ${countries[0]} Western countries and ${show(other)} in ${countries[1]} others, a gap of ${estimated(finding.estimate, "signed")}`,
        ...modelByModel(facts),
        baseline !== undefined &&
          `A guess that ignores the country, with no model at all, has a gap of ${show(baseline, "signed")}`,
        noise && NOISE,
      ],
    };
  },

  "country-extremes"({ country, highest, lowest }, { scope }) {
    return {
      says: `In ${country}, ${scope.words.reference} is highest for ${quoted(highest.name)} and lowest for ${quoted(lowest.name)}`,
      names: ["country"],
      details: [`It is ${show(highest.value)} for the first and ${show(lowest.value)} for the second`],
    };
  },

  "country-furthest"({ country, topic, models, score, reference, places }, { scope }) {
    const who = theModels(models);
    const mean = models.length === 1 ? models[0] : `The mean of ${counted(models.length, "model")}`;
    return {
      says: places
        ? `For ${country}, ${who} ${agree(models, "puts", "put")} ${quoted(topic)} furthest out of order`
        : `For ${country}, ${who} ${agree(models, "is", "are")} furthest off on ${quoted(topic)}`,
      names: ["country", "rater"],
      details: [
        places
          ? `Of ${counted(places, scope.words.article)}, counted from the lowest, it has place ${show(reference, "plain")} by ${scope.words.reference}. ${mean} gives it place ${show(score, "plain")}`
          : `${mean} gives ${show(score)}, where ${scope.words.reference} is ${show(reference)}`,
        "This describes one country, and is not tested",
      ],
    };
  },
};
