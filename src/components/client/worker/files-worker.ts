import { expose } from "comlink";
import type { WasmDatabase } from "../../../lib/database/wasm-database.js";
import type { Catalogue } from "../../../lib/study/catalogue.js";
import type { Chosen } from "../../open/chosen.js";
import { countItems, type Outcome, readChosen } from "../../open/worker/read-chosen.js";
import { PageAnswers } from "./page-answers.js";
import { startDuckDb } from "./start-duckdb.js";

let engine: Promise<WasmDatabase>;
let files: Chosen;
let answers: PageAnswers;

/** A user's own files. */
const api = {
  async startEngine(engineUrl: string): Promise<void> {
    engine ??= startDuckDb(engineUrl);
    await engine;
  },

  /** Reads them, in place of any that were read before. */
  async openFiles(engineUrl: string, chosen: Chosen): Promise<Outcome> {
    await api.startEngine(engineUrl);
    const [outcome, opened] = await readChosen(await engine, chosen);
    files = chosen;
    if (opened) answers = new PageAnswers(opened);
    return outcome;
  },

  /** What the notebook needs of them. */
  opened: (): { catalogue: Catalogue; files: Chosen } => ({ catalogue: answers.study.catalogue, files }),

  countItems: async (ids: string[]): Promise<number> => countItems(await engine, ids),
  answer: (...question: Parameters<PageAnswers["answer"]>) => answers.answer(...question),
  frame: (...question: Parameters<PageAnswers["frame"]>) => answers.frame(...question),
};
export type FilesWorker = typeof api;

expose(api);
