import { messageOf } from "../../lib/study/errors.js";
import { queryOf, type State } from "../../lib/study/state.js";
import { html } from "../html.js";
import { startFigureTools } from "./figure-tools.js";
import type { Answer } from "./hosted-answers.js";
import { linkTarget, parseTarget, type Target } from "./link-target.js";
import { showNotice } from "./notice.js";
import { startPageBasics } from "./page-basics.js";
import { readConfig } from "./page-config.js";
import { engineUrl, type RunningWorker, startWorker } from "./start-worker.js";
import { ViewController } from "./view-controller.js";
import type { StudyWorker } from "./worker/study-worker.js";

const OVERVIEW: Target = { file: "index", state: {} };

/** Gives a dropped ratings file the views of a published study. The file goes to a worker, and nowhere else. */
export function startOpenPage(): void {
  const config = readConfig();
  const [form, messages, place] = ["#open", "#messages", "#opened"].map(
    (id) => document.querySelector(id) as HTMLElement,
  );
  const [picker, scale] = form.querySelectorAll("input");
  let worker: RunningWorker<StudyWorker> | undefined;
  let show: ((target: Target) => Promise<void>) | undefined;
  let chosen: File | undefined;
  const open = async (file = chosen): Promise<void> => {
    if (!file) return;
    chosen = file;
    worker?.stop();
    const own = startWorker<StudyWorker>(config, "study-worker");
    [worker, show] = [own, undefined];
    place.replaceChildren();
    messages.innerHTML = html`<p>Reading ${file.name}…</p>`.markup;
    try {
      const read = await own.call((api) => api.openFile(engineUrl(config), file, scale.value.trim() || undefined));
      messages.innerHTML =
        html`<p>Read ${file.name}.</p><ul>${read.messages.map((message) => html`<li>${message}</li>`)}</ul>`.markup;
      show = pagesOf(own, place, read.facets);
      record(OVERVIEW);
      await show({ ...OVERVIEW, anchor: "heading" });
    } catch (error) {
      if (worker !== own) return;
      messages.replaceChildren();
      showNotice(messages, messageOf(error), { "Try again": () => void open() });
    }
  };
  startPageBasics();
  picker.addEventListener("change", () => void open(picker.files?.[0]));
  scale.addEventListener("change", () => void open());
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
  place.addEventListener("click", (event) => {
    const target = linkTarget(event);
    if (!target) return;
    event.preventDefault();
    record(target);
    void show?.({ ...target, anchor: target.anchor ?? "heading" });
  });
  addEventListener("popstate", () => void show?.(parseTarget(location.hash.slice(1)) ?? OVERVIEW));
  form.querySelector("fieldset")?.removeAttribute("disabled");
}

/** After the hash, so that no id from the file reaches the host. */
function record({ file, state }: Target): void {
  history.pushState(null, "", `#${file}.html?${queryOf(state)}`);
}

function pagesOf(
  worker: RunningWorker<StudyWorker>,
  place: HTMLElement,
  facets: string[],
): (target: Target) => Promise<void> {
  return async ({ file, state, anchor }) => {
    const root = Object.assign(document.createElement("div"), {
      className: "study local",
      innerHTML: await worker.call((api) => api.frame(file)),
    });
    place.replaceChildren(root);
    const controller: ViewController = new ViewController(root, {
      file,
      facets,
      answer: (asked: State) => worker.call<Answer>((api) => api.answer(file, asked)),
      record: (asked) => record({ file, state: asked }),
    });
    startFigureTools(root, async () => ({ page: controller.page, address: location.href }));
    await controller.show(state, anchor);
  };
}
