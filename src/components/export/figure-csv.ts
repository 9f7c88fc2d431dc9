import { badgedCsv, columnsOf } from "../../lib/tables/csv.js";
import type { Figure } from "../blocks.js";

/** A figure's rows under `report`'s names. Each column of ids is followed by their names. */
export function figureCsv({ columns, rows, provenance }: Figure): string {
  const names = new Map(columns.flatMap(({ key, names }) => (names ? [[key, new Map(names)] as const] : [])));
  const fields = columns.some(({ verbatim }) => verbatim) ? columns.map(({ key }) => key) : columnsOf(rows);
  const named = rows.map((row) => {
    const added = Array.from(names, ([key, nameOf]) => [`${key}_name`, nameOf.get(String(row[key]))]);
    return { ...row, ...Object.fromEntries(added) };
  });
  return badgedCsv(
    named,
    provenance.badge,
    fields.flatMap((key) => (names.has(key) ? [key, `${key}_name`] : [key])),
  );
}
