import pRetry from "p-retry";
import { type Dispatcher, fetch, type Response } from "undici";
import { DataError, messageOf } from "../../src/lib/study/errors.js";
import { proxyAwareAgent, proxyRefusal } from "./proxy.js";
import { type CacheEntry, MAX_SOURCE_BYTES, store, tooLarge } from "./source-cache.js";
import { notInMirror, showUrl, UnreachableError } from "./source-errors.js";

/** How long a host may stay silent: one that has never answered, where the run can go on without it, and any other. */
const SILENCE_MS = { brief: 4_000, full: 20_000 };
const RETRIES = 3;
/** A host that has answered before is given up after this many lost files. */
const LOST_FILES = 3;

interface Host {
  dispatcher: Dispatcher;
  answered: boolean;
  lost: number;
  /** Why it was given up. No later file waits for it again. */
  down?: string;
}
const hosts = new Map<string, Host>();

/** A failure of the network or the host, not of the file. */
class HostFailure extends Error {
  constructor(
    reason: string,
    readonly retry: boolean,
  ) {
    super(reason);
  }
}

export interface DownloadOptions {
  skippable: boolean;
  fromMirror: boolean;
}

export async function download(url: URL, entry: CacheEntry, options: DownloadOptions): Promise<void> {
  const host = hosts.get(url.origin) ?? { answered: false, lost: 0, dispatcher: proxyAwareAgent() };
  hosts.set(url.origin, host);
  try {
    await pRetry(() => attempt(url, entry, host, options), {
      retries: RETRIES,
      minTimeout: 150,
      shouldRetry: ({ error }) => error instanceof HostFailure && error.retry,
    });
  } catch (error) {
    if (!(error instanceof HostFailure)) throw error;
    if (!host.answered || ++host.lost >= LOST_FILES) host.down ??= error.message;
    throw new UnreachableError(
      `Could not reach ${url.host} (${error.message}). ` +
        "Run again with a connection to it, or pass --mirror with a folder or address that holds the files.",
    );
  }
}

async function attempt(url: URL, entry: CacheEntry, host: Host, options: DownloadOptions): Promise<void> {
  if (host.down) throw new HostFailure(host.down, false);
  const silence = options.skippable && !host.answered ? SILENCE_MS.brief : SILENCE_MS.full;
  const controller = new AbortController();
  const giveUp = (): void => controller.abort(new HostFailure(`no answer in ${silence / 1000} s`, host.answered));
  const timer = setTimeout(giveUp, silence);
  async function* received(body: Response["body"]): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
        timer.refresh();
        yield chunk;
      }
    } catch (error) {
      throw hostFailure(error);
    }
  }
  try {
    const response = await fetch(url, { signal: controller.signal, dispatcher: host.dispatcher }).catch((error) => {
      throw hostFailure(error);
    });
    checkResponse(response, url, options.fromMirror);
    host.answered = true;
    await store(entry, received(response.body), showUrl(url));
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

function hostFailure(error: unknown): HostFailure {
  if (error instanceof HostFailure) return error;
  const refusal = proxyRefusal(error);
  if (refusal) return new HostFailure(refusal, false);
  const cause = (error as { cause?: { code?: string } }).cause;
  return new HostFailure(cause?.code ?? messageOf(cause ?? error), cause?.code !== "UND_ERR_CONNECT_TIMEOUT");
}

function checkResponse({ ok, status, headers }: Response, url: URL, fromMirror: boolean): void {
  if (ok && Number(headers.get("content-length")) > MAX_SOURCE_BYTES) throw tooLarge(showUrl(url));
  if (ok) return;
  if (status >= 500 || status === 408 || status === 429) throw new HostFailure(`HTTP ${status}`, true);
  if (fromMirror && status === 404) throw notInMirror(showUrl(url));
  // What a firewall or proxy answers in a blocked host's place.
  if (status === 403 || status === 407) throw new HostFailure(`HTTP ${status}: access is refused`, false);
  throw new DataError(`${showUrl(url)} answered HTTP ${status}. Check the address, and that the file is public.`);
}
