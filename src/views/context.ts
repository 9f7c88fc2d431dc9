import type { Selection } from "../lib/selection/selection.js";
import type { Catalogue } from "../lib/study/catalogue.js";
import { keptAcrossPages, queryOf, type State } from "../lib/study/state.js";
import type { Content } from "../page/page.js";
import { type Route, routesOf, type ViewName } from "../page/routes.js";

/** A view turns a selection into what a page says and shows. It touches no DOM. */
export type View = (selection: Selection, links: Links) => Content | Promise<Content>;

/** Addresses of a study's pages that keep the reader's filters. */
export class Links {
  readonly route: Route;
  readonly #routes: Map<string, Route>;
  readonly #kept: State;
  readonly #state: State;

  constructor(catalogue: Catalogue, route: Route, state: State, criterion: string) {
    this.route = route;
    this.#routes = new Map(routesOf(catalogue).map((each) => [`${each.view} ${each.subject ?? ""}`, each]));
    this.#state = state;
    this.#kept = {
      ...keptAcrossPages(
        catalogue.facets.map(({ key }) => key),
        state,
      ),
      criterion: [criterion],
    };
  }

  /** Undefined where the study has no such page. */
  to(view: ViewName, extra: State = {}, subject = ""): string | undefined {
    const route = this.#routes.get(`${view} ${subject}`);
    if (!route) return undefined;
    const state = { ...this.#kept, ...extra };
    if (route.criteria.indexOf(state.criterion[0]) <= 0) state.criterion = [];
    // A page about one article or country is not filtered by another.
    if (subject) state[view === "model" ? "rater" : view] = [];
    return address(route.file, state);
  }

  article(id: string): string | undefined {
    return this.to("article", {}, id);
  }

  model(id: string): string | undefined {
    return this.to("model", {}, id);
  }

  country(id: string): string | undefined {
    return this.to("country", {}, id);
  }

  item({ item, parent }: { item: string; parent: string | null }): string {
    return address("item", { id: [item], parent: parent ? [parent] : [] });
  }

  /** This page with some options changed. */
  here(extra: State): string {
    return address(this.route.file, { ...this.#state, ...extra });
  }
}

function address(file: string, state: State): string {
  const query = queryOf(state);
  return `${file}.html${query && `?${query}`}`;
}
