import { messageOf, UsageError } from "../../../lib/study/errors.js";
import { html } from "../../html.js";
import { type NotebookCell, readCells } from "../../notebook/cells.js";
import { cellsQuery, wereAskedFor } from "../../notebook/link.js";
import { showNotice } from "../notice.js";
import { FIRST_NOTEBOOK, type Kept, type SavedNotebooks } from "./saved-notebooks.js";

export interface Shelf {
  saved: SavedNotebooks;
  starter: NotebookCell[];
  /** What stands in the address before the notebook's own part. */
  hash: string;
  show(kept: Kept): void;
  /** Ends the listening to the window. */
  signal: AbortSignal;
}

const BLANK: NotebookCell[] = [{ type: "sql", name: "query", source: "" }];
const NO_STORAGE = "This browser does not let the page save.";

/**
 * Which notebook is open, and where its changes go. The address decides: `#cells=…` is a link's, whose changes go back
 * into the address and never into storage; `#notebook=2` is one of the reader's own.
 */
export class OpenNotebook {
  readonly #root: HTMLElement;
  readonly #shelf: Shelf;
  /** Undefined for a link's cells. */
  #id?: string;
  /** The cells as they were last read or written. */
  #known = "";

  constructor(root: HTMLElement, shelf: Shelf) {
    this.#root = root;
    this.#shelf = shelf;
    const { saved, signal } = shelf;
    addEventListener("storage", ({ key }) => this.#id && key === saved.keyOf(this.#id) && this.#takeOver(), { signal });
    this.#chooser.addEventListener("change", () => this.#go(this.#chooser.value));
  }

  load(): void {
    const address = new URLSearchParams(location.hash.slice(this.#shelf.hash.length));
    const [linked, asked] = [address.get("cells"), address.get("notebook") ?? ""];
    this.#root.toggleAttribute("data-stranger", linked !== null && !wereAskedFor(linked));
    const id = /^\d{1,9}$/.test(asked) ? asked : FIRST_NOTEBOOK;
    if (linked === null) this.#open(id, () => this.#read(id));
    else this.#open(undefined, () => ({ cells: readCells(JSON.parse(linked)), ran: wereAskedFor(linked) }));
  }

  save(kept: Kept): void {
    const [id, { saved, hash }] = [this.#id, this.#shelf];
    const changed = JSON.stringify(kept.cells) !== this.#known;
    // The worked analysis is not saved until it is changed, so that it follows the study.
    if (!changed && !(id && saved.ids.includes(id))) return;
    this.#known = JSON.stringify(kept.cells);
    if (id && saved.write(id, kept)) return;
    if (id) this.#describe(undefined, `${NO_STORAGE} Your cells are kept in the address: copy it to keep them.`);
    history.replaceState(null, "", hash + cellsQuery(kept.cells));
  }

  /** Saves cells as a further notebook, and goes on in that one. */
  keep(kept: Kept): void {
    const { saved, hash } = this.#shelf;
    const id = saved.freeId();
    if (!saved.write(id, kept)) {
      showNotice(this.#notice, `${NO_STORAGE} Copy the link to keep these cells.`);
      return;
    }
    history.pushState(null, "", `${hash}notebook=${id}`);
    this.#describe(id);
  }

  create(): void {
    this.#go(this.#shelf.saved.freeId());
  }

  delete(): void {
    if (!this.#id || !confirm(`Delete notebook ${this.#id} and all its cells?`)) return;
    this.#shelf.saved.remove(this.#id);
    this.#go(FIRST_NOTEBOOK);
  }

  #go(id: string): void {
    if (!id) return;
    history.pushState(null, "", `${this.#shelf.hash}notebook=${id}`);
    this.load();
  }

  #read(id: string): Kept {
    const first = id === FIRST_NOTEBOOK;
    return this.#shelf.saved.read(id) ?? { cells: structuredClone(first ? this.#shelf.starter : BLANK), ran: first };
  }

  /** Another tab's change is taken over at once, so that this one does not save older cells over it. */
  #takeOver(): void {
    const id = this.#id as string;
    this.#open(id, () => {
      const { cells } = this.#read(id);
      return JSON.stringify(cells) === this.#known ? undefined : { cells, ran: false };
    });
  }

  #open(id: string | undefined, read: () => Kept | undefined): void {
    let kept: Kept | undefined = { cells: [], ran: false };
    try {
      kept = read();
      this.#describe(id);
    } catch (error) {
      const cause = error instanceof UsageError ? messageOf(error) : "It is cut short or damaged.";
      const what = id ? `Notebook ${id}` : "This link";
      // With no id, nothing is saved over what could not be read.
      this.#describe(undefined, `${what} could not be opened. ${cause} Nothing that you saved was changed.`);
    }
    if (!kept) return;
    this.#known = JSON.stringify(kept.cells);
    this.#shelf.show(kept);
  }

  #describe(id: string | undefined, problem = ""): void {
    this.#id = id;
    const ids = [...new Set([FIRST_NOTEBOOK, ...this.#shelf.saved.ids, id ?? FIRST_NOTEBOOK])];
    const options = ids.map((each) => html`<option value="${each}">Notebook ${each}</option>`);
    this.#chooser.innerHTML = html`${!id && html`<option value="">Not saved</option>`}${options}`.markup;
    this.#chooser.value = id ?? "";
    this.#root.dataset.source = id ? "saved" : problem ? "unsaved" : "link";
    showNotice(this.#notice, problem);
  }

  get #chooser(): HTMLSelectElement {
    return this.#root.querySelector("#notebooks") as HTMLSelectElement;
  }

  get #notice(): Element | null {
    return this.#root.querySelector("#notebook-notice");
  }
}
