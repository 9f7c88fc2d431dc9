import { isRaterName } from "../kinds/evidence.js";
import { quoteAll } from "../problems.js";
import { isNumber, type Value } from "../tables/cell-value.js";
import { ambiguous, type Planning } from "./planning.js";
import type { Profile } from "./profile.js";

const LEAST_ROWS = 8;

/** Stops at a sheet with a column for each answer, whose ticks or counts would otherwise be read as ratings. */
export function refuseCategoryColumns(planning: Planning, candidates: Profile[]): void {
  const open = candidates.filter(({ name, filled }) => filled > 0 && !isRaterName(planning.draft, name));
  const ticks = open.filter(({ numbers, words }) => [...numbers, ...words].length === 1);
  const counts = open.filter(({ numbers, words }) => words.length === 0 && numbers.every(isCount));
  const [ticked, counted] = [sameTotal(ticks, (value) => Number(value !== null)), sameTotal(counts, countIn)];
  const found = ticked === 1 && ticks.length > 1 ? ticks : counted && counts.length > 2 ? counts : undefined;
  if (!found) return;
  const names = found.map(({ name }) => name);
  const sign = found === ticks ? "one of them is marked" : `they add up to ${counted}`;
  throw ambiguous(
    planning,
    `${quoteAll(names, 5)} look like the answers to choose from, since on every row ${sign}. Write each rating in a cell of its own.`,
    'Or reshape the sheet with "sql:" in a manifest. If they do hold ratings, list them under "wide:" there.',
  );
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

function countIn(value: Value): number {
  return isNumber(value) ? value : 0;
}

/** What these columns add up to on every row, if rows differ and that is always the same. */
function sameTotal(columns: Profile[], amount: (value: Value) => number): number | undefined {
  const rows = (columns[0]?.values ?? []).map((_, row) => columns.map(({ values }) => amount(values[row])));
  const totals = new Set(rows.map((row) => row.reduce((sum, value) => sum + value, 0)));
  const varied = rows.length >= LEAST_ROWS && new Set(rows.map(String)).size > 1;
  return varied && totals.size === 1 && rows.flat().includes(0) ? [...totals][0] : undefined;
}
