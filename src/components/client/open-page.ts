import type { State } from "../../lib/study/state.js";
import { hashOf } from "../open/address.js";
import { Opening, type PagesOf } from "../open/opening.js";
import { startFigureTools } from "./figure-tools.js";
import type { Answer } from "./hosted-answers.js";
import { startPageBasics } from "./page-basics.js";
import { readConfig } from "./page-config.js";
import { ViewController } from "./view-controller.js";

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

const pagesOf: PagesOf =
  (worker, place, facets) =>
  async ({ file, state, anchor }) => {
    const root = Object.assign(document.createElement("div"), {
      className: "study local",
      innerHTML: await worker.call((api) => api.frame(file)),
    });
    if (!place.isConnected) return;
    place.replaceChildren(root);
    const controller: ViewController = new ViewController(root, {
      file,
      facets,
      answer: (asked: State) => worker.call<Answer>((api) => api.answer(file, asked)),
      record: (asked) => history.pushState(null, "", hashOf({ file, state: asked })),
    });
    startFigureTools(root, async () => ({ page: controller.page, address: location.href }));
    await controller.show(state, anchor);
  };
