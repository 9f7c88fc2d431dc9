import { type Reading, readReply } from "../../../src/lib/reading/replies/reply.js";
import type { RunModel } from "../../../src/lib/study/run.js";
import type { Outcome, ReplyFile, StoredReply } from "../reply-file.js";
import type { Asked, Protocol } from "./protocol.js";
import { type Question, question } from "./question.js";
import type { Subject } from "./subjects.js";
import { chatRequest } from "./template.js";

/** One of a model's samples on an item, as far as it has been asked. */
export interface Sample extends Reading {
  /** From 1. */
  sample: string;
  text: string;
  reply: StoredReply;
}

export function directQuestions({ run }: Protocol, model: RunModel, { fields }: Subject): Question[] {
  const { direct, seed } = run;
  if (!direct) return [];
  // With one seed for all, a server that honours it would give the same sample five times.
  return Array.from({ length: direct.samples }, (_, index) =>
    question(
      "direct",
      model.id,
      model.model ?? model.id,
      `${index + 1}`,
      chatRequest(direct, model, fields, seed + index),
    ),
  );
}

export function directSamples(protocol: Protocol, model: RunModel, subject: Subject, file: ReplyFile): Sample[] {
  return directQuestions(protocol, model, subject).flatMap(({ key, part }) => {
    const reply = file.find(key);
    return reply ? [{ sample: part, text: reply.text ?? "", reply, ...readStored(reply, protocol.rated) }] : [];
  });
}

export function readStored({ error, ended, text = "" }: Outcome, { scale, names }: Omit<Asked, "id">): Reading {
  if (error) return { value: null, status: "error" };
  if (ended === "refused") return { value: null, status: "refused" };
  return readReply(text, scale, { asked: names, cut: ended === "cut" });
}
