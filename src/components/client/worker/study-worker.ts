import { expose } from "comlink";
import { select } from "../../../lib/selection/selection.js";
import { StudyData } from "../../../lib/selection/study-data.js";
import type { EarlyStore } from "../../../lib/store/early-store.js";
import { hostedEarly } from "./hosted-store.js";
import { PageAnswers } from "./page-answers.js";

const REHEARSED_FIELDS = 2;
let opening: Promise<void> | undefined;
let store: EarlyStore;
let answers: PageAnswers;

async function open(engineUrl: string, dataUrl: string): Promise<void> {
  store = await hostedEarly(async () => (await import("./start-duckdb.js")).startDuckDb(engineUrl), dataUrl);
  answers = new PageAnswers(new StudyData(store));
}

/** A published study. */
const api = {
  openHosted(engineUrl: string, dataUrl: string): Promise<void> {
    opening ??= open(engineUrl, dataUrl);
    return opening;
  },

  async startEngine(): Promise<void> {
    await store.engine();
  },

  /** Runs a filter on each field once, so that the reader's first one does not wait for the engine to compile it. */
  async rehearse(criterion: string[]): Promise<void> {
    const { study } = answers;
    for (const { key, choices } of study.fields.slice(0, REHEARSED_FIELDS)) {
      for (const count of [1, 3, choices.length])
        await select(study, { criterion, [key]: choices.slice(0, count).map(({ id }) => id) });
    }
  },

  answer: (...question: Parameters<PageAnswers["answer"]>) => answers.answer(...question),
  frame: (...question: Parameters<PageAnswers["frame"]>) => answers.frame(...question),
};
export type StudyWorker = typeof api;

expose(api);

/** A page's head calls this under an address with filters, so that the scores load while the page's own scripts do. */
export async function headStart(engineUrl: string, dataUrl: string, criterion?: string): Promise<void> {
  try {
    await api.openHosted(engineUrl, dataUrl);
    if (criterion) await select(answers.study, { criterion: [criterion] });
  } catch {
    // The page meets the same failure when it asks, and explains it.
  }
}
