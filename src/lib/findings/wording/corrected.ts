import type { SystemMeasure } from "../../analysis/labels.js";
import { counted, type Format, listed, plural, show } from "../../text/format.js";
import { facetName } from "../../text/words.js";
import { byVerdict, eachValue, estimated, intervalOf, mayBeChance, type Words } from "./phrases.js";

const FORMATS: Record<SystemMeasure, Format> = { share: "percent", als: "number" };

function size(value: number, measure: SystemMeasure): string {
  return measure === "share" ? `${show(Number((100 * value).toPrecision(2)), "plain")} points` : show(value);
}

export const CORRECTED_WORDS: Words<"corrected" | "chosen-labels" | "corrected-authors"> = {
  corrected(
    { judge, author, measure, judged, labelled, judgeOnly, peopleOnly, margin, needed, leastMargin, differsBy },
    finding,
  ) {
    const { scope, estimate, verdict } = finding;
    const format = FORMATS[measure];
    const items = author ? `${author}'s ${plural(scope.words.item)}` : `the ${plural(scope.words.item)}`;
    const value = show(estimate?.value, format);
    const result =
      measure === "share"
        ? `About ${value} of ${items} ${scope.words.fail}`
        : `The average score of ${items} is about ${value}`;
    const alone = `${judge} alone gives ${show(judgeOnly, format)} on all ${show(judged, "count")}`;
    const labels = `the ${counted(labelled, "label")} alone ${labelled === 1 ? "gives" : "give"}`;
    const within = `to within ${size(margin, measure)}`;
    const more =
      typeof needed === "number" &&
      needed > 0 &&
      `About ${counted(needed, "more random label")} would bring it ${within}`;
    return {
      says:
        verdict === "untested"
          ? `There are too few labels to correct ${judge}'s ratings`
          : `${result}, after correcting the judge's errors`,
      names: author ? ["rater", "author"] : ["rater"],
      details: [
        intervalOf(estimate, format),
        `${alone}, and ${labels} ${show(peopleOnly, format)}`,
        differsBy && `The rate differs clearly with ${facetName(differsBy)}`,
      ],
      checks: [
        "It takes the labels as right, and as a random sample",
        more,
        typeof needed === "string" &&
          typeof leastMargin === "number" &&
          `With all of them labelled, the margin would still be about ${size(leastMargin, measure)}`,
      ],
    };
  },

  "chosen-labels"({ judge, dependOn }, { scope }) {
    return {
      says: `${judge}'s ratings cannot be corrected, since the labels do not look like a random sample`,
      names: ["rater"],
      details: [`Whether one of the ${plural(scope.words.item)} has a label depends on ${listed(dependOn, 3)}`],
    };
  },

  "corrected-authors"({ first, last, judge, measure, detectable }, finding) {
    const more = measure === "share" ? `${finding.scope.words.fail} more often` : "score higher";
    const gap = estimated(finding.estimate, measure === "share" ? "points" : "signed");
    return {
      says: byVerdict(finding, {
        found: `After correction, ${first.name}'s responses ${more} than ${last.name}'s`,
        unclear: `After correction, no model's responses clearly ${more} than another's`,
        untested: "There are too few labels to compare the models after correction",
      }),
      details: [
        `The corrected figure is ${eachValue([first, last], FORMATS[measure])}, a gap of ${gap}`,
        mayBeChance(finding),
        typeof detectable === "number" &&
          `These labels could be relied on to show a gap of about ${size(detectable, measure)} or more`,
      ],
      checks: [`Each model's ratings by ${judge} are corrected by that model's own labels`],
    };
  },
};
