import { figuresIn } from "../blocks.js";
import { hashOf } from "../open/address.js";
import { Opening, type PagesOf } from "../open/opening.js";
import { slotOf } from "../slots/slot.js";
import { startFigureTools } from "./figure-tools.js";
import { framePage } from "./frame-page.js";
import { startPageBasics } from "./page-basics.js";
import type { PageTemplates } from "./page-config.js";
import { fetchOk, readConfig } from "./page-config.js";
import { PageController } from "./page-controller.js";
import type { AnswerOrMistake } from "./worker/page-answers.js";

/** Gives a user's files the pages of a published study. The files go to a worker, and nowhere else. */
export function startOpenPage(): void {
  const opening = new Opening(readConfig(), pagesOf);
  const picker = document.querySelector("#open input") as HTMLInputElement;
  startPageBasics();
  picker.addEventListener("change", () => {
    void opening.open([...(picker.files ?? [])]);
    // Or else choosing the same file again, once it is corrected, would be no change.
    picker.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    void opening.open([...(event.dataTransfer?.files ?? [])]);
  });
  picker.closest("fieldset")?.removeAttribute("disabled");
  void opening.recover();
}

const pagesOf: PagesOf = (worker, place, facets, stop) => {
  const { root: site, assets } = readConfig();
  let templates: PageTemplates | undefined;
  return async ({ file, state, anchor }) => {
    templates ??= (await (await fetchOk(site + assets.templates)).json()) as PageTemplates;
    const pages = templates;
    const frame = await worker.call((api) => api.frame(pages, file, "index"));
    if (!place.isConnected) return;
    const innerHTML = pages.find(({ name }) => name === frame.page)?.body;
    const body = Object.assign(document.createElement("div"), { innerHTML });
    place.replaceChildren(body);
    const root = framePage(frame.markup, body);
    root.classList.add("local");
    const controller = new PageController(root, {
      file: frame.file,
      facets,
      answer: (slots, asked, _, range) =>
        worker.call<AnswerOrMistake>((api) =>
          api.answer(pages, { file: frame.file, slots: slots.map(slotOf), state: asked }, range),
        ),
      stop,
      record: (asked) => history.pushState(null, "", hashOf({ file, state: asked })),
    });
    startFigureTools(
      root,
      async () => controller.answer && { figures: figuresIn(controller.answer), address: location.href },
    );
    await controller.show(frame.page === "notebook" ? {} : state, anchor);
    const notebook = root.querySelector<HTMLElement>(".notebook");
    if (!notebook) return;
    const [{ startNotebook }, study] = await Promise.all([
      import("./notebook/start-notebook.js"),
      worker.call((api) => api.opened()),
    ]);
    if (notebook.isConnected) startNotebook(notebook, study);
  };
};
