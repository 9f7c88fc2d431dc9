import type { NumberRow, SummaryRow } from "./summary-rows.js";

const [END_ROWS, LEAST_RATED] = [15, 6];

/** The rows under a sheet that count, for each value in rising or falling order, how often each column holds it. */
export function findFrequencyRows(rows: NumberRow[]): SummaryRow[] {
  for (let start = Math.max(LEAST_RATED, rows.length - END_ROWS); start < rows.length - 1; start++) {
    const body = rows.slice(0, start);
    const values = [...new Set(body.flatMap(({ numbers }) => [...numbers.values()]))].sort((a, b) => a - b);
    // A point of the scale that nobody used has a row of zeros.
    const block = rows
      .slice(start)
      .filter(({ numbers }) => [...numbers.values()].some(Boolean))
      .slice(0, values.length);
    if (values.length < 2 || block.length < values.length) continue;
    const counts = ({ numbers }: NumberRow, value: number): boolean =>
      numbers.size > 1 &&
      [...numbers].every(([series, n]) => n === body.filter((row) => row.numbers.get(series) === value).length);
    if (![values, values.toReversed()].some((order) => block.every((row, at) => counts(row, order[at])))) continue;
    const end = rows.findLastIndex((row) => block.includes(row) || ![...row.numbers.values()].some(Boolean));
    return rows
      .slice(start, end + 1)
      .map(({ position, label }) => ({ position, label, why: "a count of one rating", certain: true }));
  }
  return [];
}
