import { rowIdField } from "../columns/plan.js";
import type { Sample } from "../columns/sample.js";
import type { PreviewRow } from "../reading.js";
import type { Source } from "../tables/source.js";

const [FIRST_ROWS, LAST_ROWS] = [12, 6];

/** A sheet's first rows, and its last, where totals stand. */
export function previewOf(sample: Sample, width: number): PreviewRow[] {
  const { length } = sample.positions;
  return sample.positions.flatMap((number, row) => {
    if (row >= FIRST_ROWS && row < length - LAST_ROWS) return [];
    return { number, cells: Array.from({ length: width }, (_, column) => sample.texts(column)[row]) };
  });
}

export function markPreview({ reading, plan }: Source): void {
  const ids = plan.fields.get(rowIdField(plan)) ?? [];
  for (const row of reading.preview ?? []) {
    row.id =
      ids
        .map((column) => row.cells[column])
        .filter(Boolean)
        .join(" / ") || undefined;
    row.leftOut = reading.leftOut.find(({ rows }) => rows.includes(row.number))?.why;
  }
}
