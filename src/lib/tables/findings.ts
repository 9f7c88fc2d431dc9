import type { Finding } from "../findings/finding.js";
import { CLAIM_NAMES, findingsOf } from "../findings/index.js";
import { type Wording, wording } from "../findings/wording.js";
import { hasScores, type Selection } from "../selection/selection.js";
import type { Estimate } from "../statistics/value.js";
import * as column from "./columns.js";
import { table } from "./table.js";

function estimateOf({ estimate }: Finding): Estimate {
  if (!estimate) return { value: null, low: null, high: null, reason: "the finding has no one number" };
  return estimate.low === null ? { reason: "no interval: it is a plain count or mean", ...estimate } : estimate;
}

async function cases(selection: Selection): Promise<{ finding: Finding; words: Wording }[]> {
  const found: Finding[] = [];
  for (const claim of hasScores(selection) ? CLAIM_NAMES : []) found.push(...(await findingsOf(selection, claim)));
  return found.map((finding) => ({ finding, words: wording(finding) }));
}

export const findings = table(cases, {
  name: "findings",
  about: "Every headline, with its verdict",
  columns: {
    claim: column.text("Claim", ({ finding }) => finding.claim),
    subject: column.list("Subject", ({ finding }) => finding.subject),
    verdict: column.text("Verdict", ({ finding }) => finding.verdict),
    estimate: column.estimate("Estimate", ({ finding }) => estimateOf(finding)),
    headline: column.text("Headline", ({ words }) => words.headline),
    text: column.text("Text", ({ words }) => words.text),
  },
});
