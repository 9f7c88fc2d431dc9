import { isNumber } from "../tables/cell-value.js";
import type { Series } from "./derived.js";
import type { Sample } from "./sample.js";

/** What a column holds. */
export interface Profile extends Series {
  column: number;
  /** Its distinct values. */
  numbers: number[];
  words: string[];
  /** How many of its cells hold a value. */
  filled: number;
  /** Most of them are numbers. */
  numeric: boolean;
}

const TIME = /\d{1,4}[-/.]\s?\d{1,2}[-/.]\s?\d{1,4}[,.\sT]+\d{1,2}[:.]\d\d/;

export function profileOf(sample: Sample, name: string, column: number, values = sample.values(column)): Profile {
  const filled = values.filter((value) => value !== null);
  const distinct = [...new Set(filled)];
  const [numbers, words] = [distinct.filter(isNumber), distinct.filter((value) => typeof value === "string")];
  const numeric = numbers.length > 0 && filled.filter(isNumber).length >= filled.length / 2;
  return { name, column, values, numbers, words, filled: filled.length, numeric };
}

/** Numbers, or a few short labels; not free text. */
export function holdsAnswers({ numeric, words, filled }: Profile): boolean {
  const few = words.length <= Math.max(Math.min(filled, 3), filled / 2) && words.length <= 200;
  return numeric || (words.length > 0 && few && words.every((word) => word.length <= 80) && !holdsTimes(words));
}

export function holdsTimes(cells: string[]): boolean {
  return cells.length > 0 && cells.filter((cell) => TIME.test(cell.toUpperCase())).length >= cells.length * 0.8;
}

export function holdsAddresses(cells: string[]): boolean {
  return cells.length > 0 && cells.filter((cell) => /^\S+@\S+\.\S+$/.test(cell)).length >= cells.length * 0.8;
}

/** 1, 2, 3 and so on down the rows. */
export function isCounter({ values }: Profile): boolean {
  const numbers = values.filter(isNumber);
  return numbers.length > 1 && numbers.every((number, row) => number === numbers[0] + row);
}

/** 1, 1, 2, 2, 3, 3 or 1, 2, 1, 2 down the rows, as a design sets them out and no rater would. */
export function followsDesign({ values, numbers }: Profile): boolean {
  const run = values.findIndex((value) => value !== values[0]);
  return run > 0 && values.every((value, row) => value === numbers[Math.floor(row / run) % numbers.length]);
}

/** Whether two columns draw on the same labels. */
export function shareWords(one: Profile, other: Profile): boolean {
  if (one.numeric || other.numeric || Math.max(one.words.length, other.words.length) > 200) return false;
  const shared = one.words.filter((word) => other.words.includes(word)).length;
  return shared > 0 && shared >= Math.min(one.words.length, other.words.length) / 2;
}

/**
 * Years, ages or lengths: most of their values lie well outside what the typical other column holds. A `share` above a
 * half asks for that many of the others, as suits columns that each hold only a few values.
 */
export function findStrays(profiles: Profile[], share = 0.5): Profile[] {
  const numeric = profiles.filter((profile) => profile.numeric);
  if (numeric.length < 2) return [];
  const ends = numeric.map(({ numbers }) => [Math.min(...numbers), Math.max(...numbers)]);
  const [lows, highs] = [[...ends].sort((a, b) => a[0] - b[0]), [...ends].sort((a, b) => a[1] - b[1])];
  const rank = (sorted: number[][], own: number[], at: number): number[] => {
    const place = Math.floor((sorted.length - 2) * at);
    return sorted[sorted.indexOf(own) <= place ? place + 1 : place];
  };
  return numeric.filter(({ values }, index) => {
    const [least, greatest] = [rank(lows, ends[index], 1 - share)[0], rank(highs, ends[index], share)[1]];
    const slack = Math.max(greatest - least, 4);
    const numbers = values.filter(isNumber);
    return numbers.filter((n) => n < least - slack || n > greatest + slack).length > numbers.length / 2;
  });
}

/** Whether a column never differs between rows that share a key, given enough such rows to tell. */
export function isFixedBy({ values }: Profile, keys: string[]): boolean {
  const seen = new Map<string, unknown>();
  let repeats = 0;
  for (const [row, value] of values.entries()) {
    if (value === null) continue;
    if (!seen.has(keys[row])) seen.set(keys[row], value);
    else if (seen.get(keys[row]) === value) repeats++;
    else return false;
  }
  return repeats >= 3;
}
