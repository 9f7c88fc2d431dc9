import { chosen, chosenOne } from "../../lib/selection/filters.js";
import type { StudyData } from "../../lib/selection/study-data.js";
import { filtersOf } from "../../lib/selection/where.js";
import { type Catalogue, facetKeys } from "../../lib/study/catalogue.js";
import type { State } from "../../lib/study/state.js";
import { FILTER_KEYS, keptAcrossPages, valuesOf, without } from "../../lib/study/state.js";
import type { Control } from "../blocks.js";
import type { Route } from "../routes/routes.js";
import type { Slot } from "./slot.js";
import { wordsIn } from "./slot.js";

/** The state that a page's slots start from. */
export function pageState({ catalogue }: StudyData, route: Route, bar: Slot | undefined, asked: State): State {
  const facets = facetKeys(catalogue);
  // Without a filter bar nothing would say that filters hold, so those that came from another page do not.
  if (!bar) {
    const own = without(asked, ...Object.keys(keptAcrossPages(facets, asked)));
    return route.page.needs.length > 0 ? { ...own, criterion: [route.criteria[0]] } : own;
  }
  const wanted = chosenOne(asked, "criterion", catalogue.criteria)?.id;
  const id = route.criteria.find((each) => each === wanted) ?? route.criteria[0];
  const { methods, authored } = catalogue.criteria.find((each) => each.id === id) ?? catalogue.criteria[0];
  // Filters from another criterion's page are dropped where they cannot apply to this one.
  const fitted = {
    ...asked,
    criterion: [id],
    method: chosen(asked, "method", catalogue.methods).flatMap((each) => (methods.includes(each.id) ? [each.id] : [])),
    author: authored ? valuesOf(asked, "author") : [],
    threshold: wanted === undefined || wanted === id ? valuesOf(asked, "threshold") : [],
  };
  return without(fitted, ...leftOut(catalogue, bar));
}

/** The filters that a bar neither shows nor obeys. Under `only`, a split stays, since its sides are never pooled. */
export function leftOut(catalogue: Catalogue, bar: Slot): string[] {
  if (bar.only === undefined) return wordsIn(bar.without);
  const kept = [...wordsIn(bar.only), ...catalogue.facets.flatMap(({ split, key }) => (split ? key : []))];
  return [...FILTER_KEYS, ...facetKeys(catalogue)].filter((key) => !kept.includes(key));
}

/** The page's subject as a filter: under its own key, or the one that the slot names. */
export function subjectState({ page, subject }: Route, key: string | undefined = page.each): State {
  return key === undefined || subject === undefined ? {} : { [key]: [subject] };
}

/** A model's page has slots for it as a rater and as an author, and it may be only one of the two. */
export function takesSubject(study: StudyData, { subject }: Route, key: string | undefined): boolean {
  const filter = key === undefined ? undefined : filtersOf(study).find((each) => each.key === key);
  return key === undefined || (filter?.choices.some(({ id }) => id === subject) ?? false);
}

/** What the reader set for one figure alone stands in the address as `ID:KEY`. */
function ownKey(figure: string, key: string): string {
  return `${figure}:${key}`;
}

export function ownControl(figure: string, control: Control): Control {
  const key = ownKey(figure, control.key);
  // The slot's attribute may be the default now, so every choice is spelled out.
  return control.type === "select" ? { ...control, key, initial: undefined } : { ...control, key };
}

export function ownState(figure: string, state: State): State {
  const prefix = ownKey(figure, "");
  const own = Object.entries(state).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, values]) => [key.slice(prefix.length), values]));
}
