import { viewsOf } from "../../../lib/store/dictionary.js";
import type { Catalogue } from "../../../lib/study/catalogue.js";
import { messageOf } from "../../../lib/study/errors.js";
import { copyText, saveFile } from "../../export/save.js";
import type { NotebookCell } from "../../notebook/cells.js";
import { examplesOf } from "../../notebook/examples.js";
import { notebookAddress } from "../../notebook/link.js";
import { notebookPage } from "../../notebook/page-markdown.js";
import { starterOf } from "../../notebook/starter.js";
import type { Chosen } from "../../open/chosen.js";
import { showNotice } from "../notice.js";
import { absolute, readConfig } from "../page-config.js";
import { CellList } from "./cell-list.js";
import { Engine } from "./engine.js";
import { guideHtml } from "./guide.js";
import { showOffer } from "./offer-notice.js";
import { OpenNotebook } from "./open-notebook.js";
import { Runner } from "./runner.js";
import { type Kept, SavedNotebooks } from "./saved-notebooks.js";

export interface NotebookStudy {
  catalogue: Catalogue;
  /** For a study from "Open your data". */
  files?: Chosen;
}

const DOWNLOADED =
  "Put the file in your study's pages/ folder, and build. On a page its code runs outside any sandbox: " +
  "publish only what you have read.";

/** Brings the notebook's markup to life. Returns what opens the notebook that the address names. */
export function startNotebook(root: HTMLElement, { catalogue, files }: NotebookStudy): () => void {
  const part = (selector: string): HTMLElement => root.querySelector(selector) as HTMLElement;
  const config = readConfig();
  const [place, notice, closing] = [part("#cells"), part("#cell-notice"), new AbortController()];
  const say = (text: string): void => showNotice(notice, text, { Dismiss: () => showNotice(notice, "") });
  const [engine, examples, schema] = [new Engine(config, files), examplesOf(catalogue), viewsOf(catalogue)];
  const address = (): string => absolute(notebookAddress(list.cells));
  const kept = (): Kept => ({
    cells: list.cells,
    ran: list.views.every(({ settled }) => settled),
  });
  let ran = false;
  const save = (): void => {
    ran = kept().ran;
    notebook.save(kept());
  };

  const runner = new Runner({
    place,
    engine,
    scriptUrl: config.root + config.assets.workers.sandbox,
    holderUrl: absolute(config.root + config.assets.workers["holder-worker"]),
    views: () => list.views,
    progress() {
      const busy = list.views.some(({ state }) => state === "running");
      root.dataset.run = busy ? "busy" : runner.started ? "done" : "waiting";
      (part("[data-notebook=stop]") as HTMLButtonElement).disabled = !runner.started;
      if (!busy && kept().ran !== ran) save();
    },
    offer: (offer) => showOffer(notice, offer),
    lost: say,
  });
  const list: CellList = new CellList(place, notice, {
    engine,
    address,
    changed: save,
    run: (view) => runner.run([view]),
    rearranged(back) {
      save();
      if (runner.started) runner.run(back ? [back] : []);
    },
    names: () => runner.names,
    tables: () => [
      ...list.views.flatMap(({ cell, result }) =>
        result && cell.name ? [{ name: cell.name.trim(), columns: result.columns.map((name) => ({ name })) }] : [],
      ),
      ...schema,
    ],
  });
  const notebook: OpenNotebook = new OpenNotebook(root, {
    // A file keeps its notebooks when it is corrected.
    saved: new SavedNotebooks(files && `opened ${files.files[0].name}`),
    starter: starterOf(catalogue),
    hash: files ? "#notebook.html?" : "#",
    signal: closing.signal,
    show({ cells, ran: trusted }) {
      ran = false;
      list.show(cells);
      runner.stop();
      if (!trusted || cells.length === 0) return;
      runner.run(list.views);
      save();
    },
  });

  const actions: Record<string, (button: HTMLElement) => unknown> = {
    add: ({ dataset }) => list.add([{ type: dataset.type as NotebookCell["type"], source: "" }]),
    example: ({ dataset }) => runner.run(list.add(examples[Number(dataset.example)].cells)),
    "run-all": () => runner.run(list.views),
    stop() {
      runner.stop();
      part("[data-notebook=run-all]").focus();
    },
    new: () => notebook.create(),
    delete: () => notebook.delete(),
    keep() {
      notebook.keep(kept());
      part("#notebooks").focus();
    },
    share: async () => part("#shared").replaceChildren(await copyText(address())),
    download() {
      try {
        const { name, text } = notebookPage(list.cells);
        saveFile(name, new Blob([text], { type: "text/markdown" }));
        say(DOWNLOADED);
      } catch (error) {
        say(`This notebook cannot be a page yet. ${messageOf(error)}`);
      }
    },
  };
  root.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-notebook]");
    if (button) actions[button.dataset.notebook ?? ""](button);
  });
  part("aside").innerHTML = guideHtml(catalogue, examples).markup;
  notebook.load();
  part("fieldset").removeAttribute("disabled");
  // "Open your data" replaces its pages, and a worker would outlive this one.
  const watcher = new MutationObserver(() => {
    if (root.isConnected) return;
    watcher.disconnect();
    closing.abort();
    runner.close();
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  return () => notebook.load();
}
