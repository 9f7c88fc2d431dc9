import type { Selection, Series } from "../selection/selection.js";
import { openWhole } from "../store/store.js";
import { STATUSES, type Status } from "../study/tables.js";

export const FAILURES = STATUSES.filter((status) => status !== "ok");
export type FailureCounts = Record<Exclude<Status, "ok">, number>;

interface FailureRow {
  i: number;
  series: number;
  status: keyof FailureCounts;
  n: number;
}

/** For each series, its answers on the selected items that have no value, by the reason. */
export async function failureCounts(
  { study, frame, mask, criterion }: Selection,
  list: Series[],
): Promise<FailureCounts[]> {
  const counts = list.map(() => Object.fromEntries(FAILURES.map((status) => [status, 0])) as FailureCounts);
  if (FAILURES.every((status) => !criterion.statuses[status])) return counts;
  const rows = await study.once(`failures ${frame.index}`, async () =>
    study.store.db.query<FailureRow>(
      `SELECT i, series, status, n FROM ${await openWhole(study.store, "failures")} WHERE criterion = ${frame.index}`,
    ),
  );
  const bySeries: FailureCounts[] = [];
  for (const [slot, { index }] of list.entries()) bySeries[index] = counts[slot];
  for (const { i, series, status, n } of rows) if (mask[i] && bySeries[series]) bySeries[series][status] += n;
  return counts;
}

export function totalFailures(counts: FailureCounts): number {
  return FAILURES.reduce((sum, status) => sum + counts[status], 0);
}
