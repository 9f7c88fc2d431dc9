import type { ViewInfo } from "../../lib/store/dictionary.js";
import { figuresIn } from "../blocks.js";
import { copyText } from "../export/save.js";
import type { NamedCell } from "../notebook/cells.js";
import { notebookAddress } from "../notebook/link.js";
import { startFigureTools } from "./figure-tools.js";
import { fillIncludes } from "./includes.js";
import { CellList } from "./notebook/cell-list.js";
import { Engine } from "./notebook/engine.js";
import { OpenNotebook } from "./notebook/open-notebook.js";
import { absolute, readConfig } from "./page-config.js";

/** What the build tells the notebook of its study. */
export interface NotebookConfig {
  views: ViewInfo[];
  examples: NamedCell[][];
}

/** Nothing runs, and neither the engine nor any table is fetched, until the reader asks. */
export async function startNotebookPage(): Promise<void> {
  await fillIncludes(readConfig());
  const root = document.querySelector<HTMLElement>(".notebook");
  if (!root) return;
  const { views, examples }: NotebookConfig = JSON.parse(root.querySelector("#notebook-config")?.textContent ?? "");
  const list: CellList = new CellList(root, new Engine(readConfig()), views, (cells) => notebook.save(cells));
  const notebook = new OpenNotebook(root, examples[0], (cells) => list.show(cells));
  const actions: Record<string, (button: HTMLElement) => unknown> = {
    add: () => list.add([{ name: "query", sql: "" }]),
    example: ({ dataset }) => list.add(examples[Number(dataset.example)])?.run(),
    "run-all": () => list.runAll(),
    new: () => notebook.create(),
    delete: () => notebook.delete(),
    keep() {
      notebook.keep(list.cells);
      root.querySelector<HTMLElement>("#notebooks")?.focus();
    },
    async share() {
      const said = await copyText(absolute(notebookAddress(list.cells)));
      root.querySelector("#shared")?.replaceChildren(said);
    },
  };
  root.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-notebook]");
    if (button) actions[button.dataset.notebook ?? ""](button);
  });
  startFigureTools(root, async (figure) => {
    const answer = list.views.find(({ element }) => element.contains(figure))?.answer;
    return (
      answer && { figures: figuresIn({ slots: [answer.blocks] }), address: absolute(notebookAddress(answer.cells)) }
    );
  });
  notebook.load();
  root.querySelector("fieldset")?.removeAttribute("disabled");
}
