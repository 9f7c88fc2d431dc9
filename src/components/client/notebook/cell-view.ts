import type { EditorView } from "@codemirror/view";
import { shorten } from "../../../lib/text/format.js";
import { type Html, html } from "../../html.js";
import { CELL_TYPES, type NotebookCell } from "../../notebook/cells.js";
import { showNotice } from "../notice.js";
import { createEditor, type Known } from "./editor.js";
import type { Engine } from "./engine.js";
import { QueryResult } from "./query-result.js";

export type CellState = "idle" | "running" | "done" | "failed";

/** What a cell needs of its notebook. */
export interface CellHost extends Known {
  engine: Engine;
  /** A link to the notebook. */
  address(): string;
  changed(): void;
  run(view: CellView): void;
}

const MAX_HEIGHT = 30_000;
const MAX_MESSAGE = 2000;
let keys = 0;

function barHtml({ type, name }: NotebookCell): Html {
  const button = (action: string, label: string): Html =>
    html`<button type="button" data-do="${action}">${label}</button>`;
  const adding = Object.entries(CELL_TYPES).map(([each, label]) => button(`add-${each}`, `Add ${label} below`));
  const named = html`<input data-field="name" value="${name}" aria-label="Name" spellcheck="false" autocapitalize="off">`;
  return html`<div class="cell-bar"><b>${CELL_TYPES[type]}</b>${type === "sql" && named}
<span class="cell-status"></span>${button("run", "Run")}
<button type="button" data-do="fold" aria-expanded="true">Code</button>
<details class="menu"><summary>More</summary><div>${button("up", "Move up")}${button("down", "Move down")}${adding}
${type === "sql" && button("describe", "Describe")}${button("remove", "Delete")}</div></details></div>`;
}

/** One cell on the page: its editor, and its result or the room for it. Its buttons are worked by the list. */
export class CellView {
  readonly key = ++keys;
  readonly element = Object.assign(document.createElement("div"), { className: "cell", role: "group" });
  readonly cell: NotebookCell;
  readonly editor: EditorView;
  readonly result?: QueryResult;
  state: CellState = "idle";
  /** Its code as it was last run. */
  #ran?: string;

  constructor(cell: NotebookCell, host: CellHost) {
    this.cell = cell;
    const described = html`<textarea data-field="title" rows="1" aria-label="Description" placeholder="Description">${cell.title}</textarea>`;
    this.element.dataset.type = cell.type;
    this.element.innerHTML = html`${barHtml(cell)}${cell.type === "sql" && described}<div class="editor"></div>
<div class="problem"></div><p class="note stale" hidden>This cell has changed since its result. Run it again.</p>
<div class="output"></div>`.markup;
    const edit = (change: Partial<NotebookCell>): void => {
      Object.assign(cell, change);
      this.#part(".stale").hidden = this.#ran === undefined || this.#ran === this.#code;
      host.changed();
    };
    this.editor = createEditor({
      parent: this.#part(".editor"),
      cell,
      known: host,
      onChange: (source) => edit({ source }),
      onRun: () => host.run(this),
    });
    for (const field of this.element.querySelectorAll<HTMLInputElement>("[data-field]"))
      field.addEventListener("input", () => edit({ [field.dataset.field ?? ""]: field.value }));
    if (cell.type !== "sql") return;
    this.result = new QueryResult(host.engine, cell, host.address);
    this.output.append(this.result.element);
    this.output.addEventListener("change", host.changed);
  }

  get output(): HTMLElement {
    return this.#part(".output");
  }

  /** Its present code, if it has any, has run to its end. */
  get settled(): boolean {
    return this.cell.source.trim() === "" || (this.#ran === this.#code && this.state !== "running");
  }

  ran(): void {
    // Words are read, not run: their source folds away the first time.
    if (this.#ran === undefined && this.cell.type === "md" && !this.editor.hasFocus && this.cell.source)
      this.fold(true);
    this.#ran = this.#code;
    this.#part(".stale").hidden = true;
  }

  setState(state: CellState, error = ""): void {
    this.state = state;
    this.element.dataset.state = state;
    this.#part(".cell-status").textContent = state === "running" ? "Running…" : "";
    if (state !== "running") showNotice(this.#part(".problem"), shorten(error, MAX_MESSAGE));
    if (state === "failed" || state === "idle" || this.cell.source.trim() === "") this.result?.clear();
    if (state === "failed" || state === "idle") this.fold(false);
    if (state !== "idle") return;
    this.#ran = undefined;
    this.#part(".stale").hidden = true;
    this.keepRoom(0);
  }

  /** For what the sandbox draws. */
  keepRoom(height: number): void {
    if (!this.result) this.output.style.height = `${Math.min(height, MAX_HEIGHT)}px`;
  }

  fold(folded = !this.#part(".editor").hidden): void {
    this.#part(".editor").hidden = folded;
    this.#part("[data-do=fold]").ariaExpanded = String(!folded);
  }

  describe(): void {
    this.#part("[data-field=title]").focus();
  }

  discard(): void {
    this.editor.destroy();
    this.element.remove();
  }

  get #code(): string {
    return JSON.stringify([this.cell.name, this.cell.source]);
  }

  #part(selector: string): HTMLElement {
    return this.element.querySelector(selector) as HTMLElement;
  }
}
