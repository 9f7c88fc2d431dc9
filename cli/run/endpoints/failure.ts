import type { Reply } from "../../../loaders/results/protocol/question.js";
import { proxyRefusal } from "../../../loaders/sources/proxy.js";
import { messageOf } from "../../../src/lib/study/errors.js";
import type { Connection } from "./endpoint.js";

/** An endpoint's error. `code` is its own name for it, such as content_filter. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers?: Headers,
    readonly code?: unknown,
  ) {
    super(message);
  }
}

/** The endpoint cannot do what the manifest asks of it, so no other question would fare better. */
export class UnsupportedError extends Error {}

export interface Failure {
  /** `fatal` stops the run, `passing` is tried again, `rejected` concerns this one request. */
  kind: "fatal" | "passing" | "rejected";
  /** Fit to store and publish: it holds none of the server's words. */
  reason: string;
  /** For the terminal. */
  detail: string;
  status?: number;
  /** How long the endpoint asked to be left alone. */
  waitMs?: number;
}

const OUT_OF_CREDIT = /insufficient_quota|credit balance is too low/i;
/** Gemini answers a bad key with 400. */
const BAD_KEY = /API_KEY_INVALID|API key (not valid|expired)/i;
/** How a content filter's 400 or 403 is worded. A refusal is never asked again, so no loose word will do. */
const FILTERED = [
  /^content_(?:filter|policy_violation)|ResponsibleAIPolicyViolation|content management policy/, // Azure
  /your prompt was flagged|rejected as a result of our safety system/, // OpenAI
  /blocked by content filtering policy/, // Anthropic
  /requires moderation|input was flagged/, // OpenRouter
];
/** Such a 403 concerns the request, not the key. */
const BLOCKED = /moderation|flagged|guardrail/i;
/** OpenAI may answer with 400 when a model's thinking has used up the limit. */
const OUT_OF_TOKENS = /max_tokens or model output limit was reached/;

/** The reply that an error stands for, if it is no fault: asking again would only bring the same. */
export function replyIn(error: unknown): Reply | undefined {
  const { status, code } = error as Partial<HttpError>;
  if (status !== 400 && status !== 403) return undefined;
  const said = `${code} ${causes(error)}`;
  if (FILTERED.some((wording) => wording.test(said))) return { text: "", ended: "refused" };
  return OUT_OF_TOKENS.test(said) ? { text: "", ended: "cut" } : undefined;
}

export function classify(error: unknown, { key, keyVariable, baseUrl }: Connection): Failure {
  const { status, headers, code } = error as Partial<HttpError>;
  const said = hideKey(causes(error), key);
  const detail = said.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 400);
  const reason = status ? `HTTP ${status}` : "no answer";
  const fatal = (message: string): Failure => ({ kind: "fatal", reason, detail: message, status });

  if (error instanceof UnsupportedError) return fatal(detail);
  const refusal = proxyRefusal(error);
  if (refusal) return fatal(`Could not reach ${baseUrl}: ${refusal}.`);
  if (!status) return { kind: "passing", reason, detail: `No answer from ${baseUrl}: ${detail}` };
  if (status === 401 || (status === 403 && !BLOCKED.test(said)) || BAD_KEY.test(said)) {
    // The server's words are left out, since they may quote a part of the key.
    return fatal(
      keyVariable
        ? `${baseUrl} refused the key in ${keyVariable} (${reason}). Check the key, and that it may use this model.`
        : `${baseUrl} wants a key (${reason}). Put it in a variable such as ATLAS_KEY, and name that in keyVariable.`,
    );
  }
  const waitMs = requestedWait(headers, said);
  // OpenRouter sends 402 with Retry-After when it is only the requests in flight that exceed the credit.
  if ((status === 402 && !waitMs) || OUT_OF_CREDIT.test(`${code} ${said}`))
    return fatal(`The account is out of credit: ${detail}`);
  if ((status >= 300 && status < 400) || [404, 405, 501].includes(status)) {
    return fatal(`Check the model's name and the address ${baseUrl}: ${detail}`);
  }
  const passing = status >= 500 || [402, 408, 409, 429].includes(status);
  return { kind: passing ? "passing" : "rejected", reason, detail, status, waitMs };
}

/** A very short key is a stand-in for a local server, and hiding it would garble ordinary words. */
export function hideKey(text: string, key: string | undefined): string {
  return key && key.length >= 8 ? text.replaceAll(key, "[key]") : text;
}

function causes(error: unknown): string {
  return error instanceof Error && error.cause ? `${error.message} (${causes(error.cause)})` : messageOf(error);
}

/** Retry-After is seconds or a date; OpenAI adds milliseconds, and Gemini puts its delay in the body. */
function requestedWait(headers: Headers | undefined, body: string): number | undefined {
  const after = headers?.get("retry-after") ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? "";
  const waits = [Number(headers?.get("retry-after-ms")), Number(after) * 1000];
  if (Number.isNaN(Number(after))) waits.push(Date.parse(after) - Date.now());
  return waits.find((wait) => wait > 0);
}
