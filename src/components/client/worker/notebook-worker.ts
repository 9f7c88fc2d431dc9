import { expose } from "comlink";
import { messageOf } from "../../../lib/study/errors.js";
import type { State } from "../../../lib/study/state.js";
import type { Block } from "../../blocks.js";
import type { Query } from "../../notebook/cells.js";
import { type CellResult, Notebook, type Rows } from "../../notebook/notebook.js";
import { outsideItsSchema } from "../../notebook/opened-store.js";
import type { CsvFile } from "../../notebook/result.js";
import { isMistake } from "../../notebook/workspace.js";
import type { Chosen } from "../../open/chosen.js";
import type { Slot } from "../../slots/slot.js";
import { hostedStore } from "./hosted-store.js";
import { startDuckDb } from "./start-duckdb.js";

export interface Mistake {
  mistake: string;
}

type Answer<T> = Promise<T | Mistake>;

let notebook: Notebook;

async function orMistake<T>(work: Promise<T>): Answer<T> {
  try {
    return await work;
  } catch (error) {
    if (isMistake(error)) return { mistake: messageOf(error) };
    throw error;
  }
}

const api = {
  async openHosted(engineUrl: string, dataUrl: string): Promise<void> {
    const starting = startDuckDb(engineUrl);
    notebook = await Notebook.open(await hostedStore(starting, dataUrl), await starting);
  },

  /** Reads a user's files again, so that stopping a cell does not close their pages. */
  async openFiles(engineUrl: string, chosen: Chosen): Promise<void> {
    const [db, { readChosen }] = await Promise.all([
      startDuckDb(engineUrl),
      import("../../open/worker/read-chosen.js"),
    ]);
    const [, study] = await readChosen(db, chosen);
    if (!study) throw new Error("The files could not be read again.");
    notebook = await Notebook.open(await outsideItsSchema(study.store), db);
  },

  run: (queries: Query[]): Answer<CellResult> => orMistake(notebook.run(queries)),
  csv: (queries: Query[]): Answer<CsvFile> => orMistake(notebook.csv(queries)),
  rows: (queries: Query[]): Answer<Rows> => orMistake(notebook.rows(queries)),
  report: (name: string, where: [string, string][]): Answer<Rows> => orMistake(notebook.report(name, where)),
  blocks: (slot: Slot, state: State): Answer<Block[]> => orMistake(notebook.blocks(slot, state)),
};
export type NotebookWorker = typeof api;

expose(api);
