import { perSelection } from "../selection/per-selection.js";
import { type Selection, slotsOf } from "../selection/selection.js";
import { coefficientInterval } from "../statistics/interval.js";
import { Intraclass } from "../statistics/intraclass.js";
import { jackknife, type Statistic } from "../statistics/jackknife.js";
import type { Estimate } from "../statistics/value.js";
import type { RaterInfo } from "../study/catalogue.js";
import { scoresOn } from "./scores.js";

const known = perSelection(() => new Map<RaterInfo["kind"], Intraclass>());

/** An intraclass correlation among the people, or the models. A scale of words has none. */
export function reliabilityOf(selection: Selection, kind: RaterInfo["kind"], icc: Statistic): Estimate | undefined {
  if (selection.scale.type === "nominal") return undefined;
  const sums = known(selection).get(kind) ?? intraclassOf(selection, kind);
  known(selection).set(kind, sums);
  return coefficientInterval(jackknife(sums, icc));
}

function intraclassOf(selection: Selection, kind: RaterInfo["kind"]): Intraclass {
  const { catalogue, keys, items } = selection;
  const slots = slotsOf(catalogue, kind === "human" ? selection.humans : selection.models);
  const sums = new Intraclass(catalogue.clusters.groups);
  for (const item of items) sums.add(keys.cluster[item], scoresOn(selection, slots, item));
  return sums;
}
