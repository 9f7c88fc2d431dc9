import { messageOf } from "../../../lib/study/errors.js";
import { type Html, html } from "../../html.js";
import type { Choice, Queue } from "../../queue-blocks.js";
import { SLOT_SELECTOR } from "../../slots/slot.js";
import { showNotice } from "../notice.js";
import type { PageController } from "../page-controller.js";
import { Answers } from "./answers.js";
import { liveEstimates } from "./live-estimates.js";
import { actionsHtml, casesHtml, endHtml, progressHtml } from "./queue-html.js";
import { Sitting } from "./sitting.js";
import { Typing } from "./typing.js";

/** After a click, buttons rest for as long as a double click takes: its second half would rate an item unseen. */
const REST = 500;
/** The next batch is fetched this many items before it is needed. */
const LOOK_AHEAD = 5;

/** Shows a queue's next item, and takes the person's answer by key or by button. */
export class QueueView {
  readonly #section: HTMLElement;
  readonly #block: Queue;
  readonly #controller: PageController;
  readonly #sitting: Sitting;
  readonly #typing: Typing;
  readonly #cases: Map<string, Html>;
  readonly #batches = new Map<number, Promise<void>>();
  readonly #stopped = new AbortController();
  readonly #estimate: ReturnType<typeof liveEstimates>;
  /** The item on show. */
  #current?: string;
  #resting = false;

  /** A page is drawn again when a phone is turned. `before` then hands on the skips, and answers that are not saved. */
  constructor(
    section: HTMLElement,
    block: Queue,
    cases: Map<string, Html>,
    controller: PageController,
    before?: QueueView,
  ) {
    this.#section = section;
    this.#block = block;
    this.#controller = controller;
    this.#sitting = before?.sittingFor(block) ?? new Sitting(block.queue, new Answers(block));
    this.#typing = new Typing(block.choices, (choice) => this.#give(choice));
    this.#cases = cases;
    this.#estimate = liveEstimates(controller, this.#stopped.signal);
    section.innerHTML = html`<p class="standing" role="status"><span data-progress></span> <b data-last></b></p>
<div data-case></div><div data-actions></div>`.markup;
    const { signal } = this.#stopped;
    section.addEventListener("click", (event) => this.#onClick(event), { signal });
    section.addEventListener("submit", (event) => this.#onSubmit(event), { signal });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.#draw();
  }

  stop(): void {
    this.#typing.cancel();
    this.#stopped.abort();
  }

  sittingFor(block: Queue): Sitting | undefined {
    if (block === this.#block) return this.#sitting;
    const same = (["task", "study", "criterion"] as const).every((key) => block[key] === this.#block[key]);
    return same && !this.#sitting.answers.saved ? new Sitting(block.queue, this.#sitting.answers) : undefined;
  }

  #onClick({ target, detail }: MouseEvent): void {
    const button = (target as Element).closest<HTMLElement>("[data-choice], [data-action]");
    if (!button || this.#resting) return;
    const { choice, action = "" } = button.dataset;
    this.#typing.cancel();
    if (choice) this.#give(this.#block.choices[Number(choice)]);
    else this.#act(action);
    // A key on a focused button is a click without a count.
    if (detail > 0) this.#rest();
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const rating = String(this.#section.querySelector("input")?.valueAsNumber);
    this.#give({ rating, name: rating });
  }

  #onKey(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    const field = (target as Element).closest("input, select, textarea");
    const ready = this.#section.isConnected && document.documentElement.dataset.status === "ready";
    if (!ready || (field && !this.#section.contains(field)) || ctrlKey || metaKey || altKey || repeat) return;
    if (/^[sue]$/i.test(key)) {
      event.preventDefault();
      this.#typing.cancel();
      this.#act(key.toLowerCase());
    } else if (this.#block.range) {
      if (/^[\d.,-]$/.test(key)) this.#section.querySelector("input")?.focus();
    } else if (this.#current && /^([\d.-]|Enter|Escape|Backspace)$/.test(key)) {
      const shown = this.#current;
      if (!this.#typing.press(key)) return;
      event.preventDefault();
      if (this.#current === shown)
        this.#say(this.#typing.typed ? `Typing ${this.#typing.typed}…` : "Nothing recorded.");
    }
  }

  #give({ rating, name }: Pick<Choice, "rating" | "name">): void {
    if (!this.#current) return;
    this.#sitting.answers.give(this.#current, rating);
    this.#moveOn(`Recorded ${name} for the last one.`);
  }

  #act(action: string): void {
    const sitting = this.#sitting;
    if (action === "e" && sitting.answers.list.length > 0) {
      const name = sitting.answers.export();
      this.#say(`Saved all ${sitting.answers.list.length} as ${name}.`);
    } else if (action === "s" && this.#current) {
      sitting.skip(this.#current);
      this.#moveOn("Skipped the last one.");
    } else if (action === "again") {
      sitting.unskipAll();
      this.#moveOn("");
    } else if (action === "u") {
      const step = sitting.undo();
      const name = this.#block.choices.find(({ rating }) => rating === step?.rating)?.name ?? step?.rating;
      if (step) this.#moveOn(name === undefined ? "Took back the skip." : `Took back ${name}.`);
    }
  }

  #moveOn(news: string): void {
    this.#say(news);
    this.#draw();
    this.#section.querySelector("h2")?.focus({ preventScroll: true });
    const { top, bottom } = this.#section.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.#section.scrollIntoView();
  }

  #say(news: string): void {
    this.#part("last").textContent = news;
  }

  #rest(): void {
    const rest = (on: boolean): void => {
      this.#resting = on;
      for (const button of this.#section.querySelectorAll("button")) button.setAttribute("aria-disabled", String(on));
    };
    rest(true);
    setTimeout(rest, REST, false);
  }

  #draw(): void {
    const [block, sitting] = [this.#block, this.#sitting];
    const { ahead } = sitting;
    const drawn = this.#cases.get(block.queue[ahead[0]]);
    this.#current = drawn && block.queue[ahead[0]];
    const waiting = ahead.length > 0 && !this.#current;
    const body = drawn ?? (waiting ? html`<p>Loading…</p>` : endHtml(sitting));
    this.#part("progress").innerHTML = progressHtml(block, sitting).markup;
    this.#part("case").innerHTML = body.markup;
    this.#part("actions").innerHTML = actionsHtml(block, sitting, this.#current !== undefined).markup;
    if (waiting) void this.#awaitCase(ahead[0]);
    // If this fails, it is tried again when the item is due.
    else if (ahead.length > 1) this.#fetch(ahead.slice(0, LOOK_AHEAD).at(-1) as number).catch(() => {});
    this.#estimate(sitting.answers.list);
  }

  async #awaitCase(place: number): Promise<void> {
    try {
      await this.#fetch(place);
      if (!this.#stopped.signal.aborted && !this.#current) this.#draw();
    } catch (error) {
      const text = `The next items could not be loaded. Your answers are kept. ${messageOf(error)}`;
      showNotice(this.#part("case"), text, { "Try again": () => this.#draw() });
    }
  }

  async #fetch(place: number): Promise<void> {
    const item = this.#block.queue[place];
    if (this.#cases.has(item)) return;
    const page = Math.floor(place / this.#block.batch) + 1;
    const load = async (): Promise<void> => {
      const slot = this.#section.closest(SLOT_SELECTOR) as Element;
      const [batch] = await this.#controller.ask(slot, { page: [String(page)] });
      if (batch?.type === "queue") for (const entry of await casesHtml(batch)) this.#cases.set(...entry);
    };
    if (!this.#batches.has(page)) this.#batches.set(page, load());
    await this.#batches.get(page)?.finally(() => this.#batches.delete(page));
    if (!this.#cases.has(item)) throw new Error("The study has changed, so reload the page.");
  }

  #part(name: string): HTMLElement {
    return this.#section.querySelector(`[data-${name}]`) as HTMLElement;
  }
}
