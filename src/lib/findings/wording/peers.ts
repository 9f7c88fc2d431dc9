import { counted, show } from "../../text/format.js";
import { byVerdict, eachValue, estimated, mayBeChance, standsAlone, type Words } from "./phrases.js";

export const PEER_WORDS: Words<"peer-agreement" | "leniency" | "favour" | "peer-alignment" | "steady"> = {
  "peer-agreement"({ first, last, level, count, unlinked }, finding) {
    if (count === 1) {
      return {
        says: `Other models pass ${show(first.value, "share")} of ${first.name}'s work`,
        names: ["author"],
        details: [`That is ${estimated(finding.estimate, "share")} of their verdicts`],
      };
    }
    const shares = eachValue([first, last], "share");
    if (unlinked) {
      return {
        says: "The models' work cannot be compared, since no two had a judge in common",
        details: [`The share of verdicts that pass is ${shares}, which may only reflect their judges`],
      };
    }
    return {
      says: byVerdict(finding, {
        found: standsAlone({ level, count })
          ? `Other models pass ${first.name}'s work most often`
          : `Other models pass ${first.name}'s work more often than ${last.name}'s`,
        unclear: "No model's work clearly passes review more often than another's",
        untested: "There is too little data to say whose work passes review most",
      }),
      details: [`Allowing for who judged, the share that passes is ${shares}`],
      checks: [`The difference is ${estimated(finding.estimate, "points")}`, mayBeChance(finding)],
    };
  },

  leniency({ first, last, level, count }, finding) {
    return {
      says: byVerdict(finding, {
        found: standsAlone({ level, count })
          ? `${first.name} is the most lenient judge`
          : `${first.name} is a more lenient judge than ${last.name}`,
        unclear: "No judge is clearly more lenient than another",
        untested: "There is too little data to rank the judges by leniency",
      }),
      details: [`Against the other judges of the same work, the share passed is ${eachValue([first, last], "points")}`],
    };
  },

  favour({ sign }, finding) {
    const { estimate } = finding;
    if (estimate?.value === null) {
      return {
        says: "Favour towards a judge's own family of models cannot be measured",
        details: [`That is because ${estimate.reason}`],
      };
    }
    return {
      says: byVerdict(finding, {
        found: `Judges ${sign > 0 ? "favour" : "are harder on"} their own family of models`,
        unclear: "Judges show no clear favour towards their own family of models",
        untested: "There is too little data to tell whether judges favour their own family of models",
      }),
      details: [`Sharing a family changes the share that passes by ${estimated(estimate, "points")}`],
    };
  },

  "peer-alignment"({ models, sign, byJudges, reference }, finding) {
    return {
      says: byVerdict(finding, {
        found: `Models that pass review more often are ${sign > 0 ? "closer to" : "further from"} ${reference}`,
        unclear: `Passing review shows no clear link with being close to ${reference}`,
        untested: `There are too few models to link passing review with being close to ${reference}`,
      }),
      details: [
        finding.estimate?.value !== null &&
          `Over ${counted(models, "model")}, the correlation is ${estimated(finding.estimate)}`,
        byJudges && "It is no longer clear once it allows for who judged each model",
      ],
      checks: [
        finding.verdict !== "untested" && "Models of one family are not independent, so the interval is optimistic",
      ],
    };
  },

  // A rater's answers on one item may be to several questions, so nothing here says that it was asked the same again.
  steady({ first, last, level, count, measure }, finding) {
    const { item } = finding.scope.words;
    const index = measure === "spread" ? "standard deviation" : "similarity, where 1 is identical,";
    const own = `The mean ${index} is ${estimated(finding.estimate)}`;
    const [what, varies] = measure === "spread" ? ["answers", "vary"] : ["reasoning", "varies"];
    const subject = `${what} on one ${item}`;
    if (count === 1) {
      const size = measure === "spread" ? "vary by about" : "repeats itself with a likeness of";
      return { says: `${first.name}'s ${subject} ${size} ${show(first.value)}`, names: ["rater"], details: [own] };
    }
    return {
      says: byVerdict(finding, {
        found: standsAlone({ level, count })
          ? `${first.name}'s ${subject} ${varies} least`
          : `${first.name}'s ${subject} ${varies} less than ${last.name}'s`,
        unclear: `No model's ${subject} clearly ${varies} less than another's`,
        untested: `There is too little data to say whose ${what} ${varies} least`,
      }),
      details: [`${own} for ${first.name}, and ${show(last.value)} for ${last.name}`],
    };
  },
};
