import { sum } from "d3-array";
import { findConflicts } from "../../analysis/conflicts.js";
import { eachDifference } from "../../analysis/differences.js";
import { isScaled } from "../../analysis/scaling.js";
import type { Selection } from "../../selection/selection.js";
import type { Finding } from "../finding.js";
import { finding } from "../scope.js";
import { noLevel } from "./errors.js";
import { idsOf } from "./subject.js";

/** A percentile flags its share of pairs whatever the models do, so the finding is how far apart they are. */
export function conflicts(chosen: Selection): Finding[] {
  const found = findConflicts(chosen);
  if (!found || found.items === 0) return [];
  const { selection, list, pairs, threshold, fixed } = found;
  if (isScaled(selection)) return [noLevel(selection)];
  let total = 0;
  eachDifference(selection, selection.models, selection.items, (size, count) => {
    total += size * count;
  });
  const [distance, flagged] = [total / pairs, sum(list, (conflict) => conflict.pairs)];
  return [
    finding(selection, "conflicts", {
      subject: idsOf(selection.models),
      estimate: { value: distance, low: null, high: null },
      facts: { distance, threshold, fixed, pairs, flagged },
    }),
  ];
}

/** Averaging alone brings a majority closer, so this share is reported and not tested. */
export function majority(chosen: Selection): Finding[] {
  const found = findConflicts(chosen);
  if (!found || found.shares.majority_closer_share.value === null || isScaled(found.selection)) return [];
  const { selection, list, shares } = found;
  const settled = list.filter((conflict) => conflict.majority !== null).length;
  return [
    finding(selection, "majority", {
      subject: idsOf(selection.models),
      estimate: shares.majority_closer_share,
      facts: { settled, conflicts: list.length },
    }),
  ];
}
