const CACHE = "alignment-atlas";
/** What Framework's preview serves from a data loader keeps its name when it changes. */
const PREVIEWED = "/_file/data/";
/** A download that sends nothing for this long has failed. */
const STALL = 30_000;

/**
 * Fetches a file whose name changes with its content. It is kept in the browser's cache storage, so that no other
 * page downloads it again, whatever headers the host sends. `check` throws for a damaged file, which is not kept.
 */
export async function fetchImmutable<T>(
  url: string,
  check: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>,
): Promise<T> {
  // Cache storage is missing on plain HTTP, and may be refused or full.
  const cache = url.includes(PREVIEWED) ? undefined : await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url);
  if (kept) return check(new Uint8Array(await kept.arrayBuffer()));
  const bytes = await download(url, "default");
  const attempt = async (copy: Uint8Array<ArrayBuffer>): Promise<T> => {
    const response = new Response(copy);
    const result = await check(copy);
    await cache?.put(url, response).catch(() => undefined);
    return result;
  };
  // The HTTP cache may hold the damaged copy.
  return attempt(bytes).catch(async () => attempt(await download(url, "reload")));
}

async function download(url: string, cache: RequestCache): Promise<Uint8Array<ArrayBuffer>> {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL);
  const watch = new TransformStream({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL);
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { cache, signal: stalled.signal });
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    return new Uint8Array(await new Response(response.body?.pipeThrough(watch)).arrayBuffer());
  } catch (error) {
    throw new Error(
      `${url.split("/").slice(-2).join("/")} could not be downloaded (${stalled.signal.aborted ? "it stalled" : (error as Error).message}).`,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** Drops what earlier builds of the same thing left: addresses that differ from `current` only in its hash. */
export async function forgetOlder(current: string): Promise<void> {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const stem = current.slice(0, current.lastIndexOf("-") + 1);
  for (const { url } of (await cache?.keys()) ?? [])
    if (url.startsWith(stem) && !url.startsWith(current)) await cache?.delete(url);
}
