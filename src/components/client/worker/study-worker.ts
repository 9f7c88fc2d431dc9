import { expose } from "comlink";
import type { WasmDatabase } from "../../../lib/database/wasm-database.js";
import { select } from "../../../lib/selection/selection.js";
import { StudyData } from "../../../lib/selection/study-data.js";
import { UsageError } from "../../../lib/study/errors.js";
import type { State } from "../../../lib/study/state.js";
import type { Page } from "../../../page/page.js";
import { type Route, routesOf } from "../../../page/routes.js";
import { answer } from "../../../views/answer.js";
import type { Chosen } from "../../open/chosen.js";
import type { Outcome } from "../../open/worker/read-chosen.js";
import { filtersHtml, menuHtml, viewHtml } from "../../study-frame.js";
import { hostedStore } from "./hosted-store.js";
import { startDuckDb } from "./start-duckdb.js";

const REHEARSED_FIELDS = 2;
let study: StudyData;
let engine: Promise<WasmDatabase>;

function routeOf(file: string): Route {
  const routes = routesOf(study.catalogue);
  return routes.find((route) => route.file === file) ?? routes[0];
}

/** Queries and statistics run here, so that the page never waits on them. */
const api = {
  async openHosted(engineUrl: string, dataUrl: string): Promise<void> {
    study = new StudyData(await hostedStore(startDuckDb(engineUrl), dataUrl));
  },

  /** Reads a user's files, in place of any that were read before. */
  async openFiles(engineUrl: string, chosen: Chosen): Promise<Outcome> {
    engine ??= startDuckDb(engineUrl);
    const [db, { readChosen }] = await Promise.all([engine, import("../../open/worker/read-chosen.js")]);
    const [outcome, opened] = await readChosen(db, chosen);
    study = opened ?? study;
    return outcome;
  },

  async countItems(ids: string[]): Promise<number> {
    return (await import("../../open/worker/read-chosen.js")).countItems(await engine, ids);
  },

  /** A mistake in the address is an answer, not a failure: trying again would not help. */
  async answer(file: string, state: State): Promise<Page | { mistake: string }> {
    try {
      return await answer(study, routeOf(file), state);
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

  /** The empty frame of a page, for a study that no build has drawn. */
  frame(file: string): string {
    const { catalogue } = study;
    const route = routeOf(file);
    return viewHtml({
      menu: menuHtml(catalogue, file, []),
      filters: filtersHtml(catalogue, route, { shown: {}, idle: [] }),
      route,
    }).markup;
  },
};
export type StudyWorker = typeof api;

expose(api);
