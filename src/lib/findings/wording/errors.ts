import { counted, plural, show } from "../../text/format.js";
import { DEFAULT_DIRECTIONS } from "../../text/words.js";
import type { Facts, Named } from "../facts.js";
import { isFound } from "../finding.js";
import {
  agree,
  alwaysAnswering,
  byVerdict,
  eachValue,
  estimated,
  MEASURES,
  NOISE,
  nameList,
  offBy,
  quoted,
  some,
  standsAlone,
  theModels,
  type Words,
} from "./phrases.js";

const FEWEST_FOR_A_SHARE = 20;

function whose(models: string[]): string {
  return models.length === 1 ? `${models[0]}'s` : "the models'";
}

/** Whether shuffled scores already show half of the difference between the two ends. */
function owedToLevels({ first, last, shuffled }: Facts["hardest"]): boolean {
  return shuffled !== undefined && shuffled[0] - shuffled[1] >= (first.value - last.value) / 2;
}

export const ERROR_WORDS: Words<"misaligned" | "no-level" | "lean" | "hardest"> = {
  misaligned({ models, threshold, ratings, high, low, constant }, { scope: { words }, estimate }) {
    const [offOne, off] =
      threshold.size === undefined ? ["differs from", "differ from"] : ["is far from", "are far from"];
    // A share of a handful would be quoted as if it were a rate.
    const few = ratings < FEWEST_FOR_A_SHARE;
    const count = Math.round((estimate?.value ?? 0) * ratings);
    const part = few
      ? `${count} of ${whose(models)} ${counted(ratings, "rating")}`
      : `${show(estimate?.value, "percent")} of ${whose(models)} ratings`;
    return {
      says: `${part} ${few && count === 1 ? offOne : off} ${words.reference}`,
      names: ["rater"],
      details: [
        `${estimated(estimate, "percent")} of ${counted(ratings, "rating")} are ${offBy(threshold, "it")}`,
        alwaysAnswering(constant, "percent"),
      ],
      checks: [
        high !== undefined && `${show(high, "percent")} are ${words.high} and ${show(low, "percent")} ${words.low}`,
      ],
    };
  },

  "no-level"({ distances, paper }, { scope }) {
    const stretched = "Each model's scores were stretched to fill the scale, so only their order has a meaning";
    if (distances) return { says: "These scores cannot tell how far apart two models are", details: [stretched] };
    if (!paper) return { says: "These scores cannot be called high or low", details: [stretched] };
    const [real, shuffled] = [paper.misaligned, paper.shuffled].map((share) => show(share, "percent"));
    return {
      says: `By the paper's measure ${real} of ${whose(paper.models)} scores are far off; shuffled scores give ${shuffled}`,
      names: ["rater"],
      details: [`EvalMORAAL counts the scores that are ${offBy(paper.threshold, scope.words.reference)}`, stretched],
    };
  },

  lean({ above, below, count, averages: [lowest, highest], reference, people }, finding) {
    const { words } = finding.scope;
    const noun = people ? "person" : "model";
    // A rater "is too lenient", but "rates too high".
    const rates = words.high === DEFAULT_DIRECTIONS.high;
    const [one, several] = rates ? ["rates", "rate"] : ["is", "are"];
    const side = (list: Named[], word: string): string[] =>
      list.length === 0 ? [] : [`${some(nameList(list), count, noun)} ${agree(list, one, several)} ${word}`];
    const span =
      count === 1
        ? `The average score of ${lowest.name} is ${show(lowest.value)}`
        : `Average scores run from ${show(lowest.value)} to ${show(highest.value)}`;
    const names = count === 1 ? ["rater"] : [];
    if (reference === undefined) return { says: span, names, details: [] };
    const beside = `${span}, against ${show(reference)} for ${words.reference}`;
    const [none, not] = rates ? ["clearly rates", "does not clearly rate"] : ["is clearly", "is not clearly"];
    const nobody = count === 1 ? `${lowest.name} ${not}` : `No ${noun} ${none}`;
    return {
      says: byVerdict(finding, {
        found: [...side(above, words.high), ...side(below, words.low)].join(", and "),
        unclear: `${nobody} ${words.high} or ${words.low}`,
        untested: beside,
      }),
      names,
      details: [finding.verdict === "untested" ? "There is too little data to test the gap" : beside],
      checks: [isFound(finding) && `Item by item, the gap averages ${eachValue([...above, ...below], "signed")}`],
    };
  },

  hardest(facts, finding) {
    const { first, last, measure, groups, models, located, noise, shuffled } = facts;
    const { article, reference, item } = finding.scope.words;
    const kind = groups ? `group of ${plural(article)}` : article;
    const kinds = groups ? `groups of ${plural(article)}` : plural(article);
    const [who, worst, best] = [theModels(models, true), quoted(first.name), quoted(last.name)];
    const things = located ? "countries" : plural(item);
    const [does, most, more] =
      measure === "r"
        ? [`${agree(models, "tells", "tell")} ${things} apart`, "worst", "worse"]
        : [`${agree(models, "strays", "stray")} from ${reference}`, "most", "more"];
    const where = standsAlone(facts) ? `${most} on ${worst}` : `${more} on ${worst} than on ${best}`;
    const { name, format } = MEASURES[measure];
    const what = measure === "misaligned" ? "share of ratings far off" : name;
    const byChance = shuffled && `Shuffled scores give ${show(shuffled[0], format)} and ${show(shuffled[1], format)}`;
    return {
      says: byVerdict(finding, {
        found: `${who} ${does} ${where}`,
        unclear: `No ${kind} is clearly the hardest for ${theModels(models)}`,
        untested: `There is too little data to rank the ${kinds} for ${theModels(models)}`,
      }),
      names: ["rater"],
      details: [
        `The ${what} is ${estimated(finding.estimate, format)} on ${worst} and ${show(last.value, format)} on ${best}`,
        noise && NOISE,
        owedToLevels(facts) && `${byChance}, so much of that comes from where ${reference} lies`,
      ],
      checks: [!owedToLevels(facts) && byChance],
    };
  },
};
