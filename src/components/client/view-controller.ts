import { messageOf } from "../../lib/study/errors.js";
import { keptAcrossPages, queryOf, type State } from "../../lib/study/state.js";
import type { Page } from "../../page/page.js";
import { changedState, hideIdle, rememberPlace, showState } from "./form-state.js";
import type { Answer } from "./hosted-answers.js";
import { linkTarget } from "./link-target.js";
import { showNotice } from "./notice.js";

/** The breakpoint of `style.css`. */
export const PHONE = matchMedia("screen and (max-width: 700px)");

export interface ViewSource {
  file: string;
  facets: string[];
  answer(state: State, wanted: () => boolean): Promise<Answer | undefined>;
  /** Puts a state in the address bar. */
  record(state: State): void;
  onDrawn?(page: Page): void;
}

/**
 * Keeps one view page in step with its state. The root's `data-status` is `pending` or `failed` whenever what is
 * drawn does not answer the state, and CSS then hides it: an old number never stands under new filters.
 */
export class ViewController {
  state: State = {};
  /** What is drawn, unless that came with the page. */
  page?: Page;
  readonly #root: HTMLElement;
  readonly #source: ViewSource;
  #turn = 0;

  constructor(root: HTMLElement, source: ViewSource) {
    this.#root = root;
    this.#source = source;
    this.enable(true);
    root.addEventListener("change", ({ target }) => {
      if ((target as Element).closest(".controls")) this.go(changedState(this.state, target as HTMLInputElement));
    });
    root.addEventListener("input", ({ target }) => {
      const readout = (target as Element).closest(".range")?.querySelector("[data-value]");
      if (readout) readout.textContent = (target as HTMLInputElement).value;
    });
    root.addEventListener("click", (event) => this.#followLink(event));
    PHONE.addEventListener(
      "change",
      () =>
        root.isConnected &&
        this.page &&
        this.#status === "ready" &&
        this.#draw(this.page, () => this.#status === "ready"),
    );
  }

  enable(on: boolean): void {
    for (const fieldset of this.#root.querySelectorAll<HTMLFieldSetElement>("fieldset.controls"))
      fieldset.disabled = !on;
  }

  go(state: State, anchor?: string): void {
    this.#source.record(state);
    void this.show(state, anchor);
  }

  async show(state: State, anchor?: string): Promise<void> {
    const turn = ++this.#turn;
    const wanted = (): boolean => turn === this.#turn && this.#root.isConnected;
    const notice = this.#root.querySelector("#notice");
    const reset = { "Show the page without filters": (): void => this.go({}) };
    this.state = state;
    this.#status = "pending";
    this.#showFilters(state);
    showNotice(notice, "");
    try {
      const [answer] = await Promise.all([this.#source.answer(state, wanted), import("./draw-page.js")]);
      if (!answer || !wanted()) return;
      if ("mistake" in answer) {
        this.#status = "failed";
        return showNotice(notice, answer.mistake, reset);
      }
      await this.#draw(answer, wanted, !anchor);
      if (!wanted()) return;
      this.#showFilters(answer.shown);
      hideIdle(this.#root, answer.idle);
      this.#status = "ready";
      const target = anchor ? document.getElementById(anchor) : null;
      target?.scrollIntoView();
      target?.focus({ preventScroll: true });
    } catch (error) {
      if (!wanted()) return;
      this.#status = "failed";
      // A browser does not try a failed module again until the page is reloaded.
      const retry = /dynamically imported|module script/i.test(messageOf(error))
        ? () => location.reload()
        : () => void this.show(state, anchor);
      showNotice(notice, `These figures could not be worked out, so none are shown. ${messageOf(error)}`, {
        "Try again": retry,
        ...reset,
      });
    }
  }

  /** Where the page must scroll to an anchor, all is drawn at once, since every height above it counts. */
  async #draw(page: Page, wanted: () => boolean, visibleFirst = false): Promise<void> {
    const { drawDeferred, drawPage, figuresOffScreen } = await import("./draw-page.js");
    const markup = await drawPage(page, PHONE.matches, visibleFirst ? figuresOffScreen(this.#root) : undefined);
    const [heading, blocks] = ["#heading", "#blocks"].map((id) => this.#root.querySelector(id));
    if (!wanted() || !heading || !blocks) return;
    const restore = rememberPlace(blocks);
    heading.innerHTML = markup.heading;
    blocks.innerHTML = markup.blocks;
    this.page = page;
    this.enable(true);
    restore();
    this.#source.onDrawn?.(page);
    drawDeferred(blocks, page, PHONE.matches, wanted).catch((error) =>
      showNotice(this.#root.querySelector("#notice"), `A figure could not be drawn. ${messageOf(error)}`, {
        "Try again": () => location.reload(),
      }),
    );
    if (blocks.querySelector("#arbitration"))
      (await import("./arbitration.js")).startArbitration(this.#root, page, this);
  }

  #showFilters(shown: State): void {
    const filters = this.#root.querySelector(".filters");
    if (filters) showState(filters, shown);
    filters?.querySelector(".clear")?.toggleAttribute("hidden", queryOf(this.state) === "");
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

  get #status(): string | undefined {
    return document.documentElement.dataset.status;
  }

  set #status(status: string) {
    document.documentElement.dataset.status = status;
  }
}
