import type { Remote } from "comlink";
import type { State } from "../../lib/study/state.js";
import type { SlotRange } from "../slots/answer.js";
import { BUILT, slotOf } from "../slots/slot.js";
import type { PageConfig, StudyConfig } from "./page-config.js";
import { absolute } from "./page-config.js";
import type { RunningWorker } from "./start-worker.js";
import { engineUrl, startWorker } from "./start-worker.js";
import type { AnswerOrMistake } from "./worker/page-answers.js";
import type { StudyWorker } from "./worker/study-worker.js";

/** Answers for one page of a published study, from a worker that holds its data. */
export class HostedStudy {
  readonly #config: PageConfig;
  readonly #study: StudyConfig;
  #running?: { worker: RunningWorker<StudyWorker>; ready: Promise<void> };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(config: PageConfig, study: StudyConfig) {
    this.#config = config;
    this.#study = study;
  }

  /** Whether these are the slots that the build filled, none added and none changed. */
  asBuilt(elements: Element[]): boolean {
    return elements.length === this.#study.slots && elements.every((element) => element.hasAttribute(BUILT));
  }

  answer(
    elements: Element[],
    state: State,
    wanted?: () => boolean,
    range?: SlotRange,
  ): Promise<AnswerOrMistake | undefined> {
    const { file, pages } = this.#study;
    const request = { file, state, slots: elements.map(slotOf) };
    return this.call<AnswerOrMistake>((api) => api.answer(pages, request, range), wanted);
  }

  /** Questions do not queue behind this: until DuckDB is there, its stand-in answers them. */
  async startEngine(): Promise<void> {
    await this.call(async () => {});
    await this.#running?.worker.call((api) => api.startEngine());
  }

  /** One question at a time, and none that a newer one has replaced while it waited. */
  call<T>(work: (api: Remote<StudyWorker>) => Promise<T>, wanted = (): boolean => true): Promise<T | undefined> {
    const asked = this.#queue.then(async () => {
      try {
        this.#running ??= this.#start();
        await this.#running.ready;
        return wanted() ? await this.#running.worker.call(work) : undefined;
      } catch (error) {
        // A fresh worker is the one sure way back from any failure.
        this.stop();
        throw error;
      }
    });
    this.#queue = asked.catch(() => undefined);
    return asked;
  }

  stop(): void {
    this.#running?.worker.stop();
    this.#running = undefined;
  }

  #start(): { worker: RunningWorker<StudyWorker>; ready: Promise<void> } {
    const worker = startWorker<StudyWorker>(this.#config, "study-worker");
    return { worker, ready: worker.call((api) => api.openHosted(engineUrl(this.#config), absolute(this.#study.data))) };
  }
}
