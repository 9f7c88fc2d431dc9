import type { Selection } from "../../lib/selection/selection.js";
import { hasScores, select } from "../../lib/selection/selection.js";
import type { StudyData } from "../../lib/selection/study-data.js";
import type { State } from "../../lib/study/state.js";
import { queryOf, without } from "../../lib/study/state.js";
import type { Block } from "../blocks.js";
import { Links } from "../routes/links.js";
import type { Route } from "../routes/routes.js";

/** What a figure or a part is given. Neither touches the DOM. */
export interface Context {
  study: StudyData;
  route?: Route;
  /** The page's state, with its subject and the slot's own attributes. */
  state: State;
  links: Links;
  /** The study under that state, or a change to it. A slot that never asks loads no scores. */
  select(change?: State): Promise<Selection>;
  /** This page with some options changed. */
  here(change: State, anchor: string): string;
}

/** A piece of a page that is no figure: a few words, a list, cards. */
export type Part = (context: Context) => Block[] | Promise<Block[]>;

/** A part that shows nothing where the filters leave no score. */
export function onScores(make: (selection: Selection, context: Context) => Block[] | Promise<Block[]>): Part {
  return async (context) => {
    const selection = await context.select();
    return hasScores(selection) ? make(selection, context) : [];
  };
}

/**
 * Slots under the same state get the same selection, and so share its analyses. The study itself keeps the selection
 * with no filters, which most pages start from and readers come back to.
 */
export function selector(study: StudyData): (state: State) => Promise<Selection> {
  const known = new Map<string, Promise<Selection>>();
  return (state) => {
    const query = queryOf(state);
    if (queryOf(without(state, "criterion")) === "")
      return study.once(`selection ${query}`, () => select(study, state));
    const selection = known.get(query) ?? select(study, state);
    known.set(query, selection);
    return selection;
  };
}

/** For a figure that stands on no page of the study, and so links to none. */
export function looseContext(study: StudyData, state: State): Context {
  const selectFor = selector(study);
  return {
    study,
    state,
    links: new Links(study.catalogue, [], state),
    select: (change) => selectFor({ ...state, ...change }),
    here: () => "",
  };
}
