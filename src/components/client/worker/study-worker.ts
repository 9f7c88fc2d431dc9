import { expose } from "comlink";
import type { WasmDatabase } from "../../../lib/database/wasm-database.js";
import { select } from "../../../lib/selection/selection.js";
import { StudyData } from "../../../lib/selection/study-data.js";
import type { EarlyStore } from "../../../lib/store/early-store.js";
import { type Catalogue, facetKeys } from "../../../lib/study/catalogue.js";
import { UsageError } from "../../../lib/study/errors.js";
import type { PageAnswer } from "../../blocks.js";
import { html } from "../../html.js";
import { frameHtml } from "../../markup/study-frame.js";
import type { Chosen } from "../../open/chosen.js";
import type { Outcome } from "../../open/worker/read-chosen.js";
import type { PageInfo, Route } from "../../routes/routes.js";
import { routesOf } from "../../routes/routes.js";
import type { PageRequest } from "../../slots/answer.js";
import { answer } from "../../slots/answer.js";
import { hostedEarly } from "./hosted-store.js";

const REHEARSED_FIELDS = 2;
let study: StudyData;
let files: Chosen;
let hosted: EarlyStore;
let engine: Promise<WasmDatabase>;

async function startDuckDb(engineUrl: string): Promise<WasmDatabase> {
  return (await import("./start-duckdb.js")).startDuckDb(engineUrl);
}

export type AnswerOrMistake = PageAnswer | { mistake: string };

/** What stands around a page that no build has drawn. */
export interface PageFrame {
  markup: string;
  file: string;
  page: string;
  facets: string[];
}

let routes: Route[] | undefined;

function routesFor(pages: PageInfo[]): Route[] {
  routes ??= routesOf(study.catalogue, pages);
  return routes;
}

/** Queries and statistics run here, so that the page never waits on them. */
const api = {
  async openHosted(engineUrl: string, dataUrl: string): Promise<void> {
    hosted = await hostedEarly(() => startDuckDb(engineUrl), dataUrl);
    study = new StudyData(hosted);
  },

  async startEngine(): Promise<void> {
    await hosted.engine();
  },

  /** Reads a user's files, in place of any that were read before. */
  async openFiles(engineUrl: string, chosen: Chosen): Promise<Outcome> {
    engine ??= startDuckDb(engineUrl);
    const [db, { readChosen }] = await Promise.all([engine, import("../../open/worker/read-chosen.js")]);
    const [outcome, opened] = await readChosen(db, chosen);
    [study, files, routes] = [opened ?? study, chosen, undefined];
    return outcome;
  },

  /** What the notebook needs of a user's files. */
  opened: (): { catalogue: Catalogue; files: Chosen } => ({ catalogue: study.catalogue, files }),

  async countItems(ids: string[]): Promise<number> {
    return (await import("../../open/worker/read-chosen.js")).countItems(await engine, ids);
  },

  /** A mistake in the address is an answer, not a failure: trying again would not help. */
  async answer(pages: PageInfo[], request: PageRequest): Promise<AnswerOrMistake> {
    try {
      return await answer(study, routesFor(pages), request);
    } catch (error) {
      if (error instanceof UsageError) return { mistake: error.message };
      throw error;
    }
  },

  /** Runs a filter on each field once, so that the reader's first one does not wait for the engine to compile it. */
  async rehearse(criterion: string[]): Promise<void> {
    for (const { key, choices } of study.fields.slice(0, REHEARSED_FIELDS)) {
      for (const count of [1, 3, choices.length])
        await select(study, { criterion, [key]: choices.slice(0, count).map(({ id }) => id) });
    }
  },

  frame(pages: PageInfo[], file: string, otherwise?: string): PageFrame {
    const { catalogue } = study;
    const all = routesFor(pages);
    const route = all.find((each) => each.file === file) ?? all.find((each) => each.file === otherwise);
    if (!route) throw new UsageError(`This study has no page "${file}".`);
    const { markup } = frameHtml(catalogue, all, route, html`<div data-body></div>`);
    return { markup, file: route.file, page: route.page.name, facets: facetKeys(catalogue) };
  },
};
export type StudyWorker = typeof api;

expose(api);
