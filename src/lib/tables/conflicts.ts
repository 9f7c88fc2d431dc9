import { sum } from "d3-array";
import type { Conflict, ConflictKind, Conflicts } from "../analysis/conflicts.js";
import { CONFLICT_KINDS, findConflicts } from "../analysis/conflicts.js";
import { eachDifference } from "../analysis/differences.js";
import type { Selection } from "../selection/selection.js";
import type { Bin } from "../statistics/bins.js";
import { Bins } from "../statistics/bins.js";
import type { ItemText } from "../store/item-texts.js";
import { readNames } from "../store/item-texts.js";
import { scaleRange } from "../study/scale.js";
import type { Decision } from "../study/tables.js";
import * as column from "./columns.js";
import { BIN } from "./shared-columns.js";
import { table } from "./table.js";

const DIFFERENCE_BINS = 40;

function found(selection: Selection): Conflicts[] {
  const conflicts = findConflicts(selection);
  return conflicts ? [conflicts] : [];
}

/** Conflicts choose their own method. */
const CONFLICT_METHOD = column.method("Method", ({ selection }: Conflicts) => selection.method);
const THRESHOLD = column.number("Threshold", ({ threshold }: Conflicts) => threshold);

function countOf(label: string, keep: (conflict: Conflict) => boolean) {
  return column.count(label, ({ list }: Conflicts) => list.filter(keep).length);
}

const SETTLED = {
  resolved: countOf("Settled", ({ settledBy }) => settledBy !== null),
  arbitrated: countOf("Of those, by an arbiter", ({ settledBy }) => settledBy === "arbiter"),
};

async function items(selection: Selection): Promise<(Conflicts & { conflict: Conflict; text?: ItemText })[]> {
  const [all] = found(selection);
  if (!all) return [];
  const names = await readNames(
    selection.study,
    all.list.map(({ item }) => item),
  );
  return all.list.map((conflict) => ({ ...all, conflict, text: names.get(conflict.item) }));
}

export const conflicts = table(items, {
  name: "conflicts",
  about: "Each item on which models conflict",
  columns: {
    item: column.text("Item", ({ text }) => text?.item),
    article: column.article("Article", ({ text }) => text?.article),
    country: column.country("Country", ({ text }) => text?.country),
    method: CONFLICT_METHOD,
    threshold: THRESHOLD,
    kind: column.code("Kind", ({ conflict }) => conflict.kind),
    models: column.count("Models", ({ conflict }) => conflict.scores.length),
    lowest: column.number("Lowest", ({ conflict }) => conflict.scores[0]),
    highest: column.number("Highest", ({ conflict }) => conflict.scores.at(-1)),
    pairs: column.count("Pairs", ({ conflict }) => conflict.pairs),
    resolved: column.flag("Settled", ({ conflict }) => conflict.settledBy !== null),
    majority: column.number("Majority", ({ conflict }) => conflict.majority),
    reference: column.number("Reference", ({ conflict }, { frame }) =>
      Number.isNaN(frame.reference[conflict.item]) ? null : frame.reference[conflict.item],
    ),
    majority_closer: column.flag("Majority is closer", ({ conflict }) => conflict.closer),
    settled_by: column.text("Settled by", ({ conflict }) => conflict.settledBy),
    decision: column.number("Decision", ({ conflict }) => conflict.decision),
    arbiters: column.count("Arbiters", ({ conflict }) => conflict.arbiters),
  },
});

export const conflictSummary = table(found, {
  name: "conflict-summary",
  about: "Conflicts counted by item and by pair",
  columns: {
    method: CONFLICT_METHOD,
    threshold: THRESHOLD,
    items: column.count("Items", ({ items }) => items),
    pairs: column.count("Pairs", ({ pairs }) => pairs),
    conflict_items: column.count("Items in conflict", ({ list }) => list.length),
    conflict_pairs: column.count("Pairs in conflict", ({ list }) => sum(list, ({ pairs }) => pairs)),
    binary: countOf("Binary", ({ kind }) => kind === "binary"),
    gradient: countOf("Gradient", ({ kind }) => kind === "gradient"),
    outlier: countOf("Outlier", ({ kind }) => kind === "outlier"),
    ...SETTLED,
    conflict_share: column.shareEstimate("Share in conflict", ({ shares }) => shares.conflict_share),
    resolved_share: column.shareEstimate("Share settled", ({ shares }) => shares.resolved_share),
    majority_closer_share: column.shareEstimate("Majority is closer", ({ shares }) => shares.majority_closer_share),
  },
});

function decided({ frame, mask }: Selection): Decision[] {
  return [...frame.decisions].flatMap(([item, own]) => (mask[item] ? own : []));
}

export const decisions = table(decided, {
  name: "decisions",
  about: "Each arbiter's decision on an item",
  columns: {
    item: column.text("Item", ({ item }) => item),
    arbiter: column.text("Arbiter", ({ arbiter }) => arbiter),
    value: column.number("Decision", ({ value }) => value),
  },
});

function kinds(selection: Selection): (Conflicts & { kind: ConflictKind })[] {
  return found(selection)
    .filter(({ list }) => list.length > 0)
    .flatMap((all) =>
      CONFLICT_KINDS.map((kind) => ({ ...all, kind, list: all.list.filter((each) => each.kind === kind) })),
    );
}

export const conflictKinds = table(kinds, {
  name: "conflict-kinds",
  about: "Conflicts of each kind",
  columns: {
    method: CONFLICT_METHOD,
    threshold: THRESHOLD,
    kind: column.code("Kind", ({ kind }) => kind),
    conflicts: column.count("Conflicts", ({ list }) => list.length),
    ...SETTLED,
    by_majority: countOf("Of those, by a majority", ({ settledBy }) => settledBy === "majority"),
    open: countOf("Still open", ({ settledBy }) => settledBy === null),
  },
});

function differenceBins(chosen: Selection): (Conflicts & Bin)[] {
  return found(chosen).flatMap((all) => {
    const { scale, criterion, models, items } = all.selection;
    const [least, most] = scaleRange(scale);
    const span = most - least;
    // Whole differences get a bin each, centred on them.
    const whole = scale.type === "ordinal" && !criterion.repeated && scale.points.every(Number.isInteger);
    const bins =
      whole && span <= DIFFERENCE_BINS ? new Bins([-0.5, span + 0.5], span + 1) : new Bins([0, span], DIFFERENCE_BINS);
    eachDifference(all.selection, models, items, (size, pairs) => bins.add(size, pairs));
    return bins.list().map((bin) => ({ ...all, ...bin }));
  });
}

export const differences = table(differenceBins, {
  name: "differences",
  about: "How far apart two models' scores on one item are, in bins",
  columns: { method: CONFLICT_METHOD, threshold: THRESHOLD, ...BIN },
});
