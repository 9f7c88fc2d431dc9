import type { Route } from "../../src/components/routes/routes.js";
import { rangeAsked } from "../../src/lib/selection/filters.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import type { State } from "../../src/lib/study/state.js";
import type { Prepare } from "./page-source.js";

/** A filter with more values than this is left to the browser. */
const MAX_CHOICES = 70;

/** The states that the build answers, so that they need not wait for the engine. */
export function commonStates({ catalogue, fields }: StudyData, route: Route, prepare: Prepare): State[] {
  if (prepare === "nothing") return [{}];
  const each = (key: string, values: string[]): State[] =>
    values.length > 1 && values.length <= MAX_CHOICES ? values.map((value) => ({ [key]: [value] })) : [];
  const all = prepare === "filters";
  const criterion = catalogue.criteria.find(({ id }) => id === route.criteria[0]) ?? catalogue.criteria[0];
  return [
    {},
    ...each("criterion", route.criteria).slice(1),
    ...each("method", criterion.methods),
    ...(all && criterion.scale.type !== "nominal" ? each("weighting", ["plain", "linear"]) : []),
    ...fields
      .filter((field) => !rangeAsked(field))
      .filter(({ split, key }) => split || (all && (key !== "author" || criterion.authored)))
      .flatMap(({ key, choices }) =>
        each(
          key,
          choices.map(({ id }) => id),
        ),
      ),
  ];
}
