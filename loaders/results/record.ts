import type { RunRecord } from "../../src/lib/study/run-record.js";
import type { Reply } from "./protocol/question.js";
import type { StoredReply } from "./reply-file.js";

const PATH = /^(?:[/~.]|[a-z]:[\\/])|\.gguf$/i;

/** The model that wrote a chat reply. Undefined if none did, as when a filter stopped the prompt. */
export function servedName(model: string, { served, text, tokens }: Reply): string | undefined {
  if (text === undefined || !(served || text || tokens)) return undefined;
  // A local server reports its model's path, whose folders are not for publishing.
  return served && PATH.test(served) ? served.split(/[\\/]/).findLast(Boolean) : (served ?? model);
}

export function addToRecord(record: RunRecord, reply: StoredReply): void {
  const { rater, stage, settings: stored } = reply;
  if (reply.error || stage === "embedding") return;
  const own = record.get(rater) ?? { sent: new Map(), served: new Map() };
  record.set(rater, own);
  const served = servedName(reply.model, reply);
  if (served) own.served.set(served, (own.served.get(served) ?? 0) + 1);
  if (!stored) return;
  const { temperature, topP, maxTokens, neutral, seed } = stored;
  const group = { stage, settings: { temperature, topP, maxTokens, neutral }, seeded: seed !== undefined };
  const key = JSON.stringify(group);
  own.sent.set(key, { ...group, replies: (own.sent.get(key)?.replies ?? 0) + 1 });
}
