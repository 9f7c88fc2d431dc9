import type { ViewInfo } from "../../../lib/store/dictionary.js";
import { freeName, MAX_CELLS, type NamedCell } from "../../notebook/cells.js";
import { showNotice } from "../notice.js";
import { type CellHost, CellView } from "./cell-view.js";
import type { KnownTable } from "./editor.js";
import type { Engine } from "./engine.js";

/** The cells on the page. */
export class CellList {
  views: CellView[] = [];
  readonly #root: HTMLElement;
  readonly #host: CellHost;

  constructor(root: HTMLElement, engine: Engine, schema: ViewInfo[], save: (cells: NamedCell[]) => void) {
    this.#root = root;
    this.#host = {
      engine,
      cells: () => this.cells,
      tables: () => [...this.views.map(tableOf), ...schema].filter(({ name }) => name !== ""),
      changed: () => {
        for (const view of this.views) view.checkFresh();
        save(this.cells);
      },
      remove: (view) => this.#remove(view),
    };
  }

  get cells(): NamedCell[] {
    return this.views.map(({ cell }) => cell);
  }

  /** Replaces every cell, and runs none. */
  show(cells: NamedCell[]): void {
    for (const view of this.views) discard(view);
    this.views = [];
    this.#notify("");
    for (const cell of cells) this.#insert(cell, this.views.length);
  }

  /** Appends cells that build on each other, under free names. Returns the last. */
  add(cells: NamedCell[]): CellView | undefined {
    if (this.views.length + cells.length > MAX_CELLS) {
      this.#notify(`A notebook holds at most ${MAX_CELLS} cells. Start a new one.`);
      return undefined;
    }
    const added = structuredClone(cells);
    for (const cell of added) {
      const [old, name] = [new RegExp(`\\bFROM ${cell.name}\\b`), freeName(this.cells, cell.name)];
      for (const other of added) other.sql = other.sql.replace(old, `FROM ${name}`);
      this.#insert(Object.assign(cell, { name }), this.views.length);
    }
    this.#host.changed();
    const last = this.views.at(-1);
    last?.editor.focus();
    last?.element.scrollIntoView({ block: "nearest" });
    return last;
  }

  /** Stops at the first cell that is cancelled. */
  async runAll(): Promise<void> {
    for (const view of [...this.views]) {
      if (this.views.includes(view)) await view.run();
      if (view.element.dataset.state === "cancelled") return;
    }
  }

  #insert(cell: NamedCell, position: number): CellView {
    const view = new CellView(cell, this.#host);
    this.#part("#cells").insertBefore(view.element, this.views[position]?.element ?? null);
    this.views.splice(position, 0, view);
    return view;
  }

  #remove(view: CellView): void {
    const position = this.views.indexOf(view);
    this.views.splice(position, 1);
    discard(view);
    this.#host.changed();
    this.#notify(`The cell ${view.cell.name} was removed.`, {
      Undo: () => {
        this.#notify("");
        if (this.views.length >= MAX_CELLS) return void this.add([view.cell]);
        this.#insert(view.cell, Math.min(position, this.views.length)).editor.focus();
        this.#host.changed();
      },
    });
    this.#part("#cell-notice button").focus();
  }

  #notify(text: string, actions?: Record<string, () => void>): void {
    showNotice(this.#part("#cell-notice"), text, actions);
  }

  #part(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }
}

function discard(view: CellView): void {
  view.cancel();
  view.editor.destroy();
  view.element.remove();
}

/** A cell's columns are known once it has run. */
function tableOf({ cell, answer }: CellView): KnownTable {
  const names =
    answer?.blocks.flatMap((block) =>
      block.type === "figure" ? block.columns.flatMap(({ key, verbatim }) => (verbatim ? [key] : [])) : [],
    ) ?? [];
  return { name: cell.name.trim(), columns: names.map((name) => ({ name })) };
}
