import type { Database } from "../../database/database.js";
import type { Sample } from "../columns/sample.js";
import type { Sheet } from "../formats/sheet.js";
import { addCount, type Counts, hasSummaryWord } from "../summaries.js";
import { isNumber, valueOfCell } from "../tables/cell-value.js";
import { findFrequencyRows } from "./frequency-rows.js";
import { ALL, findSummaryRows, type NumberRow, type SummaryRow } from "./summary-rows.js";

/** Where a sheet's ids and ratings stand. */
export interface Grid {
  ids: number[];
  ratings: number[];
  /** In a long sheet, the columns of the rater, whose ratings are a series of their own. */
  owners?: number[];
}

/** The rows of a sheet that sum up its other rows. */
export async function findSummaries(db: Database, sheet: Sheet, sample: Sample, grid: Grid): Promise<SummaryRow[]> {
  const labels = sample.keys(grid.ids);
  const owners = grid.owners && sample.keys(grid.owners);
  const rows = sample.positions.map((position, row): NumberRow => {
    const cells = grid.ratings.map((column) => [owners?.[row] ?? String(column), sample.values(column)[row]] as const);
    return {
      position,
      label: grid.ids.length > 0 ? labels[row] : `Row ${position}`,
      numbers: new Map(cells.filter((cell): cell is [string, number] => isNumber(cell[1]))),
    };
  });
  const { gap } = sample;
  const numbered = rows.filter(({ numbers }) => numbers.size > 0);
  const frequencies = gap ? [] : findFrequencyRows(numbered);
  const others = numbered.filter((row) => !frequencies.some(({ position }) => position === row.position));
  const found = await findSummaryRows(others, gap && (() => countUnseen(db, sheet, gap, grid)));
  // One rater's half point on one item can equal that rater's mean by chance.
  const isLoneRating = ({ position, label }: SummaryRow): boolean => {
    const row = sample.positions.indexOf(position);
    const half = /^-?\d+\.5$/.test(String(sample.values(grid.ratings[0])[row]));
    return (
      Boolean(owners?.[row]) && half && !hasSummaryWord(label) && labels.indexOf(label) === labels.lastIndexOf(label)
    );
  };
  return [...found.filter((row) => !isLoneRating(row)), ...frequencies];
}

async function countUnseen(db: Database, sheet: Sheet, gap: number[], grid: Grid): Promise<Map<string, Counts>> {
  const tallies = new Map<string, Counts>();
  for (const column of grid.ratings) {
    const series = grid.owners ? `concat_ws(' / ', ${grid.owners.map((owner) => `trim(c${owner})`)})` : `'${column}'`;
    const cells = await db.query<{ series: string; cell: string; n: number }>(`
      SELECT ${series} AS series, trim(c${column}) AS cell, count(*) AS n FROM ${sheet.table}
      WHERE ${sheet.position} > ${gap[0]} AND ${sheet.position} < ${gap[1]} AND c${column} IS NOT NULL
      GROUP BY 1, 2 LIMIT 100000`);
    for (const { series, cell, n } of cells) {
      const value = valueOfCell(cell);
      if (!isNumber(value)) continue;
      for (const key of new Set([series, ALL])) tallies.set(key, addCount(tallies.get(key) ?? new Map(), value, n));
    }
  }
  return tallies;
}
