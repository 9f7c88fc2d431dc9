import { askedNames } from "../../../src/lib/reading/replies/answer-names.js";
import { DataError } from "../../../src/lib/study/errors.js";
import type { Manifest } from "../../../src/lib/study/manifest.js";
import type { ChatPrompt, Run } from "../../../src/lib/study/run.js";
import { logprobMode } from "../../../src/lib/study/run-description.js";
import type { Scale } from "../../../src/lib/study/scale.js";
import { parseScale } from "../../../src/lib/study/scale-spec.js";
import { ITEM_FIELDS, placeholders } from "./template.js";

export interface Asked {
  id: string;
  scale: Scale;
  /** What the prompt asks to be put before the answer. */
  names: string[];
}

/** A manifest's `run` section, checked against the rest of the manifest. */
export interface Protocol {
  run: Run;
  /** The criterion that items are rated on. */
  rated: Asked;
  /** The criterion that traces are judged on. */
  reviewed?: Asked;
  /** The fields of an item that the prompts use. */
  needs: Set<string>;
}

export function protocolOf({ run, criteria }: Manifest): Protocol {
  if (!run)
    throw new DataError('The manifest has no "run" section to name models and prompts. See docs/running-models.md.');
  if (!run.direct && !run.logprob) throw new DataError('The "run" section needs a prompt: add "direct" or "logprob".');
  if (!run.direct && (run.review || run.embedding)) {
    throw new DataError('Peer review and embeddings work on reasoning traces: add "direct" to the "run" section.');
  }
  const asked = (chat: ChatPrompt | undefined, peerReview: boolean): Asked => {
    const id = chat?.criterion;
    const criterion = criteria.find((other) => Boolean(other.peerReview) === peerReview && (!id || other.id === id));
    if (criterion?.scale) {
      const scale = parseScale(criterion.scale);
      const wording = [chat?.system, ...(chat?.examples.map(({ reply }) => reply) ?? []), chat?.prompt].join("\n");
      const labels = scale.type === "continuous" ? [] : scale.labels;
      return { id: criterion.id, scale, names: askedNames(wording, labels, [criterion.id, criterion.title ?? ""]) };
    }
    const wanted = peerReview ? '"peerReview: true" and "scale: INVALID,VALID"' : 'a scale, such as "scale: 1..5"';
    throw new DataError(
      `The "run" section needs ${id ? `the criterion "${id}"` : "a criterion"} under "criteria", with ${wanted}.`,
    );
  };
  const rated = asked(run.direct, false);
  if (run.logprob && rated.scale.type !== "continuous") {
    throw new DataError(`Log-probability scores need a continuous scale. Give "${rated.id}" one, such as -1.0..1.0.`);
  }
  return { run, rated, reviewed: run.review && asked(run.review, true), needs: checkPrompts(run) };
}

function checkPrompts({ direct, logprob, review, models }: Run): Set<string> {
  const whole = (chat: ChatPrompt): string => `${chat.system ?? ""}\n${chat.prompt}`;
  const used = [
    ...(direct ? check("direct.prompt", whole(direct), []) : []),
    ...(logprob?.frames.flatMap((frame) => check("logprob.frames", frame, [])) ?? []),
    ...(review ? check("review.prompt", whole(review), ["trace"]) : []),
    ...(logprob && models.some((model) => logprobMode(model) === "sampled")
      ? check("logprob.prompt", logprob.prompt ?? "", ["sentence", "first", "second"])
      : []),
  ];
  return new Set(ITEM_FIELDS.filter((field) => used.includes(field)));
}

/** Catches a slip before it is paid for. Returns the placeholders in use. */
function check(place: string, template: string, required: string[]): string[] {
  const braced = (names: readonly string[]): string => names.map((name) => `{${name}}`).join(", ");
  const known = [...required, ...ITEM_FIELDS];
  const used = placeholders(template);
  const unknown = used.filter((name) => !known.includes(name));
  if (unknown.length > 0)
    throw new DataError(`run.${place} has ${braced(unknown)}, but can use only ${braced(known)}.`);
  const missing = required.filter((name) => !used.includes(name));
  if (missing.length > 0) throw new DataError(`run.${place} must contain ${braced(missing)}.`);
  if (used.length === 0) throw new DataError(`run.${place} says nothing of the item. Use any of ${braced(known)}.`);
  return used;
}
