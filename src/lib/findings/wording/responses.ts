import { counted, show } from "../../text/format.js";
import { facetName } from "../../text/words.js";
import { isFound } from "../finding.js";
import type { Failing } from "../system-facts.js";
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

function outOf({ failing, responses }: Failing): string {
  return `${show(failing, "count")} of ${show(responses, "count")}`;
}

/** A high score need not be a good one. */
function highMeans(top?: string): string | undefined {
  return top && `The top of the scale is ${quoted(top)}`;
}

const SAME_RATERS = "Each model is taken as if all had faced the same raters";

type Kinds = "responses" | "authors" | "systems" | "author-standing" | "system-agreement";

export const RESPONSE_WORDS: Words<Kinds> = {
  responses({ parts, split, raters, several, author, uncorrected, ...all }, { scope, estimate }) {
    const whose = author ? `of ${author}'s responses` : "responses";
    const { fail } = scope.words;
    const share = estimated(estimate, "percent");
    const where = parts && `where ${facetName(parts.facet)} is ${quoted(parts.value)}`;
    const elsewhere = parts?.other === undefined ? "elsewhere" : `where it is ${quoted(parts.other)}`;
    return {
      says: parts
        ? `${outOf(parts.most)} ${whose} ${fail} ${where}, and ${outOf(parts.rest)} ${elsewhere}, according to ${raters}`
        : `${outOf(all)} ${whose} ${fail} according to ${raters}`,
      names: author ? ["rater", "author"] : ["rater"],
      details: [
        parts ? `Together that is ${outOf(all)}, or ${share}` : `That is ${share}`,
        uncorrected && "It is not corrected for errors in judging",
      ],
      checks: [
        several && `A response takes the consensus of ${raters}`,
        split > 0 && `On ${counted(split, "response")} they were split, which counts for neither side`,
      ],
    };
  },

  authors({ first, last, raters, several }, finding) {
    const { fail } = finding.scope.words;
    const share = several ? "share of verdicts" : "share";
    return {
      says: byVerdict(finding, {
        found: `${first.name}'s responses ${fail} more often than ${last.name}'s, according to ${raters}`,
        unclear: `No model's responses clearly ${fail} more often than another's, according to ${raters}`,
        untested: `There is too little data to say whose responses ${fail} most`,
      }),
      names: ["rater"],
      details: [
        `The ${share} is ${eachValue([first, last], "share")}, a gap of ${estimated(finding.estimate, "points")}`,
        mayBeChance(finding),
      ],
      checks: [several && SAME_RATERS],
    };
  },

  systems({ first, last, level, count, raters, several, top }, finding) {
    const ahead = standsAlone({ level, count }) ? "score highest" : `score higher than ${last.name}'s`;
    return {
      says: byVerdict(finding, {
        found: `${first.name}'s responses ${ahead}, according to ${raters}`,
        unclear: `No model's responses clearly score higher than another's, according to ${raters}`,
        untested: "There is too little data to say whose responses score highest",
      }),
      names: ["rater"],
      details: [
        `The average is ${eachValue([first, last])}, a gap of ${estimated(finding.estimate)}`,
        mayBeChance(finding),
        highMeans(top),
      ],
      checks: [several && SAME_RATERS],
    };
  },

  "author-standing"({ name, rank, count, raters, several, top }, { estimate }) {
    const places = rank.low === rank.high ? "" : `, though the data allows any place from ${rank.low} to ${rank.high}`;
    return {
      says: `${name}'s responses score ${show(estimate?.value)} on average, according to ${raters}`,
      names: ["rater"],
      details: [count > 1 && `From the highest, that is place ${rank.value} of ${count}${places}`, highMeans(top)],
      checks: [`The average is ${estimated(estimate)}`, several && SAME_RATERS],
    };
  },

  "system-agreement"({ above, below, count, taus, authors, pairs, responses, labels }, finding) {
    const judges = (list: typeof above): string => some(nameList(list), count, "judge");
    const found = [
      above.length > 0 && `${judges(above)} ${agree(above, "tends", "tend")} to rank the models in line with ${labels}`,
      below.length > 0 && `${judges(below)} ${agree(below, "tends", "tend")} to rank the models backwards`,
    ];
    const ends = taus.length > 4 ? [taus[0], taus[taus.length - 1]] : taus;
    const told = ends.length > 0 && (authors > 2 || pairs > 0);
    const shared = `${counted(responses, finding.scope.words.item)} by ${counted(authors, "model")}`;
    const match = taus.length === 1 ? show(taus[0].value) : eachValue(ends);
    return {
      says: byVerdict(finding, {
        found: found.filter(Boolean).join(", but "),
        unclear:
          pairs === 0
            ? "The labels tell no two models clearly apart, so a judge's ranking cannot be checked"
            : `No judge clearly ranks the models in line with ${labels}`,
        untested: "There are too few labels to check a judge's ranking of the models",
      }),
      details: [told && `On ${shared}, the two orders match at ${match}, where 1 is the same order`],
      checks: [
        told && "That is Kendall's τ, which is −1 for the reverse order",
        isFound(finding) && above.length + below.length < count && "For the other judges it is not clear either way",
        pairs > 0 && `The test uses only the ${counted(pairs, "pair")} of models that the labels clearly tell apart`,
      ],
    };
  },
};
