import type { Remote } from "comlink";
import { UsageError } from "../../../lib/study/errors.js";
import type { State } from "../../../lib/study/state.js";
import type { Block } from "../../blocks.js";
import type { Query } from "../../notebook/cells.js";
import type { CellResult, Rows } from "../../notebook/notebook.js";
import type { CsvFile } from "../../notebook/result.js";
import type { Questions } from "../../notebook/vocabulary.js";
import type { Chosen } from "../../open/chosen.js";
import type { Slot } from "../../slots/slot.js";
import { absolute, type PageConfig } from "../page-config.js";
import { engineUrl, type RunningWorker, startWorker } from "../start-worker.js";
import type { Mistake, NotebookWorker } from "../worker/notebook-worker.js";

type Work<T> = (api: Remote<NotebookWorker>) => Promise<T | Mistake>;

/** The notebook's worker. It starts with the first job, takes one at a time, and is replaced after any failure. */
export class Engine implements Questions {
  readonly #config: PageConfig;
  readonly #files?: Chosen;
  #worker?: RunningWorker<NotebookWorker>;
  #queue: Promise<unknown> = Promise.resolve();
  #stops = 0;

  /** On the page's own study, or else on a user's files. */
  constructor(config: PageConfig, files?: Chosen) {
    this.#config = config;
    this.#files = files;
  }

  run(queries: Query[]): Promise<CellResult> {
    return this.#ask<CellResult>((api) => api.run(queries));
  }

  csv(queries: Query[]): Promise<CsvFile> {
    return this.#ask<CsvFile>((api) => api.csv(queries));
  }

  rows(queries: Query[]): Promise<Rows> {
    return this.#ask<Rows>((api) => api.rows(queries));
  }

  report(name: string, where: [string, string][]): Promise<Rows> {
    return this.#ask<Rows>((api) => api.report(name, where));
  }

  blocks(slot: Slot, state: State): Promise<Block[]> {
    return this.#ask<Block[]>((api) => api.blocks(slot, state));
  }

  /** Every job rejects, waiting or running. A query cannot be interrupted in any gentler way. */
  stop(): void {
    this.#stops++;
    this.#discard();
  }

  async #ask<T extends object>(work: Work<T>): Promise<T> {
    const stops = this.#stops;
    const job = this.#queue.then(() => (stops === this.#stops ? this.#call(work) : Promise.reject(Error("Stopped."))));
    this.#queue = job.catch(() => undefined);
    const found = await job;
    if ("mistake" in found) throw new UsageError(found.mistake);
    return found;
  }

  async #call<T>(work: Work<T>): Promise<T | Mistake> {
    const [config, files, fresh] = [this.#config, this.#files, !this.#worker];
    this.#worker ??= startWorker<NotebookWorker>(config, "notebook-worker");
    const worker = this.#worker;
    const open: Work<void> = (api) =>
      files
        ? api.openFiles(engineUrl(config), files)
        : api.openHosted(engineUrl(config), absolute(config.study?.data ?? ""));
    try {
      if (fresh) await worker.call(open);
      return await worker.call(work);
    } catch (error) {
      this.#discard();
      throw error;
    }
  }

  #discard(): void {
    this.#worker?.stop();
    this.#worker = undefined;
  }
}
