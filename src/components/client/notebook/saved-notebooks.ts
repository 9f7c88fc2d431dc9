import { UsageError } from "../../../lib/study/errors.js";
import { type NotebookCell, readCells } from "../../notebook/cells.js";

const VERSION = 2;
export const FIRST_NOTEBOOK = "1";

export interface Kept {
  cells: NotebookCell[];
  /** The reader has run just these cells to their end, so they may run on opening. */
  ran: boolean;
}

/** The reader's notebooks for one study, each under a key of its own, so that saving one never touches another. */
export class SavedNotebooks {
  readonly #prefix: string;

  /** `study` tells apart the studies that are opened on one page. */
  constructor(study = "") {
    this.#prefix = `alignment-atlas:notebook:${location.pathname.replace(/[^/]*$/, "")}${encodeURIComponent(study)}:`;
  }

  keyOf(id: string): string {
    return this.#prefix + id;
  }

  /** Empty where the browser refuses storage. */
  get ids(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return keys.map((key) => key.slice(this.#prefix.length)).sort((a, b) => Number(a) - Number(b));
    } catch {
      return [];
    }
  }

  /** The first is kept for the notebook that the page opens with. */
  freeId(): string {
    return String(Math.max(1, ...this.ids.map(Number).filter(Number.isFinite)) + 1);
  }

  read(id: string): Kept | undefined {
    if (!this.ids.includes(id)) return undefined;
    const { version, cells, ran } = JSON.parse(localStorage.getItem(this.keyOf(id)) ?? "{}");
    if (version > VERSION) throw new UsageError("A newer release of this site saved it.");
    return { cells: readCells(cells), ran: ran === true };
  }

  /** False where the browser refuses, or is full. */
  write(id: string, kept: Kept): boolean {
    try {
      localStorage.setItem(this.keyOf(id), JSON.stringify({ version: VERSION, ...kept }));
      return true;
    } catch {
      return false;
    }
  }

  remove(id: string): void {
    if (this.ids.includes(id)) localStorage.removeItem(this.keyOf(id));
  }
}
