import { sum } from "d3-array";
import type { StudyData } from "../../../lib/selection/study-data.js";
import { reportTable } from "../../../lib/tables/report.js";
import type { FlatRow } from "../../../lib/tables/rows.js";

/** With more raters than this, their pairs are too many to take in. */
const MOST_PAIRED = 4;

/** The few numbers that show at once whether a change to the reading did what was meant. */
export interface Glance {
  items: number;
  /** The ids of those who rated. A model that only wrote the items is not among them. */
  raters: string[];
  criteria: { id: string; ratings: number; missing: number }[];
  /** Rows of `report`'s tables of these names, for the first criterion. */
  pairs: FlatRow[];
  panels: FlatRow[];
}

export async function glanceAt(study: StudyData): Promise<Glance> {
  const { items, criteria, raters, series: all } = study.catalogue;
  const [{ series, methods }] = criteria;
  const state = { method: methods.slice(0, 1) };
  const pairs = series.length <= MOST_PAIRED ? await reportTable(study, "pairs", state) : [];
  const panels = pairs.length === 0 ? await reportTable(study, "panels", state) : [];
  return {
    items,
    raters: [...new Set(all.map(({ rater }) => raters[rater].id))],
    criteria: criteria.map(({ id, statuses: { ok = 0, ...others } }) => ({
      id,
      ratings: ok,
      missing: sum(Object.values(others)),
    })),
    pairs,
    panels: panels.filter(({ n }) => Number(n) > 0),
  };
}
