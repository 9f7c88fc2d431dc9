import { ALL, type NumberRow, type SummaryRow, tally } from "./summary-rows.js";

const [END_ROWS, LEAST_RATED] = [15, 6];

/** The rows under a sheet that count, for each value in rising or falling order, how often each column holds it. */
export function findFrequencyRows(rows: NumberRow[]): SummaryRow[] {
  const first = Math.max(LEAST_RATED, rows.length - END_ROWS);
  const above = tally(rows.slice(0, first - 1));
  const counts = ({ numbers }: NumberRow, value: number): boolean =>
    numbers.size > 1 && [...numbers].every(([series, n]) => n === (above.get(series)?.get(value) ?? 0));
  for (let start = first; start < rows.length - 1; start++) {
    tally([rows[start - 1]], above);
    const values = [...(above.get(ALL)?.keys() ?? [])];
    const block = rows.slice(start).filter(holdsCounts).slice(0, values.length);
    if (values.length < 2 || block.length < values.length) continue;
    values.sort((a, b) => a - b);
    if (![values, values.toReversed()].some((order) => block.every((row, at) => counts(row, order[at])))) continue;
    const end = rows.findLastIndex((row) => block.includes(row) || !holdsCounts(row));
    return rows
      .slice(start, end + 1)
      .map(({ position, label }) => ({ position, label, why: "a count of one rating", certain: true }));
  }
  return [];
}

/** A point of the scale that nobody used has a row of zeros. */
function holdsCounts({ numbers }: NumberRow): boolean {
  return [...numbers.values()].some(Boolean);
}
