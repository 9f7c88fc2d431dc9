import { CELL_TYPES, freeName, MAX_CELLS, type NotebookCell } from "../../notebook/cells.js";
import { showNotice } from "../notice.js";
import { type CellHost, CellView } from "./cell-view.js";

export interface ListHost extends CellHost {
  /** Cells were added, moved or removed. `back` is one whose deletion was undone. */
  rearranged(back?: CellView): void;
}

/** The cells on the page, in their order. */
export class CellList {
  views: CellView[] = [];
  readonly #place: HTMLElement;
  readonly #notice: Element;
  readonly #host: ListHost;
  /** The last to go is the first to come back. */
  #deleted: { cell: NotebookCell; position: number; ran: boolean }[] = [];

  constructor(place: HTMLElement, notice: Element, host: ListHost) {
    this.#place = place;
    this.#notice = notice;
    this.#host = host;
    place.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest<HTMLElement>("[data-do]");
      const view = this.views.find(({ element }) => element.contains(button));
      if (button && view) this.#act(button, view);
    });
  }

  get cells(): NotebookCell[] {
    return this.views.map(({ cell }) => cell);
  }

  /** Replaces every cell, and runs none. */
  show(cells: NotebookCell[]): void {
    for (const view of this.views.splice(0)) view.discard();
    this.#deleted = [];
    this.#offerUndo();
    for (const cell of cells) this.#insert(cell, this.views.length);
  }

  /** Adds cells that may build on each other, under free names. */
  add(cells: NotebookCell[], position = this.views.length): CellView[] {
    if (!this.#hasRoom(cells.length)) return [];
    const added = structuredClone(cells);
    const views = added.map((cell, at) => {
      if (cell.type === "sql") {
        const name = freeName(this.cells, cell.name);
        for (const later of added.slice(at + 1))
          later.source = later.source.replace(`FROM ${cell.name} `, `FROM ${name} `);
        cell.name = name;
      }
      return this.#insert(cell, position + at);
    });
    this.#host.rearranged();
    views.at(-1)?.editor.focus();
    views.at(-1)?.element.scrollIntoView({ block: "center" });
    return views;
  }

  #act(button: HTMLElement, view: CellView): void {
    const [action, type] = (button.dataset.do ?? "").split("-");
    const position = this.views.indexOf(view);
    const menu = button.closest("details");
    menu?.removeAttribute("open");
    if (action === "run") this.#host.run(view);
    if (action === "describe") view.describe();
    if (action === "fold") view.fold();
    if (action === "add") this.add([{ type: type as NotebookCell["type"], source: "" }], position + 1);
    if (action === "remove") this.#remove(position);
    if (action === "up" || action === "down") {
      this.#move(position, position + (action === "up" ? -1 : 1));
      menu?.querySelector("summary")?.focus();
    }
  }

  #insert(cell: NotebookCell, position: number): CellView {
    const view = new CellView(cell, this.#host);
    this.#put(view, position);
    return view;
  }

  #put(view: CellView, position: number): void {
    this.#place.insertBefore(view.element, this.views[position]?.element ?? null);
    this.views.splice(position, 0, view);
    this.#number();
  }

  #number(): void {
    for (const [at, { element }] of this.views.entries()) element.ariaLabel = `Cell ${at + 1}`;
  }

  #move(from: number, to: number): void {
    if (to < 0 || to >= this.views.length) return;
    this.#put(this.views.splice(from, 1)[0], to);
    this.#host.rearranged();
  }

  #remove(position: number): void {
    const [view] = this.views.splice(position, 1);
    view.discard();
    this.#deleted.push({ cell: view.cell, position, ran: view.state !== "idle" });
    this.#number();
    this.#host.rearranged();
    this.#offerUndo();
    this.#notice.querySelector("button")?.focus({ preventScroll: true });
  }

  #offerUndo(): void {
    const last = this.#deleted.at(-1);
    showNotice(this.#notice, "");
    if (!last) return;
    const { cell, position, ran } = last;
    showNotice(
      this.#notice,
      `${cell.name ? `The cell ${cell.name}` : `A ${CELL_TYPES[cell.type]} cell`} was deleted.`,
      {
        Undo: () => {
          if (!this.#hasRoom(1)) return;
          this.#deleted.pop();
          this.#offerUndo();
          const view = this.#insert(cell, Math.min(position, this.views.length));
          view.editor.focus();
          this.#host.rearranged(ran ? view : undefined);
        },
        Dismiss: () => showNotice(this.#notice, ""),
      },
    );
  }

  #hasRoom(more: number): boolean {
    const full = this.views.length + more > MAX_CELLS;
    if (full) showNotice(this.#notice, `A notebook holds at most ${MAX_CELLS} cells. Start a new one.`);
    return !full;
  }
}
