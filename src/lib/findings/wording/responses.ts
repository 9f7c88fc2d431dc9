import { show } from "../../text/format.js";
import type { Failing } from "../facts.js";
import { byVerdict, eachValue, estimated, quoted, type Words } from "./phrases.js";

function outOf({ failing, responses }: Failing): string {
  return `${show(failing, "count")} of ${show(responses, "count")}`;
}

export const RESPONSE_WORDS: Words<"responses" | "authors"> = {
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
};
