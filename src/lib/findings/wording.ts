import type { Facts } from "./facts.js";
import type { Finding, FindingOf } from "./finding.js";
import { COUNTRY_WORDS } from "./wording/countries.js";
import { ERROR_WORDS } from "./wording/errors.js";
import { JUDGE_WORDS } from "./wording/judges.js";
import { MODEL_WORDS } from "./wording/models.js";
import { PEER_WORDS } from "./wording/peers.js";
import type { Phrasing, Words } from "./wording/phrases.js";
import { lapseSentence, qualified, reachSentence, recheckSentences, testSentence } from "./wording/qualifiers.js";

export interface Wording {
  /** One everyday sentence that carries its scope, with no interval and no final stop. */
  headline: string;
  /** The numbers, their interval and the method, in whole sentences. */
  detail?: string;
  text: string;
}

const WORDS: Words<keyof Facts> = { ...MODEL_WORDS, ...ERROR_WORDS, ...JUDGE_WORDS, ...PEER_WORDS, ...COUNTRY_WORDS };

/** The one place that turns a finding into words. */
export function wording(finding: Finding): Wording {
  const phrasing = phrase(finding);
  const headline = qualified(finding, phrasing);
  const sentences = [
    ...phrasing.details,
    lapseSentence(finding),
    testSentence(finding),
    reachSentence(finding),
    ...recheckSentences(finding),
  ];
  const detail = sentences.flatMap((sentence) => (sentence ? [`${sentence}.`] : [])).join(" ") || undefined;
  return { headline, detail, text: detail ? `${headline}. ${detail}` : `${headline}.` };
}

function phrase<Kind extends keyof Facts>(finding: FindingOf<Kind>): Phrasing {
  return WORDS[finding.kind](finding.facts, finding);
}
