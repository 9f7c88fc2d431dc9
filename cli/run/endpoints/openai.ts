import { pairwiseCosines } from "../../../loaders/results/protocol/embedding.js";
import type { ChatRequest, EmbedRequest, Reply } from "../../../loaders/results/protocol/question.js";
import { type Connection, type Endpoint, NEUTRAL_SAMPLERS } from "./endpoint.js";
import { HttpError } from "./failure.js";
import { scoreByEcho, scoreByGrammar } from "./scoring.js";
import { openTransport } from "./transport.js";

type Content = string | null | { type: string; text?: string }[];

interface Completion {
  choices: { message?: { content: Content; refusal?: string | null }; finish_reason?: string }[];
  usage: { prompt_tokens: number; completion_tokens: number };
  model: string;
}

interface Embeddings {
  data: { index: number; embedding: number[] }[];
  usage: { prompt_tokens: number };
}

/** OpenAI, and every server that speaks its protocol. */
export function openAiEndpoint({ provider, baseUrl, key }: Connection): Endpoint {
  const account = baseUrl.startsWith("https://api.openai.com/") ? process.env : {};
  const post = openTransport({
    authorization: key && `Bearer ${key}`,
    "openai-organization": account.OPENAI_ORG_ID?.trim(),
    "openai-project": account.OPENAI_PROJECT_ID?.trim(),
  });

  async function chat(model: string, { system, messages, settings }: ChatRequest, signal: AbortSignal): Promise<Reply> {
    const body = {
      model,
      messages: system ? [{ role: "system", content: system }, ...messages] : messages,
      temperature: settings.temperature,
      top_p: settings.topP,
      seed: settings.seed,
      [settings.completionTokens ? "max_completion_tokens" : "max_tokens"]: settings.maxTokens,
      grammar: settings.grammar,
      ...(settings.neutral ? NEUTRAL_SAMPLERS[provider] : {}),
      ...settings.extra,
    };
    const response = await post<Completion>(`${baseUrl}/chat/completions`, body, signal);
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
    const body = { model, input: texts, encoding_format: "float" };
    const { data, usage } = await post<Embeddings>(`${baseUrl}/embeddings`, body, signal);
    if (data?.length !== texts.length) throw new HttpError(502, "The answer lacks some embeddings.");
    const vectors = data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    return { cosines: pairwiseCosines(vectors), tokens: usage && [usage.prompt_tokens, 0] };
  }

  return (model, request, signal) => {
    if (request.kind === "chat") return chat(model, request, signal);
    if (request.kind === "embed") return embed(model, request, signal);
    return (provider === "llama.cpp" ? scoreByGrammar : scoreByEcho)({ post, baseUrl }, model, request, signal);
  };
}

/** Some servers send a list of parts in place of a string. */
function textOf(content: Content): string {
  return Array.isArray(content)
    ? content.map((part) => (part.type === "text" ? part.text : "")).join("")
    : (content ?? "");
}
