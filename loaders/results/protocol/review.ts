import { escapePattern, withoutThinking } from "../../../src/lib/reading/replies/reply-text.js";
import type { RunModel } from "../../../src/lib/study/run.js";
import type { Protocol } from "./protocol.js";
import { type Question, question } from "./question.js";
import type { Subject } from "./subjects.js";
import { chatRequest } from "./template.js";

/** One model entered twice, say at two temperatures, would still be judging itself. */
function mayJudge(judge: RunModel, author: RunModel): boolean {
  const identity = ({ provider, baseUrl, model, id }: RunModel): string => `${provider} ${baseUrl} ${model ?? id}`;
  return judge.id !== author.id && identity(judge) !== identity(author);
}

/** Undefined if this judge does not review this author. */
export function reviewQuestion(
  { run }: Protocol,
  judge: RunModel,
  author: RunModel,
  { fields }: Subject,
  { sample, text }: { sample: string; text: string },
): Question | undefined {
  if (!run.review || !mayJudge(judge, author)) return undefined;
  const request = chatRequest(run.review, judge, { ...fields, trace: anonymous(text, author) }, run.seed);
  return question("review", judge.id, judge.model ?? judge.id, `${author.id} ${sample}`, request);
}

const ownNames = new WeakMap<RunModel, RegExp | null>();

/** Models sign their work ("As Claude, I ..."). A name that could be a plain word, such as "small", is left alone. */
function anonymous(trace: string, author: RunModel): string {
  if (!ownNames.has(author)) {
    const names = [author.name, author.model, author.id, author.family]
      .flatMap((name) => (name && name.length > 2 && /\p{L}/u.test(name) && /[\p{Lu}\d]/u.test(name) ? [name] : []))
      .sort((a, b) => b.length - a.length);
    ownNames.set(author, names.length ? new RegExp(`\\b(?:${names.map(escapePattern).join("|")})(?!\\w)`, "g") : null);
  }
  const pattern = ownNames.get(author);
  return pattern ? withoutThinking(trace).replace(pattern, "[the model]") : withoutThinking(trace);
}
