import { fetch as undiciFetch } from "undici";
import { proxyAwareAgent } from "../../../loaders/sources/proxy.js";

/** An SDK's fetch. It follows no redirect, which would carry a key in a custom header to another host. */
export function openTransport(): typeof fetch {
  // Node's limit of five minutes is too short for a slow model; the manifest's timeout holds instead.
  const dispatcher = proxyAwareAgent({ headersTimeout: 0, bodyTimeout: 0 });
  return ((url: string, init: object): Promise<unknown> =>
    undiciFetch(url, { ...init, dispatcher, redirect: "manual" })) as typeof fetch;
}
