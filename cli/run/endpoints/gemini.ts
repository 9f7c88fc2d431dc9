import { GoogleGenAI } from "@google/genai";
import { pairwiseCosines } from "../../../loaders/results/protocol/embedding.js";
import type { ChatRequest, EmbedRequest, Reply } from "../../../loaders/results/protocol/question.js";
import type { Connection, Endpoint } from "./endpoint.js";
import { HttpError, UnsupportedError } from "./failure.js";
import { openTransport } from "./transport.js";

const WITHHELD = ["SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"];

/** The SDK's own errors drop the headers, and Retry-After with them. */
function throwing(transport: typeof fetch): typeof fetch {
  return async (url, init) => {
    const response = await transport(url, init);
    if (response.ok) return response;
    throw new HttpError(response.status, `${response.status} ${await response.text()}`, response.headers);
  };
}

export function geminiEndpoint({ baseUrl, key }: Connection): Endpoint {
  const { models } = new GoogleGenAI({
    // Left alone, the SDK would look for credentials of its own and send them to any host.
    apiKey: key ?? "none",
    vertexai: false,
    httpOptions: {
      baseUrl: baseUrl.replace(/\/v1beta$/, ""),
      retryOptions: { attempts: 1 },
      fetch: throwing(openTransport()),
    },
  });

  async function chat(model: string, { system, messages, settings }: ChatRequest, signal: AbortSignal): Promise<Reply> {
    const { candidates, promptFeedback, usageMetadata, modelVersion } = await models.generateContent({
      model,
      contents: messages.map(({ role, content }) => ({
        role: role === "user" ? role : "model",
        parts: [{ text: content }],
      })),
      config: {
        systemInstruction: system,
        temperature: settings.temperature,
        topP: settings.topP,
        seed: settings.seed,
        maxOutputTokens: settings.maxTokens,
        abortSignal: signal,
        httpOptions: { extraBody: settings.extra },
      },
    });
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
    const contents = texts.map((text) => ({ role: "user", parts: [{ text }] }));
    const { embeddings = [] } = await models.embedContent({ model, contents, config: { abortSignal: signal } });
    const vectors = embeddings.flatMap(({ values }) => (values ? [values] : []));
    if (vectors.length !== texts.length) throw new HttpError(502, "The answer lacks some embeddings.");
    return { cosines: pairwiseCosines(vectors) };
  }

  return (model, request, signal) => {
    if (request.kind === "score") throw new UnsupportedError("Gemini cannot score a given text.");
    return request.kind === "chat" ? chat(model, request, signal) : embed(model, request, signal);
  };
}
