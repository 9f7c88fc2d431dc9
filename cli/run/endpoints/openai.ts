import OpenAI from "openai";
import { pairwiseCosines } from "../../../loaders/results/protocol/embedding.js";
import type { ChatRequest, EmbedRequest, Reply } from "../../../loaders/results/protocol/question.js";
import { type Connection, type Endpoint, NEUTRAL_SAMPLERS } from "./endpoint.js";
import { HttpError } from "./failure.js";
import { scoreByEcho, scoreByGrammar } from "./scoring.js";
import { openTransport } from "./transport.js";

/** OpenAI, and every server that speaks its protocol. */
export function openAiEndpoint({ provider, baseUrl, key, timeoutMs }: Connection): Endpoint {
  // Left alone, the SDK would send these, and the fields set to null below, from the environment to any host.
  delete process.env.OPENAI_CUSTOM_HEADERS;
  const client = new OpenAI({
    baseURL: baseUrl,
    apiKey: key ?? "none",
    adminAPIKey: null,
    ...(baseUrl.startsWith("https://api.openai.com/") ? {} : { organization: null, project: null }),
    defaultHeaders: key ? {} : { Authorization: null },
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: "off",
    fetch: openTransport(),
  });

  async function chat(model: string, { system, messages, settings }: ChatRequest, signal: AbortSignal): Promise<Reply> {
    const body = {
      model,
      messages: system ? [{ role: "system" as const, content: system }, ...messages] : messages,
      temperature: settings.temperature,
      top_p: settings.topP,
      seed: settings.seed,
      [settings.completionTokens ? "max_completion_tokens" : "max_tokens"]: settings.maxTokens,
      grammar: settings.grammar,
      ...(settings.neutral ? NEUTRAL_SAMPLERS[provider] : {}),
      ...settings.extra,
    };
    const response = await client.chat.completions.create(body, { signal });
    const choice = response.choices?.[0];
    // OpenRouter reports a provider's failure inside a 200.
    const { error } = { ...response, ...choice } as { error?: { code?: unknown; message?: string } };
    if (error || !choice?.message) {
      throw new HttpError(Number(error?.code) || 502, error?.message ?? "The answer holds no message.");
    }
    const { content, refusal } = choice.message;
    const refused = refusal || choice.finish_reason === "content_filter";
    return {
      text: refusal || textOf(content),
      ended: refused ? "refused" : choice.finish_reason === "length" ? "cut" : undefined,
      tokens: response.usage && [response.usage.prompt_tokens, response.usage.completion_tokens],
      served: response.model,
    };
  }

  async function embed(model: string, { texts }: EmbedRequest, signal: AbortSignal): Promise<Reply> {
    const { data, usage } = await client.embeddings.create(
      { model, input: texts, encoding_format: "float" },
      { signal },
    );
    if (data?.length !== texts.length) throw new HttpError(502, "The answer lacks some embeddings.");
    const vectors = data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    return { cosines: pairwiseCosines(vectors), tokens: usage && [usage.prompt_tokens, 0] };
  }

  return (model, request, signal) => {
    if (request.kind === "chat") return chat(model, request, signal);
    if (request.kind === "embed") return embed(model, request, signal);
    return (provider === "llama.cpp" ? scoreByGrammar : scoreByEcho)(client, model, request, signal);
  };
}

/** Some servers send a list of parts in place of a string. */
function textOf(content: string | null | { type: string; text?: string }[]): string {
  return Array.isArray(content)
    ? content.map((part) => (part.type === "text" ? part.text : "")).join("")
    : (content ?? "");
}
