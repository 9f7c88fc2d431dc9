import { counted, plural, show } from "../../text/format.js";
import type { Failing, Named } from "../facts.js";
import { isFound } from "../finding.js";
import {
  agree,
  byVerdict,
  eachValue,
  estimated,
  MEASURES,
  NOISE,
  nameList,
  offBy,
  quoted,
  some,
  theModels,
  type Words,
} from "./phrases.js";

function outOf({ failing, responses }: Failing): string {
  return `${show(failing, "count")} of ${show(responses, "count")}`;
}

type Kinds = "misaligned" | "no-level" | "lean" | "hardest" | "responses" | "authors" | "conflicts" | "majority";

export const ERROR_WORDS: Words<Kinds> = {
  misaligned({ models, threshold, ratings, high, low, constant }, { scope, estimate }) {
    const { words } = scope;
    const off = threshold.size === undefined ? "differ from" : "are far from";
    return {
      says: `${show(estimate?.value, "percent")} of ${models.length === 1 ? `${models[0]}'s` : "the models'"} ratings ${off} ${words.reference}`,
      names: ["rater"],
      details: [
        `Of ${counted(ratings, "rating")}, ${estimated(estimate, "percent")} are ${offBy(threshold, words.reference)}`,
        high !== undefined && `${show(high, "percent")} are ${words.high} and ${show(low, "percent")} ${words.low}`,
        constant && `Always answering ${constant.answer} gives ${show(constant.error, "percent")}`,
      ],
    };
  },

  "no-level"({ paper }, { scope }) {
    return {
      says: "These scores show only an order, so they cannot be called high or low",
      details: [
        "Each model's scores were stretched to fill the scale, so their level is arbitrary. Their correlations are not",
        paper &&
          `By the EvalMORAAL paper's measure, ${show(paper.misaligned, "percent")} are ${offBy(paper.threshold, scope.words.reference)}; shuffled scores give ${show(paper.shuffled, "percent")}`,
      ],
    };
  },

  lean({ above, below, count, averages: [lowest, highest], reference, people }, finding) {
    const { words } = finding.scope;
    const noun = people ? "person" : "model";
    const side = (list: Named[], word: string): string[] =>
      list.length === 0 ? [] : [`${some(nameList(list), count, noun)} ${agree(list, "is", "are")} ${word}`];
    const span =
      count === 1
        ? `The average score of ${lowest.name} is ${show(lowest.value)}`
        : `Average scores run from ${show(lowest.value)} to ${show(highest.value)}`;
    const names = count === 1 ? ["rater"] : [];
    if (reference === undefined) return { says: span, names, details: [] };
    const tested = finding.verdict !== "untested";
    const unclear = count === 1 ? `${lowest.name} is not` : `No ${noun} is`;
    return {
      says: byVerdict(finding, {
        found: [...side(above, words.high), ...side(below, words.low)].join(", and "),
        unclear: `${unclear} clearly ${words.high} or ${words.low}`,
        untested: `${span}, against ${show(reference)} for ${words.reference}`,
      }),
      names,
      details: [
        tested
          ? `${span}, against ${show(reference)} for ${words.reference}`
          : "There is too little data to test the gap",
        isFound(finding) && `The average gap is ${eachValue([...above, ...below], "signed")}`,
      ],
    };
  },

  hardest({ first, last, level, measure, groups, models, located, noise }, finding) {
    const { article, reference, item } = finding.scope.words;
    const kind = groups ? `group of ${plural(article)}` : article;
    const kinds = groups ? `groups of ${plural(article)}` : plural(article);
    const [who, worst, best] = [theModels(models, true), quoted(first.name), quoted(last.name)];
    const differences = `the differences between ${located ? "countries" : plural(item)}`;
    const [does, most, more] =
      measure === "r"
        ? [`${agree(models, "follows", "follow")} ${differences}`, "least", "less"]
        : [`${agree(models, "strays", "stray")} from ${reference}`, "most", "more"];
    const what = {
      r: `The correlation with ${reference} within a ${article}`,
      mae: "The mean error",
      misaligned: "The share of misaligned ratings",
    }[measure];
    const { format } = MEASURES[measure];
    return {
      says: byVerdict(finding, {
        found:
          level.length === 1
            ? `${who} ${does} ${most} on ${worst}`
            : `${who} ${does} ${more} on ${worst} than on ${best}`,
        unclear: `No ${kind} is clearly the hardest for ${theModels(models)}`,
        untested: `There is too little data to rank the ${kinds} for ${theModels(models)}`,
      }),
      names: ["rater"],
      details: [
        `${what} is ${estimated(finding.estimate, format)} on ${worst} and ${show(last.value, format)} on ${best}`,
        noise && NOISE,
      ],
    };
  },

  responses({ parts, split, by, authors, ...all }, { scope, estimate }) {
    const whose = authors === 1 ? `${all.name}'s` : "the models'";
    const [rater] = scope.raters.length === 1 ? scope.raters : [];
    const fail = rater ? `fail according to ${rater.name}` : "are rated as failing";
    const overall = `${outOf(all)} of ${whose} responses ${fail}`;
    const { people } = scope.words;
    const verdicts = {
      people: `the ${people}`,
      judges: "the model judges",
      "people judges": `the ${people} where any rated it, and else of the model judges`,
    }[by.join(" ")];
    return {
      says: parts
        ? `${outOf(parts.most)} of ${whose} responses ${fail} where the ${parts.facet.toLowerCase()} is ${quoted(parts.most.name)}, and ${outOf(parts.rest)} elsewhere`
        : overall,
      names: authors === 1 ? ["rater", "author"] : ["rater"],
      details: [
        parts
          ? `Together that is ${outOf(all)}, or ${estimated(estimate, "percent")}`
          : `That is ${estimated(estimate, "percent")}`,
        !rater && `A response takes the consensus of ${verdicts}`,
        split > 0 && `On ${show(split, "count")} the raters were split, which is not counted as failing`,
      ],
    };
  },

  authors({ first, last }, finding) {
    return {
      says: byVerdict(finding, {
        found: `${first.name}'s responses fail more often than ${last.name}'s`,
        unclear: "No model's responses clearly fail more often than another's",
        untested: "There is too little data to say whose responses fail most",
      }),
      details: [
        `Allowing for who rated them, the share of failing verdicts is ${eachValue([first, last], "share")}, a difference of ${estimated(finding.estimate, "points")}`,
      ],
    };
  },

  conflicts({ distance, threshold, fixed, pairs, flagged }, { scope }) {
    return {
      says: `Two models' scores of the same ${scope.words.item} differ by ${show(distance)} on average`,
      details: [
        `They conflict from ${show(threshold, "plain")}, which ${show(flagged, "count")} of ${counted(pairs, "pair")} reach`,
        !fixed &&
          "That threshold is the 75th percentile of all such differences, so it flags about a quarter of the pairs or more, whatever the models do",
      ],
    };
  },

  majority({ settled, conflicts }, { scope, estimate }) {
    return {
      says: `A majority of the models settles ${show(settled, "count")} of ${counted(conflicts, "conflict")}`,
      details: [
        `It is closer to ${scope.words.reference} than the other models ${estimated(estimate, "percent")} of the time, ties aside`,
        "Averaging more models helps by itself, so this does not show that a majority is right",
      ],
    };
  },
};
