import type { Remote } from "comlink";
import type { State } from "../../lib/study/state.js";
import { queryOf } from "../../lib/study/state.js";
import type { PageAnswer } from "../blocks.js";
import { BUILT, slotOf } from "../slots/slot.js";
import type { PageConfig, StudyConfig } from "./page-config.js";
import { absolute, answerPath, fetchOk } from "./page-config.js";
import type { RunningWorker } from "./start-worker.js";
import { engineUrl, startWorker } from "./start-worker.js";
import type { AnswerOrMistake, StudyWorker } from "./worker/study-worker.js";

/** Answers for one page of a published study: the build's where it has one, else DuckDB's. */
export class HostedStudy {
  readonly #config: PageConfig;
  readonly #study: StudyConfig;
  #engine?: { worker: RunningWorker<StudyWorker>; ready: Promise<void> };
  /** The engine has the page's data in memory, and so is quicker than a download. */
  #warm = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(config: PageConfig, study: StudyConfig) {
    this.#config = config;
    this.#study = study;
  }

  /** Whether these are the slots that the build filled, none added and none changed. */
  asBuilt(elements: Element[]): boolean {
    return elements.length === this.#study.slots && elements.every((element) => element.hasAttribute(BUILT));
  }

  async built(number = 0): Promise<PageAnswer> {
    return (await fetchOk(this.#study.data + answerPath(this.#study.file, number))).json();
  }

  answer(elements: Element[], state: State, wanted: () => boolean): Promise<AnswerOrMistake | undefined> {
    const built = this.#study.answers.indexOf(queryOf(state));
    if (built >= 0 && !this.#warm && this.asBuilt(elements)) return this.built(built);
    return this.fromEngine(elements, state, wanted);
  }

  async fromEngine(elements: Element[], state: State, wanted: () => boolean): Promise<AnswerOrMistake | undefined> {
    const { file, pages } = this.#study;
    const request = { file, state, slots: elements.map(slotOf) };
    const answer = await this.call<AnswerOrMistake>((api) => api.answer(pages, request), wanted);
    this.#warm ||= answer !== undefined;
    return answer;
  }

  /** One question at a time, and none that a newer one has replaced while it waited. */
  call<T>(work: (api: Remote<StudyWorker>) => Promise<T>, wanted = (): boolean => true): Promise<T | undefined> {
    const asked = this.#queue.then(async () => {
      try {
        this.#engine ??= this.#start();
        await this.#engine.ready;
        return wanted() ? await this.#engine.worker.call(work) : undefined;
      } catch (error) {
        // A fresh engine is the one sure way back from any failure.
        this.stop();
        throw error;
      }
    });
    this.#queue = asked.catch(() => undefined);
    return asked;
  }

  stop(): void {
    this.#engine?.worker.stop();
    this.#engine = undefined;
    this.#warm = false;
  }

  #start(): { worker: RunningWorker<StudyWorker>; ready: Promise<void> } {
    if (typeof WebAssembly !== "object") throw new Error("This browser has WebAssembly turned off.");
    const worker = startWorker<StudyWorker>(this.#config, "study-worker");
    return { worker, ready: worker.call((api) => api.openHosted(engineUrl(this.#config), absolute(this.#study.data))) };
  }
}
