import type { Catalogue } from "../../lib/study/catalogue.js";
import { facetKeys } from "../../lib/study/catalogue.js";
import type { State } from "../../lib/study/state.js";
import { keptAcrossPages, queryOf, valuesOf } from "../../lib/study/state.js";
import type { Route } from "./routes.js";

const indexes = new WeakMap<Route[], Map<string, Route>>();

/** Addresses of a study's pages that keep the reader's filters. Each is undefined where there is no such page. */
export class Links {
  readonly routes: Route[];
  readonly #index: Map<string, Route>;
  readonly #kept: State;

  constructor(catalogue: Catalogue, routes: Route[], state: State) {
    this.routes = routes;
    this.#index =
      indexes.get(routes) ?? new Map(routes.map((each) => [`${each.page.name} ${each.subject ?? ""}`, each]));
    indexes.set(routes, this.#index);
    this.#kept = keptAcrossPages(facetKeys(catalogue), state);
  }

  to(page: string, extra: State = {}, { subject = "", anchor = "" } = {}): string | undefined {
    const route = this.#index.get(`${page} ${subject}`);
    if (!route) return undefined;
    const state = { ...this.#kept, ...extra };
    if (route.criteria.indexOf(valuesOf(state, "criterion")[0]) <= 0) state.criterion = [];
    // A page about one article or country is not filtered by another.
    if (route.page.each) state[route.page.each] = [];
    return address(route.file, state, anchor);
  }

  article(id: string | null): string | undefined {
    return this.to("article", {}, { subject: id ?? "" });
  }

  model(id: string | null): string | undefined {
    return this.to("model", { rater: [] }, { subject: id ?? "" });
  }

  country(id: string | null): string | undefined {
    return this.to("country", {}, { subject: id ?? "" });
  }

  item({ item, parent }: { item: string; parent: string | null }): string {
    return address("item", { id: [item], parent: parent ? [parent] : [] });
  }
}

export function address(file: string, state: State, anchor = ""): string {
  const query = queryOf(state);
  return `${file}.html${query && `?${query}`}${anchor && `#${anchor}`}`;
}
