const CACHE = "alignment-atlas";
/** What Framework's preview serves from a data loader keeps its name when it changes. */
const PREVIEWED = "/_file/data/";
/** A download that sends nothing for this long has failed. */
const STALL = 30_000;
const STUCK = 5_000;

/**
 * Fetches a file whose name changes with its content. It is kept in the browser's cache storage, so that no other
 * page downloads it again, whatever headers the host sends. `check` throws for a damaged file, which is not kept.
 */
export async function fetchImmutable<T>(
  url: string,
  check: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>,
): Promise<T> {
  const cache = url.includes(PREVIEWED) ? undefined : await fromStorage(globalThis.caches?.open(CACHE));
  const attempt = async (copy: Uint8Array<ArrayBuffer>): Promise<T> => {
    const response = new Response(copy);
    const result = await check(copy);
    await fromStorage(cache?.put(url, response));
    return result;
  };
  const kept = await fromStorage(cache?.match(url).then((response) => response?.arrayBuffer()));
  const bytes = kept ? new Uint8Array(kept) : await download(url, "default");
  const first = kept ? Promise.resolve(bytes).then(check) : attempt(bytes);
  // Either cache may hold the damaged copy.
  return first.catch(async () => attempt(await download(url, "reload")));
}

/** Cache storage is missing on plain HTTP, and may be refused, full or stuck. A page then goes on without it. */
function fromStorage<T>(asked: Promise<T> | undefined): Promise<T | undefined> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, STUCK, undefined));
  return Promise.race([asked?.catch(() => undefined), late]);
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
  const cache = await fromStorage(globalThis.caches?.open(CACHE));
  const stem = current.slice(0, current.lastIndexOf("-") + 1);
  for (const { url } of (await cache?.keys()) ?? [])
    if (url.startsWith(stem) && !url.startsWith(current)) await cache?.delete(url);
}
