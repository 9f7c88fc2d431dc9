import { literal } from "../database/sql.js";
import type { Selection } from "../selection/selection.js";
import type { Reason } from "../store/item-texts.js";
import { openWhole } from "../store/store.js";
import { labelOf } from "../study/scale.js";
import * as column from "./columns.js";
import { table } from "./table.js";

async function cases({ study, criterion, series, mask }: Selection): Promise<Reason[]> {
  const [ratings, items] = await Promise.all([openWhole(study.store, "ratings"), openWhole(study.store, "items")]);
  const rows = await study.store.db.query<Reason & { i: number }>(
    `SELECT x.i, r.* FROM ${ratings} r JOIN ${items} x ON x.item = r.item
     WHERE r.criterion = ${literal(criterion.id)} ORDER BY x.i, r.rater, r.method, length(r.sample), r.sample`,
  );
  const shown = new Set(series.map(({ id, method }) => `${method}\n${id}`));
  return rows.filter(({ i, rater, method }) => mask[i] && shown.has(`${method}\n${rater}`));
}

/** On a scale of words, the word. */
function asTyped({ value }: Reason, { scale }: Selection): string | number | null {
  const words =
    scale.type === "nominal" || (scale.type === "ordinal" && scale.points.every((point, at) => point === at));
  const label = value === null || !words ? undefined : labelOf(scale, value);
  return label === undefined || label === String(value) ? value : label;
}

export const ratings = table(cases, {
  name: "ratings",
  about: "Each answer, as it was read",
  columns: {
    item: column.text("Item", ({ item }) => item),
    rater: column.rater("Rater", ({ rater }) => rater),
    value: column.text("Value", asTyped),
    status: column.text("Status", ({ status }) => status),
    method: column.method("Method", ({ method }) => method),
    sample: column.text("Sample", ({ sample }) => sample),
  },
});
