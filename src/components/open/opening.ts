import { messageOf } from "../../lib/study/errors.js";
import type { Target } from "../client/link-target.js";
import { showNotice } from "../client/notice.js";
import type { PageConfig } from "../client/page-config.js";
import type { RunningWorker } from "../client/start-worker.js";
import type { FilesWorker } from "../client/worker/files-worker.js";
import { addressedPage, keepLinksHere, OVERVIEW } from "./address.js";
import { type Chosen, type ChosenFile, NOTHING, takeFile, withFiles, withReplaced } from "./chosen.js";
import { carryDecisions } from "./earlier-decisions.js";
import { namesOf } from "./html/step.js";
import * as tabs from "./other-tabs.js";
import { Reader } from "./reader.js";
import { byId, Step } from "./step.js";

export type ShowPage = (target: Target) => Promise<void>;

/** Gives what draws the pages of the study that a worker holds. `restart` ends that worker and reads the files anew. */
export type PagesOf = (
  worker: RunningWorker<FilesWorker>,
  place: HTMLElement,
  facets: string[],
  restart: () => void,
) => ShowPage;

/** How long another tab has to hand the files over before the page asks for them, in milliseconds. */
const PATIENCE = 400;

/** The way from a user's files to their results. No number outlives the files and the reading that gave it. */
export class Opening {
  readonly #reader: Reader;
  readonly #pagesOf: PagesOf;
  readonly #step: Step;
  #chosen = NOTHING;
  #show?: ShowPage;
  /** What was open before a reload, until files are chosen. */
  #remembered?: tabs.Remembered;

  constructor(config: PageConfig, pagesOf: PagesOf) {
    this.#reader = new Reader(config);
    this.#reader.prepare();
    this.#pagesOf = pagesOf;
    this.#step = new Step({
      chosen: () => this.#chosen,
      change: (chosen) => void this.#read(chosen),
      pick: (replaced) => this.#pick(replaced),
    });
    keepLinksHere(byId("opened"));
    addEventListener("popstate", () => {
      if (this.#chosen === NOTHING) return;
      tabs.stampAddress();
      // Any other hash is a place within the page that is shown.
      const target = location.hash === "" ? OVERVIEW : addressedPage();
      if (target) void this.#show?.({ ...target, anchor: target.anchor ?? "heading" });
    });
  }

  /** Starts afresh: nothing that was set for other files carries over. */
  open(files: File[]): Promise<void> {
    return this.#take(files, (taken) => {
      const resumed = this.#remembered && tabs.resume(this.#remembered, taken);
      this.#remembered = undefined;
      if (!resumed) history.replaceState(null, "", location.pathname);
      this.#step.clear();
      return resumed ?? withFiles(NOTHING, taken);
    });
  }

  /** After a reload, or in a tab that a link opened: gets the files from another tab, or says why they are gone. */
  async recover(): Promise<void> {
    const key = tabs.addressedKey();
    if (key === null && !addressedPage()) return;
    this.#remembered = tabs.recall();
    const gone = "This page keeps no copy of your files, so they are gone after a reload or once their tab is closed.";
    const again = this.#remembered?.files.length
      ? `Choose ${namesOf(this.#remembered)} again, and you will be back where you were, with your changes.`
      : "Choose them again to see their results.";
    setTimeout(() => this.#chosen === NOTHING && showNotice(byId("messages"), `${gone} ${again}`), PATIENCE);
    if (key === null) return;
    const handed = await tabs.askOtherTabs(key);
    if (this.#chosen !== NOTHING) return;
    this.#remembered = undefined;
    this.#step.clear();
    await this.#read(handed, "heading");
  }

  #pick(replaced?: number): void {
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: replaced === undefined });
    const change = (taken: ChosenFile[]): Chosen =>
      replaced === undefined ? withFiles(this.#chosen, taken) : withReplaced(this.#chosen, replaced, taken[0]);
    picker.addEventListener("change", () => void this.#take([...(picker.files ?? [])], change));
    picker.click();
  }

  async #take(files: File[], change: (taken: ChosenFile[]) => Chosen): Promise<void> {
    if (files.length === 0) return;
    try {
      await this.#read(change(await Promise.all(files.map(takeFile))));
    } catch (error) {
      showNotice(byId("progress"), messageOf(error));
    }
  }

  async #read(chosen: Chosen, anchor?: string): Promise<void> {
    const [progress, place, carried] = [byId("progress"), byId("opened"), byId("carried")];
    [this.#chosen, this.#show] = [chosen, undefined];
    tabs.offerToOtherTabs(chosen);
    tabs.remember(chosen);
    for (const part of [progress, place, carried]) part.replaceChildren();
    delete document.documentElement.dataset.status;
    if (chosen === NOTHING) return this.#reader.stop();
    progress.textContent = `Reading ${namesOf(chosen)}…`;
    this.#step.wait();
    try {
      const [outcome, worker] = await this.#reader.read(chosen);
      if (this.#chosen !== chosen) return;
      progress.replaceChildren();
      this.#step.draw(chosen, outcome);
      if (!outcome.study) return;
      const root = place.appendChild(document.createElement("div"));
      const show = this.#pagesOf(worker, root, outcome.study.facets, () => {
        this.#reader.stop();
        void this.#read({ ...chosen });
      });
      const showAddressed = (at?: string): Promise<void> => show({ ...(addressedPage() ?? OVERVIEW), anchor: at });
      const countItems = (ids: string[]): Promise<number> => worker.call((api) => api.countItems(ids));
      await carryDecisions(outcome.study, carried, countItems, () => void showAddressed());
      if (this.#chosen !== chosen) return;
      this.#show = show;
      await showAddressed(anchor);
    } catch (error) {
      if (this.#chosen !== chosen) return;
      this.#reader.stop();
      this.#step.clear();
      progress.replaceChildren();
      showNotice(byId("messages"), `${namesOf(chosen)} could not be read. ${messageOf(error)}`, {
        "Try again": () => void this.#read({ ...chosen }),
      });
    }
  }
}
