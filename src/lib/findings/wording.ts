import { withNamesInside } from "../text/format.js";
import type { Facts } from "./facts.js";
import type { Finding, FindingOf } from "./finding.js";
import { CONFLICT_WORDS } from "./wording/conflicts.js";
import { CORRECTED_WORDS } from "./wording/corrected.js";
import { COUNTRY_WORDS } from "./wording/countries.js";
import { ERROR_WORDS } from "./wording/errors.js";
import { JUDGE_WORDS } from "./wording/judges.js";
import { MODEL_WORDS } from "./wording/models.js";
import { PEER_WORDS } from "./wording/peers.js";
import type { Phrasing, Sentences, Words } from "./wording/phrases.js";
import { qualifiersOf } from "./wording/qualifiers.js";
import { RESPONSE_WORDS } from "./wording/responses.js";
import { SWAY_WORDS } from "./wording/sway.js";

export interface Wording {
  /** `sentence (scope)`, with no final stop. This is what may be quoted. */
  headline: string;
  /** In everyday words, with no interval. It is never shown without its scope. */
  sentence: string;
  scope?: string;
  /** The sentence with only its reach, such as "on these articles", for an export that lists its filters itself. */
  title: string;
  /** The number, its interval, and what to hold it against. */
  detail?: string;
  /** How it was tested, and what else a careful reader should know. */
  checks?: string;
  /** All of the above. */
  text: string;
}

const WORDS: Words<keyof Facts> = {
  ...MODEL_WORDS,
  ...ERROR_WORDS,
  ...RESPONSE_WORDS,
  ...CORRECTED_WORDS,
  ...SWAY_WORDS,
  ...CONFLICT_WORDS,
  ...JUDGE_WORDS,
  ...PEER_WORDS,
  ...COUNTRY_WORDS,
};

/** The one place that turns a finding into words. */
export function wording(finding: Finding): Wording {
  const own = phrase(finding);
  const added = qualifiersOf(finding, own);
  const sentence = withNamesInside(own.says + added.ending);
  const scope = [...added.scope, added.reach].filter(Boolean).join("; ") || undefined;
  const headline = scope ? `${sentence} (${scope})` : sentence;
  const detail = paragraph([...own.details, ...added.details]);
  const checks = paragraph([...(own.checks ?? []), ...added.checks]);
  const text = [`${headline}.`, detail, checks].filter(Boolean).join(" ");
  const title = added.reach ? `${sentence} (${added.reach})` : sentence;
  return { headline, sentence, scope, title, detail, checks, text };
}

function phrase<Kind extends keyof Facts>(finding: FindingOf<Kind>): Phrasing {
  return WORDS[finding.kind](finding.facts, finding);
}

function paragraph(sentences: Sentences): string | undefined {
  return sentences.flatMap((sentence) => (sentence ? [withNamesInside(`${sentence}.`)] : [])).join(" ") || undefined;
}
