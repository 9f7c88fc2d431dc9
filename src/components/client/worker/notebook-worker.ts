import { expose } from "comlink";
import { messageOf } from "../../../lib/study/errors.js";
import type { NamedCell } from "../../notebook/cells.js";
import type { Rows } from "../../notebook/notebook.js";
import { type CellResult, Notebook } from "../../notebook/notebook.js";
import type { CsvFile } from "../../notebook/result.js";
import { isMistake } from "../../notebook/workspace.js";
import { hostedStore } from "./hosted-store.js";
import { startDuckDb } from "./start-duckdb.js";

export interface Mistake {
  mistake: string;
}

let notebook: Notebook;

async function orMistake<T>(work: Promise<T>): Promise<T | Mistake> {
  try {
    return await work;
  } catch (error) {
    if (isMistake(error)) return { mistake: messageOf(error) };
    throw error;
  }
}

const api = {
  async open(engineUrl: string, dataUrl: string): Promise<void> {
    const starting = startDuckDb(engineUrl);
    const store = await hostedStore(starting, dataUrl);
    notebook = await Notebook.open(store, await starting);
  },
  run: (cells: NamedCell[], position: number): Promise<CellResult | Mistake> =>
    orMistake(notebook.run(cells, position)),
  csv: (cells: NamedCell[], position: number): Promise<CsvFile | Mistake> => orMistake(notebook.csv(cells, position)),
  query: (sql: string): Promise<Rows | Mistake> => orMistake(notebook.query(sql)),
  report: (name: string, where: [string, string][]): Promise<Rows | Mistake> => orMistake(notebook.report(name, where)),
};
export type NotebookWorker = typeof api;

expose(api);
