import { fetch } from "undici";
import { proxyAwareAgent } from "../../../loaders/sources/proxy.js";
import { HttpError } from "./failure.js";

/** Sends JSON, and gives the JSON that comes back. A server may leave any field of it out. */
export type Post = <T>(url: string, body: object, signal: AbortSignal) => Promise<Partial<T>>;

/** It follows no redirect, which would carry a key in a custom header to another host. */
export function openTransport(own: Record<string, string | undefined>): Post {
  // Node's limit of five minutes is too short for a slow model; the manifest's timeout holds instead.
  const dispatcher = proxyAwareAgent({ headersTimeout: 0, bodyTimeout: 0 });
  const usual = { accept: "application/json", "content-type": "application/json", "user-agent": "alignment-atlas" };
  const headers = Object.entries({ ...usual, ...own }).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return async <T>(url: string, body: object, signal: AbortSignal): Promise<Partial<T>> => {
    const request = { method: "POST", headers, body: JSON.stringify(body), signal };
    const response = await fetch(url, { ...request, dispatcher, redirect: "manual" });
    const text = await response.text();
    const json = objectIn(text);
    if (response.ok && json) return json as Partial<T>;
    if (response.ok) throw new HttpError(502, "The answer is not JSON.");
    const { message, code, details } = (json?.error ?? {}) as Record<string, unknown>;
    // Gemini gives its delay and the fault of a key among the details.
    const said = typeof message === "string" && details === undefined ? message : text;
    throw new HttpError(response.status, `${response.status} ${said}`, response.headers as Headers, code);
  };
}

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const json = JSON.parse(text);
    return typeof json === "object" && json !== null ? json : undefined;
  } catch {
    return undefined;
  }
}
