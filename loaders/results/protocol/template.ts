import type { ChatPrompt, RunModel } from "../../../src/lib/study/run.js";
import { samplingOf } from "../../../src/lib/study/run-description.js";
import type { ChatRequest } from "./question.js";

/** What a prompt may say of an item. Its reference and its author are not among them, so every judge is blind. */
export const ITEM_FIELDS = ["text", "title", "country", "topic", "article", "articleText"] as const;
export type Fields = Record<string, string | null | undefined>;

const PLACEHOLDER = /\{([A-Za-z_]+)\}/g;

export function placeholders(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map((match) => match[1]);
}

/** One pass, so that braces inside an item's text stay text. */
export function fill(template: string, fields: Fields): string {
  return template.replace(PLACEHOLDER, (_, name: string) => fields[name] ?? "").trim();
}

export function chatRequest(
  chat: Omit<ChatPrompt, "criterion">,
  model: RunModel,
  fields: Fields,
  seed: number,
): ChatRequest {
  const examples = chat.examples.flatMap(({ prompt, reply }): ChatRequest["messages"] => [
    { role: "user", content: prompt.trim() },
    { role: "assistant", content: reply.trim() },
  ]);
  const grammar = model.provider === "llama.cpp" ? chat.grammar : undefined;
  return {
    kind: "chat",
    system: chat.system ? fill(chat.system, fields) : undefined,
    messages: [...examples, { role: "user", content: fill(chat.prompt, fields) }],
    settings: { ...samplingOf(model, chat), seed, grammar, extra: model.extra },
  };
}
