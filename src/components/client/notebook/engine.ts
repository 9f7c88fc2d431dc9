import type { Remote } from "comlink";
import { absolute, type PageConfig } from "../page-config.js";
import { engineUrl, type RunningWorker, startWorker } from "../start-worker.js";
import type { NotebookWorker } from "../worker/notebook-worker.js";

/** The notebook's worker. It starts with the first job, takes one at a time, and is replaced after any failure. */
export class Engine {
  readonly #config: PageConfig;
  #worker?: RunningWorker<NotebookWorker>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(config: PageConfig) {
    this.#config = config;
  }

  /** Rejects at once when the signal aborts, whether the job is waiting or running. */
  call<T>(signal: AbortSignal, work: (api: Remote<NotebookWorker>) => Promise<T>): Promise<T> {
    const job = this.#queue.then(() => this.#run(signal, work));
    this.#queue = job.catch(() => undefined);
    return Promise.race([job, new Promise<never>((_, reject) => signal.addEventListener("abort", reject))]);
  }

  async #run<T>(signal: AbortSignal, work: (api: Remote<NotebookWorker>) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    // A running query cannot be interrupted in any other way.
    const stop = (): void => {
      this.#worker?.stop();
      this.#worker = undefined;
    };
    signal.addEventListener("abort", stop);
    try {
      const fresh = !this.#worker;
      this.#worker ??= startWorker<NotebookWorker>(this.#config, "notebook-worker");
      const worker = this.#worker;
      if (fresh)
        await worker.call((api) => api.open(engineUrl(this.#config), absolute(this.#config.study?.data ?? "")));
      return await worker.call(work);
    } catch (error) {
      stop();
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }
}
