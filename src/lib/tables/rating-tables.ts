import { failureCounts } from "../analysis/failures.js";
import { TOGETHER } from "../analysis/grouping.js";
import { scoreMeans } from "../analysis/scores.js";
import { literal } from "../database/sql.js";
import type { Selection } from "../selection/selection.js";
import type { Reason } from "../store/item-texts.js";
import { openWhole } from "../store/store.js";
import { labelOf } from "../study/scale.js";
import type { RichRow } from "./rows.js";

/** The answers as they were read. On a scale of words the value is the word. */
export async function ratingTable({ study, criterion, scale, series, mask }: Selection): Promise<RichRow[]> {
  const [ratings, items] = await Promise.all([openWhole(study.store, "ratings"), openWhole(study.store, "items")]);
  const rows = await study.store.db.query<Reason & { i: number }>(
    `SELECT x.i, r.* FROM ${ratings} r JOIN ${items} x ON x.item = r.item WHERE r.criterion = ${literal(criterion.id)}
     ORDER BY x.i, r.rater, r.method, length(r.sample), r.sample`,
  );
  const shown = new Set(series.map(({ id, method }) => `${method}\n${id}`));
  const words =
    scale.type === "nominal" ||
    (scale.type === "ordinal" && scale.points.every((point, position) => point === position));
  const asTyped = (value: number | null): string | number | null => {
    const label = value === null || !words ? undefined : labelOf(scale, value);
    return label === undefined || label === String(value) ? value : label;
  };
  return rows
    .filter(({ i, rater, method }) => mask[i] && shown.has(`${method}\n${rater}`))
    .map(({ item, rater, value, status, method, sample }) => ({
      item,
      rater,
      value: asTyped(value),
      status,
      method,
      sample,
    }));
}

export async function missingTable(selection: Selection): Promise<RichRow[]> {
  const { series } = selection;
  const failures = await failureCounts(selection, series);
  const means = scoreMeans(selection, series, TOGETHER, { clusters: TOGETHER });
  return series.map(({ id, method }, slot) => ({
    rater: id,
    method,
    rated: means.cell(slot).count,
    ...failures[slot],
  }));
}
