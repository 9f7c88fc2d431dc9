import { messageOf, UsageError } from "../../../lib/study/errors.js";
import { html } from "../../html.js";
import { type NamedCell, readCells } from "../../notebook/cells.js";
import { notebookAddress } from "../../notebook/link.js";
import { showNotice } from "../notice.js";
import { FIRST_NOTEBOOK, SavedNotebooks } from "./saved-notebooks.js";

/**
 * Which notebook is open, and where its changes go. The address decides: `#cells=…` is a link's, whose changes go back
 * into the address and never into storage; `#notebook=2` is one of the reader's own.
 */
export class OpenNotebook {
  readonly #saved = new SavedNotebooks();
  readonly #root: HTMLElement;
  readonly #show: (cells: NamedCell[]) => void;
  readonly #starter: NamedCell[];
  /** Undefined for a link's cells. */
  #id?: string;

  constructor(root: HTMLElement, starter: NamedCell[], show: (cells: NamedCell[]) => void) {
    this.#root = root;
    this.#starter = starter;
    this.#show = show;
    // Any other hash, such as the skip link's, is a place on the page.
    addEventListener("hashchange", () => /^$|=/.test(location.hash) && this.load());
    // Another tab's change is taken over at once, so that this one does not save older cells over it.
    addEventListener("storage", ({ key }) => this.#id && key === this.#saved.keyOf(this.#id) && this.#open(this.#id));
    this.#chooser.addEventListener("change", () => this.#go(this.#chooser.value));
  }

  load(): void {
    const address = new URLSearchParams(location.hash.slice(1));
    const id = address.get("notebook") ?? "";
    this.#open(address.has("cells") ? undefined : /^\d{1,9}$/.test(id) ? id : FIRST_NOTEBOOK, address.get("cells"));
  }

  save(cells: NamedCell[]): void {
    if (this.#id && this.#saved.write(this.#id, cells)) return;
    if (this.#id)
      this.#describe(
        undefined,
        "This browser does not let the page save. Your cells are kept in the address: copy the link to keep them.",
      );
    history.replaceState(null, "", notebookAddress(cells));
  }

  /** Saves cells as a further notebook, and goes on in that one. */
  keep(cells: NamedCell[]): void {
    const id = this.#saved.freeId();
    if (!this.#saved.write(id, cells)) {
      showNotice(this.#notice, "This browser does not let the page save. Copy the link to keep these cells.");
      return;
    }
    history.pushState(null, "", `#notebook=${id}`);
    this.#describe(id);
  }

  create(): void {
    this.#go(this.#saved.freeId());
  }

  delete(): void {
    if (!this.#id || !confirm(`Delete notebook ${this.#id} and all its cells?`)) return;
    this.#saved.remove(this.#id);
    this.#go(FIRST_NOTEBOOK);
  }

  #go(id: string): void {
    if (!id) return;
    history.pushState(null, "", `#notebook=${id}`);
    this.load();
  }

  #open(id: string | undefined, shared?: string | null): void {
    try {
      const fresh = id === FIRST_NOTEBOOK ? structuredClone(this.#starter) : [{ name: "query", sql: "" }];
      this.#show(id ? (this.#saved.read(id) ?? fresh) : readCells(JSON.parse(shared ?? "")));
      this.#describe(id);
    } catch (error) {
      const cause = error instanceof UsageError ? messageOf(error) : "It is cut short or damaged.";
      this.#show([]);
      // With no id, nothing is saved over what could not be read.
      this.#describe(
        undefined,
        `${id ? `Notebook ${id}` : "This link"} could not be opened. ${cause} Nothing that you saved was changed.`,
      );
    }
  }

  #describe(id: string | undefined, problem = ""): void {
    this.#id = id;
    const ids = [...new Set([FIRST_NOTEBOOK, ...this.#saved.ids, id ?? FIRST_NOTEBOOK])];
    this.#chooser.innerHTML =
      html`${!id && html`<option value="">Not saved</option>`}${ids.map((each) => html`<option value="${each}">Notebook ${each}</option>`)}`.markup;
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
