import { queryOf, type State } from "../../lib/study/state.js";
import type { Page } from "../../page/page.js";
import { absolute, answerPath, type PageConfig } from "./page-config.js";
import { engineUrl, type RunningWorker, startWorker } from "./start-worker.js";
import type { StudyWorker } from "./worker/study-worker.js";

export type Answer = Page | { mistake: string };

export async function fetchPage(url: string): Promise<Page> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The figures could not be downloaded (the host answered ${response.status}).`);
  return response.json();
}

/** Answers for one page of a published study: the build's where it has one, else DuckDB's. */
export class HostedAnswers {
  readonly #config: PageConfig;
  readonly #study: NonNullable<PageConfig["study"]>;
  #engine?: { worker: RunningWorker<StudyWorker>; ready: Promise<void> };
  /** The engine has the page's data in memory, and so is quicker than a download. */
  #warm = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(config: PageConfig, study: NonNullable<PageConfig["study"]>) {
    this.#config = config;
    this.#study = study;
  }

  answer(state: State, wanted: () => boolean): Promise<Answer | undefined> {
    const built = this.#study.answers.indexOf(queryOf(state));
    if (built >= 0 && !this.#warm) return fetchPage(this.#study.data + answerPath(this.#study.file, built));
    return this.fromEngine(state, wanted);
  }

  /** Readies the engine for filters on what a page shows.  */
  async rehearse({ shown: { criterion } }: Page): Promise<void> {
    if (criterion) await this.#engine?.worker.call((api) => api.rehearse(criterion));
  }

  /** One question at a time, and none that a newer one has replaced while it waited. */
  fromEngine(state: State, wanted: () => boolean): Promise<Answer | undefined> {
    const asked = this.#queue.then(() => this.#ask(state, wanted));
    this.#queue = asked.catch(() => undefined);
    return asked;
  }

  async #ask(state: State, wanted: () => boolean): Promise<Answer | undefined> {
    try {
      this.#engine ??= this.#start();
      await this.#engine.ready;
      if (!wanted()) return undefined;
      const answer = await this.#engine.worker.call<Answer>((api) => api.answer(this.#study.file, state));
      this.#warm = true;
      return answer;
    } catch (error) {
      // A fresh engine is the one sure way back from any failure.
      this.#engine?.worker.stop();
      this.#engine = undefined;
      this.#warm = false;
      throw error;
    }
  }

  #start(): { worker: RunningWorker<StudyWorker>; ready: Promise<void> } {
    if (typeof WebAssembly !== "object") throw new Error("This browser has WebAssembly turned off.");
    const worker = startWorker<StudyWorker>(this.#config, "study-worker");
    return { worker, ready: worker.call((api) => api.openHosted(engineUrl(this.#config), absolute(this.#study.data))) };
  }
}
