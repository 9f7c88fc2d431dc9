import { sum } from "d3-array";
import { type Conflict, findConflicts } from "../../analysis/conflicts.js";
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
  if (isScaled(selection)) return [noLevel(selection, { distances: true })];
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

/** What arbiters have settled, where they have decided anything. */
export function arbitrated(chosen: Selection): Finding[] {
  const found = findConflicts(chosen);
  if (!found?.list.some(({ arbiters }) => arbiters > 0)) return [];
  const { selection, list } = found;
  const count = (keep: (conflict: Conflict) => boolean): number => list.filter(keep).length;
  return [
    finding(selection, "arbitrated", {
      subject: idsOf(selection.models),
      facts: {
        conflicts: list.length,
        decided: count(({ settledBy }) => settledBy === "arbiter"),
        open: count(({ settledBy }) => settledBy === null),
        disputed: count(({ arbiters, decision }) => arbiters > 0 && decision === null),
      },
    }),
  ];
}

/** Averaging alone brings a majority closer, so this share is reported and not tested. */
export function majority(chosen: Selection): Finding[] {
  const found = findConflicts(chosen);
  if (!found || found.shares.majority_closer_share.value === null || isScaled(found.selection)) return [];
  const { selection, list, shares } = found;
  const settled = list.filter((conflict) => conflict.settledBy === "majority").length;
  return [
    finding(selection, "majority", {
      subject: idsOf(selection.models),
      estimate: shares.majority_closer_share,
      facts: { settled, conflicts: list.length },
    }),
  ];
}
