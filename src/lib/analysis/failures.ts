import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { sliceRows } from "../store/slices.js";
import { STATUSES, type Status } from "../study/tables.js";
import { scoreCounts } from "./scores.js";

export const FAILURES = STATUSES.filter((status) => status !== "ok");
export type FailureCounts = Record<Exclude<Status, "ok"> | typeof TIED, number>;

interface FailureRow {
  i: number;
  series: number;
  status: keyof FailureCounts;
  n: number;
}

/** Samples that split evenly between words. They are listed with the failures, though each has a value. */
const TIED = "tied";

async function failureRows({ study, frame, criterion, scale }: Selection): Promise<FailureRow[]> {
  const mayTie = criterion.repeated && scale.type === "nominal";
  if (!mayTie && FAILURES.every((status) => !criterion.statuses[status])) return [];
  const where = [[{ column: "criterion", among: [frame.index] }]];
  const slice = { table: "failures", columns: ["i", "series", "status", "n"], where };
  return study.once(`failures ${frame.index}`, () => sliceRows<FailureRow>(study.store, slice));
}

async function countBy(
  selection: Selection,
  list: Series[],
  weigh: (row: FailureRow) => number,
): Promise<FailureCounts[]> {
  const counts = list.map(() => Object.fromEntries([...FAILURES, TIED].map((status) => [status, 0])) as FailureCounts);
  const slots = slotsOf(selection.catalogue, list);
  for (const row of await failureRows(selection)) {
    if (selection.mask[row.i] && slots[row.series] >= 0) counts[slots[row.series]][row.status] += weigh(row);
  }
  return counts;
}

/** For each series, its answers on the selected items that have no value, by the reason, and the items it tied on. */
export function failureCounts(selection: Selection, list: Series[]): Promise<FailureCounts[]> {
  return countBy(selection, list, ({ n }) => n);
}

export function totalFailures(counts: FailureCounts): number {
  return FAILURES.reduce((sum, status) => sum + counts[status], 0);
}

export interface Lapse {
  series: Series;
  /** Of the items that it was asked. */
  share: number;
  kind: "refused" | "failed" | "tied";
}

/** The models' shares of items that were left without a score, or that their own samples tied on; the largest first. */
export const lapsesOf = perSelection(async (selection): Promise<Lapse[]> => {
  const { start, series } = selection.frame;
  const list = selection.series.filter(({ kind }) => kind === "model");
  const seen = new Set<number>();
  const counts = await countBy(selection, list, (row) => {
    if (row.status === TIED) return 1;
    const key = row.i * selection.catalogue.series.length + row.series;
    if (seen.has(key) || series.subarray(start[row.i], start[row.i + 1]).includes(row.series)) return 0;
    seen.add(key);
    return 1;
  });
  if (counts.every((each) => totalFailures(each) + each.tied === 0)) return [];
  const alone = list.map((each) => [each]);
  const scored = scoreCounts(selection, alone, 1, () => 0);
  return list
    .flatMap((series, slot): Lapse[] => {
      const { refused, tied } = counts[slot];
      const lost = totalFailures(counts[slot]);
      const asked = Math.max(tied, scored[slot][0] + lost);
      return [
        { series, share: lost / asked, kind: refused === lost ? "refused" : "failed" },
        { series, share: tied / asked, kind: TIED },
      ];
    })
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
});
