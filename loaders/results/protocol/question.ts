import { createHash } from "node:crypto";
import type { Sampling } from "../../../src/lib/study/run-record.js";

export const STAGES = ["direct", "logprob", "embedding", "review"] as const;
export type Stage = (typeof STAGES)[number];

export interface ChatRequest {
  kind: "chat";
  system?: string;
  messages: { role: "user" | "assistant"; content: string }[];
  settings: Settings;
}

export interface Settings extends Sampling {
  seed?: number;
  grammar?: string;
  /** The endpoint knows the token limit only as `max_completion_tokens`. */
  completionTokens?: boolean;
  extra?: Record<string, unknown>;
}

/** Asks how likely the model finds `continuation` after `context`. */
export interface ScoreRequest {
  kind: "score";
  context: string;
  continuation: string;
}

export interface EmbedRequest {
  kind: "embed";
  texts: string[];
}

export type Request = ChatRequest | ScoreRequest | EmbedRequest;

export interface Reply {
  /** The raw reply to a chat request. */
  text?: string;
  /** Set if the reply met the token limit, or the provider withheld it. */
  ended?: "cut" | "refused";
  /** Of each token of a scored continuation. */
  logprobs?: number[];
  /** Of each embedded text with each one before it. Vectors would take hundreds of times the space. */
  cosines?: number[][];
  /** Read and written, as the endpoint counted them. */
  tokens?: [number, number];
  /** The endpoint's own name for the model that answered. */
  served?: string;
}

export interface Question {
  key: string;
  stage: Stage;
  /** The model that is asked; for an embedding, the author of the texts. */
  rater: string;
  model: string;
  /** Tells apart one rater's questions on one item in one stage. */
  part: string;
  request: Request;
}

/**
 * A reply is found again by a hash of all that could change it, so a changed prompt or setting never meets an old one.
 * It is of the request as the manifest gives it, before anything is adapted to an endpoint.
 * The hash is part of the stored format: changing it would orphan every result that users have paid for.
 */
export function question(stage: Stage, rater: string, model: string, part: string, request: Request): Question {
  const text = JSON.stringify([stage, rater, model, part, sorted(request)]);
  return {
    key: createHash("sha256").update(text).digest("base64url").slice(0, 16),
    stage,
    rater,
    model,
    part,
    request,
  };
}

function sorted(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(sorted);
  const fields = value as Record<string, unknown>;
  return Object.fromEntries(
    Object.keys(fields)
      .sort()
      .map((name) => [name, sorted(fields[name])]),
  );
}
