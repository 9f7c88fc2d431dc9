import { chosenOne } from "../../selection/filters.js";
import type { Selection } from "../../selection/selection.js";

/** The model that the setting `model` names, on a page of its own. */
export function ownModel({ state, catalogue }: Selection): string | undefined {
  return chosenOne(state, "model", catalogue.raters)?.id;
}

export function idsOf(list: { id: string }[]): string[] {
  return [...new Set(list.map(({ id }) => id))];
}

export function namesOf(list: { name: string }[]): string[] {
  return list.map(({ name }) => name);
}
