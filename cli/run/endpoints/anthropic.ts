import Anthropic from "@anthropic-ai/sdk";
import type { Reply } from "../../../loaders/results/protocol/question.js";
import type { Connection, Endpoint } from "./endpoint.js";
import { UnsupportedError } from "./failure.js";
import { openTransport } from "./transport.js";

const ENDINGS: Record<string, Reply["ended"]> = {
  max_tokens: "cut",
  model_context_window_exceeded: "cut",
  refusal: "refused",
};

/** The Messages API takes no seed, and has neither log-probabilities nor embeddings. */
export function anthropicEndpoint({ baseUrl, key, timeoutMs }: Connection): Endpoint {
  // Left alone, the SDK would look for headers and credentials of its own, and send them to any host.
  delete process.env.ANTHROPIC_CUSTOM_HEADERS;
  const client = new Anthropic({
    baseURL: baseUrl.replace(/\/v1$/, ""),
    apiKey: key ?? "none",
    authToken: null,
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: "off",
    fetch: openTransport(),
  });
  return async (model, request, signal) => {
    if (request.kind !== "chat") throw new UnsupportedError("Anthropic has no embeddings. Name another provider.");
    const { system, messages, settings } = request;
    const sampling = { temperature: settings.temperature, top_p: settings.topP };
    const reply = await client.messages.create(
      { model, system, messages, max_tokens: settings.maxTokens, ...sampling, ...settings.extra },
      { signal },
    );
    return {
      text: reply.content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      ended: ENDINGS[reply.stop_reason ?? ""],
      tokens: reply.usage && [reply.usage.input_tokens, reply.usage.output_tokens],
      served: reply.model,
    };
  };
}
