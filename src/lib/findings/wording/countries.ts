import { counted, listed, plural, show } from "../../text/format.js";
import type { Facts } from "../facts.js";
import { isFound } from "../finding.js";
import {
  agree,
  BLIND,
  byVerdict,
  eachValue,
  estimated,
  MEASURES,
  NOISE,
  nameList,
  quoted,
  type Sentences,
  some,
  theModels,
  type Words,
} from "./phrases.js";

/** What the mean over the models would hide. */
function modelByModel({ gaps, own }: Facts["western-gap"]): Sentences {
  if (gaps.length < 2) return [];
  const negative = gaps.filter(({ value }) => value < 0).length;
  const clear = nameList([...own.above, ...own.below]);
  return [
    negative > 0 && negative < gaps.length && `The gap is negative for ${negative} of ${counted(gaps.length, "model")}`,
    clear.length > 0 && `One by one, it is clear for ${clear.length === own.count ? "each model" : listed(clear)}`,
  ];
}

type Kinds = "western-gap" | "country-extremes" | "country-order" | "country-furthest";

export const COUNTRY_WORDS: Words<Kinds> = {
  "western-gap"(facts, finding) {
    const { measure, models, western, other, countries, gaps, own, baseline, shuffled, noise } = facts;
    const { name } = MEASURES[measure];
    const does = (list: string[], higher: boolean): string =>
      measure === "r"
        ? `${agree(list, "fits", "fit")} Western countries ${higher ? "better" : "worse"} than the rest`
        : `${agree(list, "errs", "err")} ${higher ? "more" : "less"} in Western countries than elsewhere`;
    const one = models.length === 1;
    const apart = nameList(own.above.length > 0 ? own.above : own.below);
    const hidden = !isFound(finding) && apart.length > 0 && !one;
    const [who, shows] = one ? [models[0], "shows"] : ["On average the models", "show"];
    return {
      says: byVerdict(finding, {
        found: `${who} ${does(models, western > other)}`,
        unclear: hidden
          ? `${some(apart, own.count)} ${does(apart, own.above.length > 0)}, but the average gap is not clear`
          : `${who} ${shows} no clear gap between Western and other countries`,
        untested: `There are too few countries to test ${theModels(models)} for a Western gap`,
      }),
      names: ["rater"],
      local: hidden,
      details: [
        `The ${one ? "" : "average "}gap in ${name} is ${estimated(finding.estimate, "signed")}`,
        !one && `It is ${eachValue(gaps.slice(0, 2), "signed")}${gaps.length > 2 ? ", the two best models" : ""}`,
        baseline !== undefined && `With no model at all, ${BLIND} has a gap of ${show(baseline, "signed")}`,
        shuffled !== undefined && `Shuffled scores give ${show(shuffled, "signed")}`,
        noise && NOISE,
      ],
      checks: [
        `The ${name} is ${show(western)} in ${countries[0]} Western countries and ${show(other)} in ${countries[1]} others`,
        ...modelByModel(facts),
      ],
    };
  },

  "country-extremes"({ country, highest, lowest }, { scope }) {
    const ends = `highest for ${quoted(highest.name)} and lowest for ${quoted(lowest.name)}`;
    return {
      says: `In ${country}, ${scope.words.reference} is ${ends}`,
      // No rater has a part in it.
      names: ["country", "rater"],
      details: [`It is ${show(highest.value)} for the first and ${show(lowest.value)} for the second`],
    };
  },

  "country-order"({ country, count, best, baseline }, { scope }) {
    const who = count === 1 ? best.name : "the best model";
    const order = `at ordering the ${plural(scope.words.article)}`;
    return {
      says: `For ${country}, ${who} scores ${show(best.value)} ${order}, and ${BLIND} ${show(baseline)}`,
      names: count === 1 ? ["country", "rater"] : ["country"],
      details: ["These are correlations, where 1 is perfect", count > 1 && `The best of ${count} is ${best.name}`],
      checks: ["This describes one country, and is not tested"],
    };
  },

  "country-furthest"({ country, topic, models, score, reference }, { scope }) {
    const mean = models.length === 1 ? models[0] : `The mean of ${counted(models.length, "model")}`;
    return {
      says: `For ${country}, ${theModels(models)} ${agree(models, "is", "are")} furthest off on ${quoted(topic)}`,
      names: ["country", "rater"],
      details: [`${mean} gives ${show(score)}, where ${scope.words.reference} is ${show(reference)}`],
      checks: ["This describes one country, and is not tested"],
    };
  },
};
