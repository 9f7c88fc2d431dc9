import { DataError } from "../../study/errors.js";
import { type FileEntry, wideNames } from "../../study/files.js";
import { columnKey, FIELDS, OTHER_NAMES } from "./names.js";

export const HEADER_SEARCH_ROWS = 100;

export interface NumberedRow {
  number: number;
  cells: string[];
}

const ALIASES = new Set(Object.values(OTHER_NAMES).flat(2));

/** How much a row looks like the header that this entry expects. */
export function headerScore(cells: string[], entry: FileEntry): number {
  const expected = [...FIELDS[entry.table], ...Object.values(entry.columns).flat(), ...(wideNames(entry) ?? [])];
  const names = new Set(expected.map(columnKey));
  const keys = new Set(cells.filter((cell) => cell.length < 500).map(columnKey));
  return [...keys].reduce((score, key) => score + (names.has(key) ? 2 : ALIASES.has(key) ? 1 : 0), 0);
}

/** Qualtrics writes each column's id, then its question, then {"ImportId": …}. */
export function holdsImportIds(cells: string[]): boolean {
  return cells.some(Boolean) && cells.every((cell) => cell === "" || /^\{\s*["']ImportId/.test(cell));
}

/** The header among a file's first rows: a title, or notes, may stand above it. */
export function findHeader(rows: NumberedRow[], entry: FileEntry, file: string): NumberedRow {
  if (rows.length === 0) throw new DataError(`${file} is empty.`);
  if (entry.header !== undefined) {
    const named = rows.find(({ number }) => number === entry.header);
    if (named) return named;
    throw new DataError(`${file}: row ${entry.header} is empty, so it is not the header. Correct "header:".`);
  }
  if (rows.slice(1, 3).some(({ cells }) => holdsImportIds(cells))) return rows[0];
  const filled = ({ cells }: NumberedRow): number => cells.filter((cell) => cell.trim()).length;
  const widest = Math.max(...rows.map(filled));
  const scores = rows.map(({ cells }) => headerScore(cells, entry));
  const best = Math.max(...scores);
  const likeliest = rows.find((row, index) => scores[index] === best && (best > 2 || filled(row) > widest / 2));
  const firstFull = rows.find((row) => filled(row) === widest) as NumberedRow;
  // One loosely known word below a full row is a value, such as the kind "model".
  return likeliest && (best > 1 || likeliest.number < firstFull.number) ? likeliest : firstFull;
}
