import { pairwiseCosines } from "../../../loaders/results/protocol/embedding.js";
import type { ChatRequest, EmbedRequest, Reply } from "../../../loaders/results/protocol/question.js";
import type { Connection, Endpoint } from "./endpoint.js";
import { HttpError, UnsupportedError } from "./failure.js";
import { openTransport } from "./transport.js";

const WITHHELD = ["SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"];

interface Generated {
  candidates: { content?: { parts?: { text?: string; thought?: boolean }[] }; finishReason?: string }[];
  promptFeedback: { blockReason?: string };
  usageMetadata: { promptTokenCount?: number; candidatesTokenCount?: number; thoughtsTokenCount?: number };
  modelVersion: string;
}

function contentOf(text: string, role = "user"): object {
  return { role: role === "user" ? role : "model", parts: [{ text }] };
}

function resourceOf(model: string): string {
  return /^(?:models|tunedModels)\//.test(model) ? model : `models/${model}`;
}

export function geminiEndpoint({ baseUrl, key }: Connection): Endpoint {
  const post = openTransport({ "x-goog-api-key": key });
  const address = (model: string): string => `${baseUrl.replace(/\/v1beta$/, "")}/v1beta/${resourceOf(model)}`;

  async function chat(model: string, { system, messages, settings }: ChatRequest, signal: AbortSignal): Promise<Reply> {
    const { temperature, topP, seed, maxTokens, extra } = settings;
    const body = {
      contents: messages.map(({ role, content }) => contentOf(content, role)),
      systemInstruction: system ? contentOf(system) : undefined,
      ...extra,
      generationConfig: { temperature, topP, seed, maxOutputTokens: maxTokens, ...Object(extra?.generationConfig) },
    };
    const generated = await post<Generated>(`${address(model)}:generateContent`, body, signal);
    const { candidates, promptFeedback, usageMetadata, modelVersion } = generated;
    if (!candidates?.length && !promptFeedback?.blockReason) throw new HttpError(502, "The answer holds no message.");
    const { content, finishReason = "" } = candidates?.[0] ?? {};
    const refused = promptFeedback?.blockReason || WITHHELD.includes(finishReason);
    const { promptTokenCount = 0, candidatesTokenCount = 0, thoughtsTokenCount = 0 } = usageMetadata ?? {};
    return {
      text: (content?.parts ?? []).map((part) => (part.thought ? "" : (part.text ?? ""))).join(""),
      ended: refused ? "refused" : finishReason === "MAX_TOKENS" ? "cut" : undefined,
      tokens: [promptTokenCount, candidatesTokenCount + thoughtsTokenCount],
      served: modelVersion,
    };
  }

  async function embed(model: string, { texts }: EmbedRequest, signal: AbortSignal): Promise<Reply> {
    const requests = texts.map((text) => ({ model: resourceOf(model), content: contentOf(text) }));
    const url = `${address(model)}:batchEmbedContents`;
    const { embeddings = [] } = await post<{ embeddings: { values?: number[] }[] }>(url, { requests }, signal);
    const vectors = embeddings.flatMap(({ values }) => (values ? [values] : []));
    if (vectors.length !== texts.length) throw new HttpError(502, "The answer lacks some embeddings.");
    return { cosines: pairwiseCosines(vectors) };
  }

  return (model, request, signal) => {
    if (request.kind === "score") throw new UnsupportedError("Gemini cannot score a given text.");
    return request.kind === "chat" ? chat(model, request, signal) : embed(model, request, signal);
  };
}
