import type { Reply, Request } from "../../../loaders/results/protocol/question.js";
import { DataError } from "../../../src/lib/study/errors.js";
import type { EndpointSpec, Provider } from "../../../src/lib/study/run.js";

/** Where one model is asked. */
export interface Connection {
  provider: Provider;
  baseUrl: string;
  key?: string;
  /** Where the key comes from, or would. */
  keyVariable?: string;
  timeoutMs: number;
  concurrency: number;
}

/** Makes one attempt; retries are the caller's. */
export type Endpoint = (model: string, request: Request, signal: AbortSignal) => Promise<Reply>;

const USUAL: Record<Provider, { baseUrl?: string; keyVariable?: string }> = {
  openai: { baseUrl: "https://api.openai.com/v1", keyVariable: "OPENAI_API_KEY" },
  anthropic: { baseUrl: "https://api.anthropic.com", keyVariable: "ANTHROPIC_API_KEY" },
  gemini: { baseUrl: "https://generativelanguage.googleapis.com", keyVariable: "GEMINI_API_KEY" },
  openrouter: { baseUrl: "https://openrouter.ai/api/v1", keyVariable: "OPENROUTER_API_KEY" },
  vllm: { baseUrl: "http://127.0.0.1:8000/v1" },
  "llama.cpp": { baseUrl: "http://127.0.0.1:8080/v1" },
  ollama: { baseUrl: "http://127.0.0.1:11434/v1" },
  compatible: {},
};

/**
 * What turns off the samplers that a server adds to the stated ones. llama.cpp has a top-k of 40 and a
 * min-p of 0.05; vLLM takes the model's generation_config.json, and in every version reads -1 as off.
 */
export const NEUTRAL_SAMPLERS: Partial<Record<Provider, object>> = {
  "llama.cpp": { top_k: 0, min_p: 0 },
  vllm: { top_k: -1, min_p: 0, repetition_penalty: 1 },
};

/** A provider's usual key goes to that provider's own address and nowhere else. */
export function connectionOf(name: string, spec: EndpointSpec, env: NodeJS.ProcessEnv = process.env): Connection {
  const usual = USUAL[spec.provider];
  const baseUrl = spec.baseUrl?.replace(/\/+$/, "") ?? usual.baseUrl;
  if (!baseUrl) throw new DataError(`${name} needs a baseUrl, such as http://127.0.0.1:8000/v1.`);
  const keyVariable = spec.keyVariable ?? (baseUrl === usual.baseUrl ? usual.keyVariable : undefined);
  const key = keyVariable && env[keyVariable]?.trim();
  if (keyVariable && !key) throw new DataError(`${name} needs a key. Set the environment variable ${keyVariable}.`);
  if (key && !/^[\x21-\x7e]+$/.test(key)) {
    throw new DataError(
      `${keyVariable} holds a space, a line break or another character that no key has. Copy it again.`,
    );
  }
  return {
    provider: spec.provider,
    baseUrl,
    key,
    keyVariable,
    timeoutMs: Math.ceil(spec.timeout * 1000),
    concurrency: spec.concurrency,
  };
}

export async function openEndpoint(connection: Connection): Promise<Endpoint> {
  if (connection.provider === "anthropic") return (await import("./anthropic.js")).anthropicEndpoint(connection);
  if (connection.provider === "gemini") return (await import("./gemini.js")).geminiEndpoint(connection);
  return (await import("./openai.js")).openAiEndpoint(connection);
}
