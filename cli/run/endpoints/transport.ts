import { Agent, fetch as undiciFetch } from "undici";

/** Node's own limit of five minutes is too short for a slow model; each request has the manifest's timeout instead. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** The SDKs' fetch. It follows no redirect, which would carry a key in a custom header to another host. */
export const transport = ((url: string, init: object): Promise<unknown> =>
  undiciFetch(url, { ...init, dispatcher, redirect: "manual" })) as typeof fetch;
