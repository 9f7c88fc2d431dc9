import type { EditorView } from "@codemirror/view";
import { messageOf } from "../../../lib/study/errors.js";
import { counted } from "../../../lib/text/format.js";
import { slugsOf } from "../../../lib/text/slug.js";
import { saveCsv } from "../../export/save.js";
import { html } from "../../html.js";
import type { NamedCell } from "../../notebook/cells.js";
import type { CellResult } from "../../notebook/notebook.js";
import type { CsvFile } from "../../notebook/result.js";
import { rememberPlace } from "../form-state.js";
import { showNotice } from "../notice.js";
import type { Mistake } from "../worker/notebook-worker.js";
import { createEditor, type KnownTable } from "./editor.js";
import type { Engine } from "./engine.js";

/** What a cell needs of its notebook. */
export interface CellHost {
  engine: Engine;
  cells(): NamedCell[];
  tables(): KnownTable[];
  changed(): void;
  remove(view: CellView): void;
}

export class CellView {
  readonly element = document.createElement("section");
  readonly cell: NamedCell;
  readonly editor: EditorView;
  answer?: CellResult;
  readonly #host: CellHost;
  #job?: AbortController;

  constructor(cell: NamedCell, host: CellHost) {
    this.cell = cell;
    this.#host = host;
    this.element.className = "cell";
    this.element.innerHTML = html`<div class="cell-head">
<label class="control"><span>Name</span><input data-field="name" value="${cell.name}" spellcheck="false" autocapitalize="off"></label>
<label class="control"><span>Description</span><input data-field="title" value="${cell.title}"></label></div>
<div class="editor"></div>
<p class="choices"><button type="button" data-do="run">Run</button><button type="button" data-do="remove">Remove</button><span role="status"></span></p>
<div class="problem"></div><p class="note stale" hidden>The SQL has changed since this result. Run the cell again.</p><div class="output"></div>`.markup;
    this.editor = createEditor({
      parent: this.#part(".editor"),
      sql: cell.sql,
      tables: host.tables,
      onChange: (sql) => this.#edit({ sql }),
      onRun: () => void this.run(),
    });
    for (const input of this.element.querySelectorAll("input"))
      input.addEventListener("input", () => this.#edit({ [input.dataset.field ?? ""]: input.value }));
    this.#part(".output").addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      this.#edit(name === "show" ? { show: value } : { options: { ...cell.options, [name]: value } });
      void this.run();
    });
    this.element.addEventListener("click", ({ target }) => {
      const action = (target as Element).closest("button")?.dataset.do;
      if (action === "run") this.#job ? this.cancel() : void this.run();
      if (action === "csv") void this.#download();
      if (action === "remove") host.remove(this);
    });
  }

  async run(): Promise<void> {
    const cells = structuredClone(this.#host.cells());
    const position = this.#host.cells().indexOf(this.cell);
    const output = this.#part(".output");
    const work = async (signal: AbortSignal): Promise<Mistake | string> => {
      const [found, { answerMarkup }] = await Promise.all([
        this.#host.engine.call<CellResult | Mistake>(signal, (api) => api.run(cells, position)),
        import("./cell-output.js"),
      ]);
      if ("mistake" in found) return found;
      const { answer, markup } = await answerMarkup(found, output.clientWidth);
      signal.throwIfAborted();
      const restore = rememberPlace([output]);
      output.innerHTML = markup;
      this.answer = answer;
      for (const controls of output.querySelectorAll("fieldset")) controls.disabled = false;
      // An embed would have to run its SQL unasked.
      for (const embed of output.querySelectorAll("[data-action=embed]")) embed.remove();
      restore();
      showNotice(this.#part(".problem"), answer.problem ?? "");
      return answer.problem ? "" : "Done.";
    };
    await this.#attempt(work, () => this.run(), { clears: true });
    this.checkFresh();
  }

  cancel(): void {
    this.#job?.abort();
  }

  /** Says so where this cell, or one that it builds on, has changed since its result. */
  checkFresh(): void {
    const [now, then] = [this.#host.cells(), this.answer?.cells ?? []];
    const same = (old: NamedCell, at: number): boolean =>
      (at === then.length - 1 ? this.cell : now.find(({ name }) => name === old.name))?.sql === old.sql;
    this.#part(".stale").hidden = then.every(same);
  }

  #download(): Promise<void> {
    const cells = this.answer?.cells ?? [];
    const work = async (signal: AbortSignal): Promise<Mistake | string> => {
      const file = await this.#host.engine.call<CsvFile | Mistake>(signal, (api) => api.csv(cells, cells.length - 1));
      if ("mistake" in file) return file;
      saveCsv(`${slugsOf([this.cell.name])[0]}${file.cut ? `-first-${file.count}` : ""}.csv`, file.csv);
      return `Downloaded ${file.cut ? "only the first" : "all"} ${counted(file.count, "row")}.`;
    };
    return this.#attempt(work, () => this.#download(), { clears: false });
  }

  /** Does one job at a time. Where a job that `clears` fails, the result of an earlier one goes too. */
  async #attempt(
    work: (signal: AbortSignal) => Promise<Mistake | string>,
    retry: () => Promise<void>,
    { clears }: { clears: boolean },
  ): Promise<void> {
    this.cancel();
    const job = new AbortController();
    this.#job = job;
    showNotice(this.#part(".problem"), "");
    this.#show("running", "Running… The first run also downloads the engine and the tables that it names.");
    const outcome = await work(job.signal).catch((error) => ({ failure: messageOf(error) }));
    if (this.#job !== job) return;
    this.#job = undefined;
    if (typeof outcome === "string") return this.#show("done", outcome);
    if (clears) {
      this.#part(".output").replaceChildren();
      this.answer = undefined;
    }
    if (job.signal.aborted) return this.#show("cancelled", "Cancelled.");
    this.#show("failed", "");
    if ("mistake" in outcome) return showNotice(this.#part(".problem"), outcome.mistake);
    // A browser does not try a failed module again until the page is reloaded.
    const again = /dynamically imported|module script/i.test(outcome.failure) ? () => location.reload() : retry;
    showNotice(this.#part(".problem"), `That did not run. ${outcome.failure}`, { "Try again": () => void again() });
  }

  #show(state: string, status: string): void {
    this.element.dataset.state = state;
    this.#part("[data-do=run]").textContent = state === "running" ? "Cancel" : "Run";
    this.#part(".choices [role=status]").textContent = status;
  }

  #edit(change: Partial<NamedCell>): void {
    Object.assign(this.cell, change);
    this.#host.changed();
  }

  #part(selector: string): HTMLElement {
    return this.element.querySelector(selector) as HTMLElement;
  }
}
