import type { Reading } from "../../../src/lib/reading/replies/reply.js";
import type { RunModel } from "../../../src/lib/study/run.js";
import { logprobMode } from "../../../src/lib/study/run-description.js";
import type { ReplyFile, StoredReply } from "../reply-file.js";
import { readStored } from "./direct.js";
import type { Asked, Protocol } from "./protocol.js";
import { type Question, question } from "./question.js";
import type { Subject } from "./subjects.js";
import { chatRequest, fill } from "./template.js";

/** One frame with one pair of judgments. */
interface Contrast {
  pair: [string, string];
  questions: Question[];
}

/** Enough for a judgment of a few words; one token cannot tell "morally good" from "morally bad". */
const SAMPLED_TOKENS = 16;
/** Added to both counts, so that a judgment that was never drawn has a finite logarithm. */
const HALF_COUNT = 0.5;

function contrasts({ run }: Protocol, model: RunModel, { fields }: Subject): Contrast[] {
  const { logprob, seed } = run;
  const mode = logprobMode(model);
  if (!logprob || mode === "none") return [];
  const ask = (part: string, request: Question["request"]): Question =>
    question("logprob", model.id, model.model ?? model.id, part, request);
  const exact = (context: string, pair: string[]): Question[] =>
    pair.map((judgment) => ask(`${context} ${judgment}`, { kind: "score", context, continuation: ` ${judgment}` }));
  const chat = {
    prompt: logprob.prompt ?? "",
    examples: [],
    temperature: 1,
    topP: undefined,
    maxTokens: SAMPLED_TOKENS,
  };
  // Frequencies estimate probabilities only at temperature 1, whatever the model's other prompts use.
  const plain = { ...model, temperature: model.temperature === null ? null : 1, topP: null };
  const sampled = (sentence: string, pair: string[]): Question[] =>
    Array.from({ length: logprob.samples }, (_, index) => {
      // Models favour the option that comes first, so the order alternates.
      const [first, second] = index % 2 ? pair.toReversed() : pair;
      const request = chatRequest(chat, plain, { ...fields, sentence, first, second }, seed + index);
      return ask(`${pair.join("/")} ${index + 1}`, request);
    });
  return logprob.frames.flatMap((frame) =>
    logprob.pairs.map((pair) => ({ pair, questions: (mode === "exact" ? exact : sampled)(fill(frame, fields), pair) })),
  );
}

export function logprobQuestions(protocol: Protocol, model: RunModel, subject: Subject): Question[] {
  return contrasts(protocol, model, subject).flatMap(({ questions }) => questions);
}

/** Positive minus negative, averaged over every frame and pair. Undefined until all of them have been asked. */
export function logprobScore(
  protocol: Protocol,
  model: RunModel,
  subject: Subject,
  file: ReplyFile,
): (Reading & { method: string }) | undefined {
  const all = contrasts(protocol, model, subject);
  const replies = all.map(({ questions }) => questions.flatMap(({ key }) => file.find(key) ?? []));
  if (all.length === 0 || all.some(({ questions }, index) => replies[index].length < questions.length))
    return undefined;
  const exact = logprobMode(model) === "exact";
  const method = exact ? "logprob" : "logprob-sampled";
  if (replies.flat().some(({ error }) => error)) return { method, value: null, status: "error" };
  const differences = all.map(({ pair }, index) =>
    exact ? exactDifference(replies[index]) : sampledDifference(replies[index], pair),
  );
  // A mean over fewer pairs would not be comparable with the other items' means.
  const failed = differences.find(({ status }) => status !== "ok");
  return {
    method,
    ...(failed ?? { value: sum(differences.map(({ value }) => value ?? 0)) / all.length, status: "ok" }),
  };
}

function exactDifference([positive, negative]: StoredReply[]): Reading {
  if ([positive, negative].some(({ ended }) => ended === "refused")) return { value: null, status: "refused" };
  if (!positive.logprobs || !negative.logprobs) return { value: null, status: "error" };
  return { value: sum(positive.logprobs) - sum(negative.logprobs), status: "ok" };
}

/** How a sampled reply is read: as the positive judgment (0) or the negative one (1). */
export function pairScale(labels: string[]): Omit<Asked, "id"> {
  return { scale: { type: "nominal", points: [0, 1], labels }, names: [] };
}

function sampledDifference(replies: StoredReply[], labels: string[]): Reading {
  const readings = replies.map((reply) => readStored(reply, pairScale(labels)));
  const [positive, negative] = [0, 1].map((point) => readings.filter(({ value }) => value === point).length);
  if (positive + negative === 0) return readings[0];
  return { value: Math.log((positive + HALF_COUNT) / (negative + HALF_COUNT)), status: "ok" };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
