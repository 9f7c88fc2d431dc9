import type { Reply } from "../../../loaders/results/protocol/question.js";
import type { Connection, Endpoint } from "./endpoint.js";
import { HttpError, UnsupportedError } from "./failure.js";
import { openTransport } from "./transport.js";

interface Message {
  content: { type: string; text?: string }[];
  stop_reason: string | null;
  usage: { input_tokens: number; output_tokens: number };
  model: string;
}

const API_VERSION = "2026-10-21";
const ENDINGS: Record<string, Reply["ended"]> = {
  max_tokens: "cut",
  model_context_window_exceeded: "cut",
  refusal: "refused",
};

/** The Messages API takes no seed, and has neither log-probabilities nor embeddings. */
export function anthropicEndpoint({ baseUrl, key }: Connection): Endpoint {
  const post = openTransport({ authorization: key && `Bearer ${key}`, "anthropic-version": API_VERSION });
  return async (model, request, signal) => {
    if (request.kind !== "chat") throw new UnsupportedError("Anthropic has no embeddings. Name another provider.");
    const { system, messages, settings } = request;
    const sampling = { temperature: settings.temperature, top_p: settings.topP };
    const reply = await post<Message>(
      `${baseUrl.replace(/\/v1$/, "")}/v1/messages`,
      { model, system, messages, max_tokens: settings.maxTokens, ...sampling, ...settings.extra },
      signal,
    );
    if (!reply.content) throw new HttpError(502, "The answer holds no message.");
    return {
      text: reply.content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      ended: ENDINGS[reply.stop_reason ?? ""],
      tokens: reply.usage && [reply.usage.input_tokens, reply.usage.output_tokens],
      served: reply.model,
    };
  };
}
