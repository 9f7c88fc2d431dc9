import { chosenOne } from "../selection/filters.js";
import type { Selection } from "../selection/selection.js";
import { WEIGHTINGS, type Weighting } from "../statistics/kappa.js";

export const DEFAULT_WEIGHTING: Weighting = "quadratic";

/** The kind of κ that a page shows: the setting `weighting`, where the scale has an order. */
export function weightingOf({ state, scale }: Selection): Weighting {
  if (scale.type === "nominal") return "plain";
  const options = WEIGHTINGS.map((id) => ({ id }));
  return chosenOne(state, "weighting", options)?.id ?? DEFAULT_WEIGHTING;
}

export function kappaName(weighting: Weighting): string {
  return weighting === "plain" ? "κ" : `${weighting} κ`;
}
