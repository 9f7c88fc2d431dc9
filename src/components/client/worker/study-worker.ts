import { expose } from "comlink";
import { select } from "../../../lib/selection/selection.js";
import { StudyData } from "../../../lib/selection/study-data.js";
import type { EarlyStore } from "../../../lib/store/early-store.js";
import type { State } from "../../../lib/study/state.js";
import { hostedEarly } from "./hosted-store.js";
import { PageAnswers } from "./page-answers.js";

const REHEARSED_FIELDS = 3;
const WARMING_ROUNDS = 6;
/** In milliseconds. A reader's own filter may be waiting. */
const WARMING = 300;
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

  /** Filters of the kinds that make the engine work in different ways: one value, long lists, and several at once. */
  async rehearsals(criterion: string[]): Promise<State[]> {
    const { study } = answers;
    const fields = study.fields.filter(({ split }) => !split).slice(0, REHEARSED_FIELDS);
    const first = (count: number, some = fields): State =>
      Object.fromEntries(some.map(({ key, choices }) => [key, choices.slice(0, count).map(({ id }) => id)]));
    // The first filter that the engine answers has it load the keys.
    await select(study, { criterion, ...first(1) });
    // A browser compiles the engine's code well only once it has run for a while.
    const until = performance.now() + WARMING;
    for (let round = 0; round < WARMING_ROUNDS && performance.now() < until; round++)
      for (const count of [1, 3, 12, Infinity]) await select(study, { criterion, ...first(count) });
    return [first(1, fields.slice(0, 1)), first(3), first(Infinity)].map((filters) => ({ criterion, ...filters }));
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
