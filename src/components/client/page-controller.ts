import { messageOf } from "../../lib/study/errors.js";
import type { State } from "../../lib/study/state.js";
import { keptAcrossPages, queryOf, SQL_KEY, without } from "../../lib/study/state.js";
import type { Block, PageAnswer } from "../blocks.js";
import type { SlotRange } from "../slots/answer.js";
import { BUILT, SLOT_SELECTOR, STALE } from "../slots/slot.js";
import { allow, conditionKeys, conditionsIn, disallow, unasked } from "./conditions.js";
import { changedState, hideIdle, rememberPlace, showState } from "./form-state.js";
import { linkTarget } from "./link-target.js";
import { showNotice } from "./notice.js";
import { afterPaint } from "./paint.js";
import { rememberScrolling, scrolledBefore } from "./scroll-memory.js";
import { onScreenFirst } from "./slot-ranges.js";
import type { AnswerOrMistake } from "./worker/page-answers.js";

/** The breakpoint of `style.css`. */
export const PHONE = matchMedia("screen and (max-width: 700px)");
/** Lets a quick second change of filter go before the rest of the page. */
const PAUSE = 20;

export interface AnswerSource {
  file: string;
  facets: string[];
  answer(
    slots: Element[],
    state: State,
    wanted: () => boolean,
    range?: SlotRange,
  ): Promise<AnswerOrMistake | undefined>;
  /** Puts a state in the address bar. */
  record(state: State): void;
  /** Ends whatever the engine is doing. */
  stop(): void;
  onDrawn?(): void;
}

/**
 * Keeps a page's slots in step with its state. The root's `data-status` is `pending` or `failed` whenever what is
 * drawn does not answer the state, and CSS then hides it: an old number never stands under new filters. It is
 * `partial` while the slots on screen are done, and those below them are still hidden.
 */
export class PageController {
  state: State = {};
  /** What is drawn, unless that came with the page. */
  answer?: PageAnswer;
  readonly #root: HTMLElement;
  readonly #source: AnswerSource;
  #turn = 0;
  /** The SQL conditions of the question that is still out. Only they can run without end. */
  #running: string[] = [];

  constructor(root: HTMLElement, source: AnswerSource) {
    this.#root = root;
    this.#source = source;
    this.enable(true);
    rememberScrolling();
    root.addEventListener("change", ({ target }) => {
      const field = target as HTMLInputElement;
      if (!field.name || !field.closest(".controls")?.closest(SLOT_SELECTOR)) return;
      if (field.name === SQL_KEY) allow([field.value]);
      this.go(changedState(this.state, field));
    });
    root.querySelector(".waiting .stop")?.addEventListener("click", () => {
      disallow(conditionsIn(this.state));
      void this.refresh();
    });
    root.addEventListener("input", ({ target }) => {
      const readout = (target as Element).closest(".range")?.querySelector("[data-value]");
      if (readout) readout.textContent = (target as HTMLInputElement).value;
    });
    root.addEventListener("click", (event) => this.#followLink(event));
    PHONE.addEventListener("change", () => {
      const ready = (): boolean => root.isConnected && this.#status === "ready";
      if (this.answer && ready()) void this.#draw(this.slots, this.answer, ready).then(() => this.#startQueue());
    });
  }

  get slots(): Element[] {
    return [...this.#root.querySelectorAll(SLOT_SELECTOR)];
  }

  enable(on: boolean): void {
    for (const slot of this.slots) for (const fieldset of slot.querySelectorAll("fieldset")) fieldset.disabled = !on;
  }

  go(state: State, anchor?: string): void {
    this.#source.record(state);
    void this.show(state, anchor);
  }

  show(state: State, anchor?: string): Promise<void> {
    const scrolled = scrolledBefore();
    // Where the page must scroll, every height above counts. And a condition can be stopped only while all waits for it.
    const atOnce = anchor || scrolled || conditionsIn(state).length > 0;
    // Measured first, while that needs no new layout.
    const ranges = atOnce ? undefined : onScreenFirst(this.slots);
    this.state = state;
    this.#status = "pending";
    this.#showFilters(state);
    return this.refresh(anchor, scrolled, ranges);
  }

  /** Asks again under the same state, as when a page's own code has added a slot or changed one. */
  async refresh(anchor?: string, scrolled?: number, ranges?: SlotRange[]): Promise<void> {
    const turn = ++this.#turn;
    const wanted = (): boolean => turn === this.#turn && this.#root.isConnected;
    const { slots } = this;
    showNotice(this.#notice, "");
    const [conditions, waiting] = [conditionsIn(this.state), unasked(this.state)];
    if (this.#running.some((each) => !conditions.includes(each) || waiting.includes(each))) this.#source.stop();
    this.#running = waiting.length > 0 ? [] : conditions;
    if (waiting.length > 0) return this.#askToRun(waiting, anchor);
    if (!wanted()) return;
    this.#root.querySelector(".waiting .stop")?.toggleAttribute("hidden", conditions.length === 0);
    try {
      for (const range of ranges ?? [{ start: 0, end: slots.length }]) {
        const asked = this.#source.answer(slots, this.state, wanted, range).finally(() => {
          if (wanted()) this.#running = [];
        });
        const [answer] = await Promise.all([asked, import("./draw-slots.js")]);
        if (!answer || !wanted()) return;
        if ("mistake" in answer) return this.#fail(answer.mistake);
        await this.#draw(slots.slice(range.start, range.end), answer, wanted);
        if (!wanted()) return;
        this.#showDrawn(answer, range.start);
        if (range.start === 0 && range.end < slots.length) await this.#showPartly(slots.slice(range.end));
        if (!wanted()) return;
      }
      await this.#startQueue();
      if (!wanted()) return;
      this.#status = "ready";
      const target = anchor ? document.getElementById(anchor) : null;
      if (scrolled === undefined) target?.scrollIntoView();
      else scrollTo(0, scrolled);
      target?.focus({ preventScroll: true });
    } catch (error) {
      if (!wanted()) return;
      // A browser does not try a failed module again until the page is reloaded.
      const reload = /dynamically imported|module script/i.test(messageOf(error));
      this.#fail(`These figures could not be worked out, so none are shown. ${messageOf(error)}`, {
        "Try again": () => (reload ? location.reload() : void this.show(this.state, anchor)),
      });
    }
  }

  /** What one slot would hold under a change to the state. Nothing is drawn. */
  async ask(slot: Element, change: State, wanted = (): boolean => true): Promise<Block[]> {
    const slots = [slot, ...this.#root.querySelectorAll("atlas-filters")];
    const answer = await this.#source.answer(slots, { ...this.state, ...change }, wanted);
    if (answer && "mistake" in answer) throw new Error(answer.mistake);
    return answer?.slots[0] ?? [];
  }

  /** A condition from a link is a stranger's code, and one that was stopped may run away again. */
  #askToRun(conditions: string[], anchor?: string): void {
    this.#status = "failed";
    const text =
      `This address slices the page by a SQL condition, which has not been run:\n\n${conditions.join("\n")}\n\n` +
      "It can read only this study's items, here in your browser, and you can stop it.";
    showNotice(this.#notice, text, {
      "Run it": () => {
        allow(conditions);
        void this.show(this.state, anchor);
      },
      "Show the page without it": () => this.go(without(this.state, ...conditionKeys(this.state))),
    });
  }

  #fail(message: string, actions = {}): void {
    this.#status = "failed";
    showNotice(this.#notice, message, { ...actions, "Show the page without filters": () => this.go({}) });
  }

  async #draw(slots: Element[], answer: PageAnswer, wanted: () => boolean): Promise<void> {
    const { drawSlots } = await import("./draw-slots.js");
    // The filter bar keeps its focus and its open lists, so it is drawn once and then only updated.
    const kept = slots.map((slot) => slot.querySelector(":scope > .in-scope"));
    const blocks = answer.slots.map((own, at) => own.filter(({ type }) => !kept[at] || type === "scope"));
    const drawn = await drawSlots(slots, blocks, PHONE.matches);
    if (!wanted()) return;
    const restore = rememberPlace(slots.filter((_, at) => !kept[at]));
    for (const [at, slot] of slots.entries()) {
      const scope = kept[at];
      if (scope) scope.replaceWith(...drawn[at]);
      else slot.replaceChildren(...drawn[at]);
      for (const name of [BUILT, STALE]) slot.removeAttribute(name);
    }
    this.enable(true);
    restore();
  }

  /** Brings the rest of the page in line with slots that have been drawn from `start` on. */
  #showDrawn(answer: PageAnswer, start: number): void {
    const earlier = this.answer?.slots.slice(0, start) ?? [];
    this.answer = { ...answer, slots: [...earlier, ...answer.slots] };
    this.#root.toggleAttribute("data-empty", answer.empty);
    this.#showFilters(answer.shown);
    hideIdle(this.#root, answer.idle);
    this.#source.onDrawn?.();
  }

  async #showPartly(undrawn: Element[]): Promise<void> {
    for (const slot of undrawn) slot.setAttribute(STALE, "");
    this.#status = "partial";
    if (!document.hidden) await afterPaint(PAUSE);
  }

  async #startQueue(): Promise<void> {
    const queue = this.#root.querySelector<HTMLElement>(".queue");
    if (queue) await (await import("./queue/start-queue.js")).startQueue(queue, this);
  }

  #showFilters(shown: State): void {
    const filters = this.#root.querySelector(".filters");
    if (filters) showState(filters, shown);
    const kept = queryOf(keptAcrossPages(this.#source.facets, this.state));
    for (const link of this.#root.querySelectorAll(".study-menu li a")) {
      link.setAttribute("href", `${link.getAttribute("href")?.split("?")[0]}${kept && `?${kept}`}`);
    }
  }

  /** A link to this same page is a change of state, and needs no load. */
  #followLink(event: MouseEvent): void {
    const target = linkTarget(event);
    if (target?.file !== this.#source.file) return;
    event.preventDefault();
    this.go(target.state, target.anchor);
  }

  get #notice(): Element | null {
    return this.#root.querySelector("#notice");
  }

  get #status(): string | undefined {
    return document.documentElement.dataset.status;
  }

  set #status(status: string) {
    document.documentElement.dataset.status = status;
  }
}
