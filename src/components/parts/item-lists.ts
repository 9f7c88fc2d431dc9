import type { Conflict } from "../../lib/analysis/conflicts.js";
import { CONFLICT_KINDS, findConflicts } from "../../lib/analysis/conflicts.js";
import { orderItems } from "../../lib/analysis/item-order.js";
import { matchesOf } from "../../lib/analysis/matches.js";
import { isScaled } from "../../lib/analysis/scaling.js";
import { twoModelsOf } from "../../lib/analysis/two-models.js";
import { chosenOne } from "../../lib/selection/filters.js";
import { selectedRows } from "../../lib/selection/selected-rows.js";
import type { Selection, Series } from "../../lib/selection/selection.js";
import { kept } from "../../lib/selection/selection.js";
import { ranks } from "../../lib/statistics/correlation.js";
import { UsageError } from "../../lib/study/errors.js";
import { categoryLabels } from "../../lib/study/scale.js";
import { valuesOf } from "../../lib/study/state.js";
import { capital, show } from "../../lib/text/format.js";
import { valueName } from "../../lib/text/words.js";
import { KIND_NAMES } from "../figures/conflicts.js";
import { againstName } from "../figures/confusion.js";
import { onScores } from "../slots/context.js";
import { briefCards } from "./cards.js";
import { PAGE_SIZE, paged, pageNumber } from "./paging.js";

function answered({ scale }: Selection, name: string, score: number): string {
  return `${name}: ${valueName(scale, score)}`;
}

/** The items in the cell of a confusion matrix that the setting `cell` names. */
export const cellItems = onScores(async (selection, context) => {
  const [cell] = valuesOf(selection.state, "cell");
  const { judge, against, matches } = matchesOf(selection);
  if (cell === undefined || !judge || matches.length === 0) return [];
  const [comparison] = matches[0].comparisons;
  const labels = categoryLabels(selection.scale);
  const [row, column] = cell.split("-").map(Number);
  if (labels[row] === undefined || labels[column] === undefined)
    throw new UsageError(`The matrix has no cell "${cell}".`);
  const rows = kept(selectedRows(selection, comparison), (at) => comparison.isIn(at, row, column));
  const { page, ...pager } = paged(context, rows);
  const factsAt = (at: number): string[] => {
    // Each card names the reference. A person who had a part in it is held against the others.
    const heldOut = judge.kind === "human" && !selection.frame.given[comparison.item[at]];
    const other = against?.name ?? (heldOut ? `The other ${selection.catalogue.terms.people}` : undefined);
    const own = answered(selection, judge.name, comparison.score[at]);
    return other === undefined ? [own] : [answered(selection, other, comparison.reference[at]), own];
  };
  const facts = new Map(page.map((at) => [comparison.item[at], factsAt(at)]));
  const cards = await briefCards(selection, context.links, [...facts.keys()], (item) => facts.get(item) ?? []);
  const heading = `${capital(againstName(selection))} “${labels[row]}”, ${judge.name} “${labels[column]}”`;
  return [{ type: "cards", heading, cards, ...pager }];
});

/** The items on which the two compared models differ most. */
export const splitItems = onScores(async (selection, context) => {
  const two = twoModelsOf(selection);
  if (!two) return [];
  const { a, b, direct } = two;
  const rows = selectedRows(selection, direct);
  // Scaled scores can be compared only by their places in each model's own order.
  const [first, second] = [direct.score, direct.reference].map((scores) => {
    const own = Float64Array.from(rows, (row) => scores[row]);
    return isScaled(selection) ? ranks(own) : own;
  });
  const apart = (at: number): number => Math.abs(isScaled(selection) ? first[at] - second[at] : direct.steps[rows[at]]);
  const differing = Int32Array.from(rows.keys()).filter((at) => apart(at) !== 0);
  const { page, ...pager } = paged(context, orderItems(differing, apart, pageNumber(context.state) * PAGE_SIZE));
  const said = ({ name }: Series, value: number): string =>
    isScaled(selection)
      ? `${name}: place ${show(value, "count")} of ${show(rows.length, "count")}, from the lowest`
      : answered(selection, name, value);
  const facts = new Map(page.map((at) => [direct.item[rows[at]], [said(a, first[at]), said(b, second[at])]]));
  const cards = await briefCards(selection, context.links, [...facts.keys()], (item) => facts.get(item) ?? []);
  return [{ type: "cards", heading: "The items that split them most", cards, ...pager }];
});

const KINDS = [
  { id: "", name: "All" },
  ...CONFLICT_KINDS.map((id) => ({ id, name: KIND_NAMES[id] })),
  { id: "unresolved", name: "Still open" },
  { id: "arbitrated", name: "Settled by an arbiter" },
];

function isOfKind({ kind, settledBy }: Conflict, wanted: string): boolean {
  return ["", kind, settledBy === null && "unresolved", settledBy === "arbiter" && "arbitrated"].includes(wanted);
}

function settlement({ scale }: Selection, { majority, decision, arbiters }: Conflict): string[] {
  const who = arbiters === 1 ? "an arbiter" : `${arbiters} arbiters`;
  return [
    decision !== null && `Settled by ${who}: ${valueName(scale, decision)}`,
    majority !== null && `Majority: ${valueName(scale, majority)}`,
    decision === null && majority === null && "Still open",
    decision === null && arbiters > 0 && `${who} disagree`,
  ].filter((fact) => fact !== false);
}

export const conflictItems = onScores(async (chosen, context) => {
  const found = findConflicts(chosen);
  if (!found || found.items === 0) return [];
  const { selection, list } = found;
  const kind = chosenOne(selection.state, "kind", KINDS)?.id ?? "";
  const ends = ({ scores }: Conflict): number[] => [scores[0], scores[scores.length - 1]];
  const matching = list
    .filter((each) => isOfKind(each, kind))
    .sort((a, b) => ends(b)[1] - ends(b)[0] - (ends(a)[1] - ends(a)[0]));
  const { page, ...pager } = paged(context, matching);
  const factsOf = (conflict: Conflict): string[] => {
    const [lowest, highest] = ends(conflict).map((score) => valueName(selection.scale, score));
    return [`${capital(conflict.kind)}, from ${lowest} to ${highest}`, ...settlement(selection, conflict)];
  };
  const facts = new Map(page.map((conflict) => [conflict.item, factsOf(conflict)]));
  const cards = await briefCards(selection, context.links, [...facts.keys()], (item) => facts.get(item) ?? []);
  return [
    { type: "controls", controls: [{ type: "select", key: "kind", label: "List", options: KINDS, value: kind }] },
    {
      type: "cards",
      heading: `The conflicts${isScaled(selection) ? " of stretched scores" : ""}, widest first`,
      cards,
      ...pager,
    },
  ];
});
