import { saveFile } from "../export/save.js";
import type { Html } from "../html.js";
import { type Setting, withSetting } from "./changes.js";
import { type Chosen, NOTHING, withoutChanges } from "./chosen.js";
import { reminderHtml } from "./html/problems.js";
import { messagesHtml, stepHtml } from "./html/step.js";
import type { Outcome } from "./worker/read-chosen.js";

export interface StepHost {
  /** The latest, which may be ahead of what is drawn. */
  chosen(): Chosen;
  change(chosen: Chosen): void;
  /** Asks for further files, or for one in the place of another. */
  pick(replaced?: number): void;
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** Draws a reading, and turns what the user does to it into a new choice. */
export class Step {
  readonly #host: StepHost;
  readonly #parts = { messages: byId("messages"), step: byId("reading"), reminder: byId("reminder") };
  #manifest = "";

  constructor(host: StepHost) {
    this.#host = host;
    this.#parts.step.addEventListener("change", ({ target }) => {
      const control = target as HTMLInputElement;
      if (!control.dataset.setting || !control.reportValidity()) return;
      const value = control.type === "checkbox" && !control.checked ? "" : control.value;
      host.change(withSetting(host.chosen(), JSON.parse(control.dataset.setting), value));
    });
    for (const part of Object.values(this.#parts)) {
      part.addEventListener("click", ({ target }) => this.#press((target as Element).closest("button")?.dataset ?? {}));
    }
  }

  /** Until `draw`, the numbers of the last reading are hidden, and its controls stay where they are. */
  wait(): void {
    for (const part of Object.values(this.#parts)) part.setAttribute("aria-busy", "true");
    this.#parts.reminder.replaceChildren();
  }

  clear(): void {
    for (const part of Object.values(this.#parts)) {
      part.replaceChildren();
      part.removeAttribute("aria-busy");
    }
  }

  draw(chosen: Chosen, outcome: Outcome): void {
    const { messages, step, reminder } = this.#parts;
    const restore = rememberPlace(step);
    const fill = (part: HTMLElement, content?: Html): void => {
      part.innerHTML = content?.markup ?? "";
      part.removeAttribute("aria-busy");
    };
    fill(messages, messagesHtml(chosen, outcome));
    fill(step, stepHtml(chosen, outcome));
    fill(reminder, outcome.study && reminderHtml(chosen, outcome));
    this.#manifest = outcome.manifestText;
    restore();
    if (!outcome.study) messages.scrollIntoView({ block: "nearest" });
  }

  #press({ go, file, replace, remove, add, undo, save, use, setting }: DOMStringMap): void {
    const chosen = this.#host.chosen();
    if (go) this.#goTo(go, file);
    else if (use && setting) this.#host.change(withSetting(chosen, JSON.parse(setting), use));
    else if (replace) this.#host.pick(Number(replace));
    else if (add !== undefined) this.#host.pick();
    else if (undo !== undefined) this.#host.change(withoutChanges(chosen));
    else if (save !== undefined) saveFile("study.yaml", new Blob([this.#manifest], { type: "application/yaml" }));
    else if (remove) {
      const files = chosen.files.toSpliced(Number(remove), 1);
      // The other files move up, so the controls no longer name theirs.
      this.clear();
      this.#host.change(files.length > 0 ? { ...chosen, files } : NOTHING);
    }
  }

  /** To the results, or to the first control of a setting: the named file's, if it has one. */
  #goTo(setting: string, file?: string): void {
    const { step, reminder } = this.#parts;
    const inFile = document.getElementById(`file-${file}`);
    const within = (part: Element | null): HTMLElement | undefined =>
      controlsIn(part).find(({ dataset }) => (JSON.parse(dataset.setting ?? "") as Setting).of === setting);
    const results = setting === "results" ? byId("results") : undefined;
    const target = results ?? within(inFile) ?? within(step) ?? step.querySelector("h2");
    reminder.querySelector("details")?.removeAttribute("open");
    target?.closest("details")?.setAttribute("open", "");
    target?.scrollIntoView({ block: target.dataset.setting ? "center" : "start" });
    target?.focus({ preventScroll: true });
  }
}

function controlsIn(part: Element | null): HTMLElement[] {
  return [...(part?.querySelectorAll<HTMLElement>("[data-setting]") ?? [])];
}

/** Keeps what is unfolded, scrolled and in focus through a redrawing, and that control where it is in the window. */
function rememberPlace(step: HTMLElement): () => void {
  const folds = [...step.querySelectorAll("details")].map(({ id, open }) => ({ id, open }));
  const scrolls = [...step.querySelectorAll(".table")].map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  const active = controlsIn(step).find((control) => control === document.activeElement);
  const top = active?.getBoundingClientRect().top ?? 0;
  const typing = active instanceof HTMLInputElement && active.type === "text" && active.value !== active.defaultValue;
  return () => {
    for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute("open", open);
    for (const [index, table] of [...step.querySelectorAll(".table")].entries()) {
      table.scrollTo(scrolls[index]?.[0] ?? 0, scrolls[index]?.[1] ?? 0);
    }
    const again = active && controlsIn(step).find(({ dataset }) => dataset.setting === active.dataset.setting);
    if (!again) return;
    again.focus({ preventScroll: true });
    if (typing && active.value.trim()) (again as HTMLInputElement).value = active.value;
    scrollBy(0, again.getBoundingClientRect().top - top);
  };
}
