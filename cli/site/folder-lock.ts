import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import pRetry from "p-retry";
import { lock } from "proper-lockfile";
import { DataError } from "../../src/lib/study/errors.js";

/** A killed build cannot release its lock, so one that has not been renewed for this long is taken over. */
const STALE_MS = 15_000;
const RETRY_MS = 100;
const PATIENCE_MS = 10 * 60_000;

/** Builds take turns in a folder. `work` must give way to timers now and then, since one renews the lock. */
export async function withFolderLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true });
  let lost = false;
  const options = {
    lockfilePath: join(folder, ".atlas-lock"),
    stale: STALE_MS,
    update: 1000,
    onCompromised: (): void => {
      lost = true;
    },
  };
  const release = await pRetry(() => lock(folder, options), {
    retries: PATIENCE_MS / RETRY_MS,
    factor: 1,
    minTimeout: RETRY_MS,
    shouldRetry: ({ error }) => (error as NodeJS.ErrnoException).code === "ELOCKED",
  });
  try {
    const result = await work();
    if (lost) throw new DataError(`Another build took ${folder} over while this one was writing. Build again.`);
    return result;
  } finally {
    if (!lost) await release();
  }
}
