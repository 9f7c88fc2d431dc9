import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { RESULTS_FOLDER } from "../../loaders/results/reply-file.js";
import { DataError, messageOf } from "../../src/lib/study/errors.js";

/** A killed run cannot release its lock, so a lock that has not been renewed for this long is taken over. */
const STALE_MS = 8000;
const RETRY_MS = 500;

/** Keeps a second run from paying for the same questions. Returns the function that releases the lock. */
export async function lockResults(study: string, onLost: (error: DataError) => void): Promise<() => Promise<void>> {
  const folder = join(study, RESULTS_FOLDER);
  try {
    await mkdir(folder, { recursive: true });
    const release = await lock(folder, {
      lockfilePath: join(folder, ".lock"),
      stale: STALE_MS,
      update: 1000,
      retries: { retries: STALE_MS / RETRY_MS + 4, factor: 1, minTimeout: RETRY_MS },
      onCompromised: () => onLost(new DataError("Another run has taken this study over. No reply is lost.")),
    });
    // Releasing fails only if the lock was lost, which has been reported.
    return () => release().catch(() => undefined);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") {
      throw new DataError("Another run is working on this study. Wait for it to end, or stop it.");
    }
    throw new DataError(`Cannot store replies in ${folder}: ${messageOf(error)}`);
  }
}
