import { sum } from "d3-array";
import type { PageConfig } from "../client/page-config.js";
import { engineUrl, type RunningWorker, startWorker } from "../client/start-worker.js";
import type { FilesWorker } from "../client/worker/files-worker.js";
import type { Chosen } from "./chosen.js";
import type { Outcome } from "./worker/read-chosen.js";

/** An engine keeps a copy of every file that it has read, so it is started afresh after this many bytes. */
const ENGINE_BYTES = 64 * 2 ** 20;

/** Reads in a worker, and keeps it for the next reading, which then need not wait for the engine to start. */
export class Reader {
  readonly #config: PageConfig;
  #worker?: RunningWorker<FilesWorker>;
  /** False while it reads, and after it has failed. */
  #idle = false;
  #bytes = 0;

  constructor(config: PageConfig) {
    this.#config = config;
  }

  /** Starts the engine while the reader looks for their files. If that fails, the first reading tries again. */
  prepare(): void {
    const worker = startWorker<FilesWorker>(this.#config, "files-worker");
    [this.#worker, this.#idle] = [worker, true];
    worker
      .call((api) => api.startEngine(engineUrl(this.#config)))
      .catch(() => this.#worker === worker && this.#idle && this.stop());
  }

  /** A reading that is still under way is stopped, and rejects. */
  async read(chosen: Chosen): Promise<[Outcome, RunningWorker<FilesWorker>]> {
    if (!this.#idle || this.#bytes > ENGINE_BYTES) this.stop();
    this.#worker ??= startWorker<FilesWorker>(this.#config, "files-worker");
    const worker = this.#worker;
    this.#idle = false;
    this.#bytes += sum(chosen.files, ({ content }) => content.size);
    const outcome = await worker.call((api) => api.openFiles(engineUrl(this.#config), chosen));
    this.#idle = true;
    return [outcome, worker];
  }

  stop(): void {
    this.#worker?.stop();
    [this.#worker, this.#bytes] = [undefined, 0];
  }
}
