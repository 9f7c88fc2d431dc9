import { quote, quoteAll } from "../problems.js";
import { addCount, type Counts, hasSummaryWord, shows, summariesOf } from "../summaries.js";
import { isNumber, type Value } from "../tables/cell-value.js";

export interface Series {
  name: string;
  values: Value[];
}

export interface Derivation {
  relation: string;
  /** As in "it is the mean of …". */
  why: string;
  /** False if a rater could have given the same values by chance. */
  certain: boolean;
}

/** The relations that make one rating of several. Unlike a difference, they cannot be read backwards. */
export const POOLED = ["mean", "sum", "median"];
const [FIRST_ROWS, ROWS_CHECKED, LEAST_REPEATS] = [10, 200, 6];
/** Among more columns than this, only the runs that reach an end are tried. */
const FEW = 12;

/**
 * Whether a column follows from some of the others, as their mean, difference or agreement does.
 * `named` asks for more evidence, since its heading is a rater's.
 */
export function findDerivation(own: Series, others: Series[], named: boolean): Derivation | undefined {
  let doubtful: Derivation | undefined;
  for (const group of groupsOf(others)) {
    // Nearly every group fails within a few rows, and a wide sheet has thousands of groups.
    const start = sharedRows(own, group, FIRST_ROWS);
    if (outcomesOf(start).size > 2 && !relationOf(start)) continue;
    const rows = sharedRows(own, group);
    const telling = rows.filter(({ cells }) => new Set(cells).size > 1).length;
    const copies = group.some(({ values }) => rows.every(({ row, value }) => values[row] === value));
    const fractions = rows.some(
      ({ value, cells }) => isNumber(value) && !cells.includes(value) && !Number.isInteger(value),
    );
    const enough = rows.length >= 4 && telling >= 2;
    const few = fractions && !named && rows.length >= 3;
    if (!(enough || few) || copies || new Set(rows.map(({ value }) => value)).size < 2) continue;
    const found = relationOf(rows);
    if (!found || (!enough && found.name !== "mean")) continue;
    const names = group.map(({ name }) => name);
    const of = names.length > 3 ? `${quote(names[0])} to ${quote(names[names.length - 1])}` : quoteAll(names);
    const why = `the ${found.name} of ${of}`;
    const relation = found.name;
    if (hasSummaryWord(own.name)) return { relation, why, certain: true };
    if (!found.picks && (fractions || rows.length >= (named ? 12 : 6))) return { relation, why, certain: true };
    if (!named && telling >= 5) doubtful ??= { relation, why, certain: false };
  }
  return doubtful;
}

/** Whether a column says what another does in other values, as one that is reversed, rescaled or cut in two does. */
export function findRecoding(own: Series, other: Series): Derivation | undefined {
  const pairs = own.values.flatMap((value, row) =>
    value === null || other.values[row] === null ? [] : [[other.values[row], value] as const],
  );
  const code = new Map(pairs);
  const follows = pairs.every(([from, to]) => code.get(from) === to) && new Set(code.values()).size > 1;
  const differs = pairs.filter(([from, to]) => from !== to).length > pairs.length / 2;
  if (!follows || !differs || pairs.length < code.size + LEAST_REPEATS) return undefined;
  return { relation: "recoding", why: `${quote(other.name)} in other values`, certain: true };
}

/** Why a column is a figure of all these others, if it is one and holds a number that none of them does. */
export function findTotal(own: Series, others: Series[]): string | undefined {
  const rows = sharedRows(own, others);
  const used = new Set(others.flatMap(({ values }) => values));
  const found =
    others.length > 2 && rows.length > 1 && rows.some(({ value }) => !used.has(value)) ? relationOf(rows) : undefined;
  return found && !found.picks && !/^(?:di|agreement|range)/.test(found.name)
    ? `the ${found.name} of the other columns`
    : undefined;
}

/** The sets of columns that a formula is likely to span, the widest first. */
function groupsOf(columns: Series[]): Series[][] {
  const groups: Series[][] = [];
  const { length } = columns;
  if (length > 10 * FEW) return [columns];
  for (let size = length; size >= 2; size--) {
    for (let start = 0; start + size <= length; start++) {
      if (length <= FEW || start === 0 || start + size === length) groups.push(columns.slice(start, start + size));
    }
  }
  const pairs = length > FEW ? [] : columns.flatMap((a, at) => columns.slice(at + 2).map((b) => [a, b]));
  return [...groups, ...pairs];
}

interface SharedRow {
  row: number;
  value: Value;
  cells: Value[];
}

function sharedRows({ values }: Series, group: Series[], most = ROWS_CHECKED): SharedRow[] {
  const rows: SharedRow[] = [];
  for (let row = 0; row < values.length && rows.length < most; row++) {
    if (values[row] === null) continue;
    const cells = group.map((series) => series.values[row]).filter((cell) => cell !== null);
    if (cells.length > 1) rows.push({ row, value: values[row], cells });
  }
  return rows;
}

interface Relation {
  name: string;
  picks: boolean;
}

/** The relation that holds on every row. */
function relationOf(rows: SharedRow[]): Relation | undefined {
  let held: Relation[] | undefined;
  for (const row of rows) {
    const here = relationsOn(row);
    held = held?.filter(({ name }) => here.some((own) => own.name === name)) ?? here;
    if (held.length === 0) break;
  }
  if (held?.[0] && !held[0].picks) return held[0];
  // One value where the cells are all the same, and another where they are not.
  const sides = new Set(rows.map(({ cells }) => new Set(cells).size === 1));
  return outcomesOf(rows).size === 2 && sides.size === 2 ? { name: "agreement", picks: false } : held?.[0];
}

function outcomesOf(rows: SharedRow[]): Set<string> {
  return new Set(rows.map(({ value, cells }) => `${new Set(cells).size === 1} ${value}`));
}

function relationsOn({ value, cells }: SharedRow): Relation[] {
  if (!isNumber(value) || !cells.every(isNumber)) {
    const votes = (word: Value): number => cells.filter((cell) => cell === word).length;
    return cells.every((cell) => votes(cell) <= votes(value)) ? [{ name: "commonest", picks: true }] : [];
  }
  const summaries = summariesOf(cells.reduce<Counts>((counts, cell) => addCount(counts, cell), new Map()));
  const last = cells[cells.length - 1];
  // The last column less the one before it, or less the mean of those before it.
  const difference = last - (cells.reduce((sum, cell) => sum + cell, 0) - last) / (cells.length - 1);
  return [
    { name: "difference", value: difference, picks: false },
    { name: "difference, reversed,", value: -difference, picks: false },
    { name: "distance", value: Math.abs(difference), picks: false },
    ...summaries,
    { name: "rounded mean", value: Math.round(summaries[0].value), picks: true },
  ].filter((summary) => shows(value, summary.value));
}
