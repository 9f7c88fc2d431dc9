import type { Database } from "../../database/database.js";
import type { Sheet } from "../formats/sheet.js";
import { kindOfWord } from "../kinds/rater-names.js";
import type { RowsLeftOut } from "../reading.js";
import { isNumber } from "../tables/cell-value.js";
import { holdsImportIds } from "./header.js";
import { isItemHeading, isRaterHeading } from "./headings.js";
import { columnKey, FIELDS, tidy } from "./names.js";
import type { Sample } from "./sample.js";

/** Joins the two parts of a heading that spans two rows. */
export const HEADING_JOINT = " / ";

interface Subheads {
  rows: number;
  why: string;
}

/**
 * Takes the further rows of a header out of the data: raters' kinds, the second part of each heading, or a form's
 * questions. What they say goes on the sheet. Returns the rows that stood under the header.
 */
export async function readSubheads(db: Database, sheet: Sheet, sample: Sample): Promise<RowsLeftOut[]> {
  if (!sheet.grid || sample.positions.length < 2) return [];
  const rowAt = (row: number): string[] => sheet.header.map((_, column) => sample.texts(column)[row] ?? "");
  const joined = readAbove(sheet);
  const under = readIndexName(sheet, rowAt(0)) ?? (joined ? undefined : readUnder(sheet, sample, rowAt));
  if (!under) return [];
  const rows = sample.positions.slice(0, under.rows);
  await db.run(`DELETE FROM ${sheet.table} WHERE ${sheet.position} IN (${rows})`);
  return [{ rows, count: rows.length, why: under.why }];
}

function readAbove(sheet: Sheet): boolean {
  const top = sheet.above.at(-1)?.cells.map(tidy);
  if (!top || top.slice(1).every((cell) => cell === "")) return false;
  const spread = spreadRight(top, sheet.header.length);
  const repeats = new Set(sheet.header.map(columnKey)).size < sheet.header.filter(tidy).length;
  // SurveyMonkey heads its first columns in the upper row alone.
  const completes = [0, 1].every((column) => top[column] && !tidy(sheet.header[column] ?? ""));
  if (holdsKinds(top) && !repeats) sheet.kinds = spread.map(kindOfWord);
  else if ((repeats || completes) && new Set(spread.filter(Boolean)).size > 1)
    sheet.header = joinHeadings(spread, sheet.header);
  else return false;
  sheet.above = sheet.above.slice(0, -1);
  return true;
}

/** In a pivot table from pandas, the corner says what the columns are, and a row of its own says what the rows are. */
function readIndexName(sheet: Sheet, [name, ...rest]: string[]): Subheads | undefined {
  if (rest.some(Boolean) || !(isItemHeading(name) || isRaterHeading(name))) return undefined;
  sheet.header = [name, ...sheet.header.slice(1)];
  return { rows: 1, why: "part of the header" };
}

function readUnder(sheet: Sheet, sample: Sample, rowAt: (row: number) => string[]): Subheads | undefined {
  const first = rowAt(0);
  const header = sheet.header.map(tidy);
  const idsAt = [0, 1].find((row) => holdsImportIds(rowAt(row)));
  if (idsAt !== undefined) {
    sheet.questions = idsAt === 1 ? first : header;
    sheet.asked = rowAt(idsAt).map((cell) => /QID\d/.test(cell));
    return { rows: idsAt + 1, why: "part of the header" };
  }
  const own = first.map((cell, column) => (cell === header[column] && column === 0 ? "" : cell));
  const kindsBelow = own.some((cell, column) => column > 0 && kindOfWord(cell) && kindOfWord(sample.texts(column)[1]));
  if (holdsKinds(own) && !kindsBelow && own.filter(kindOfWord).length > 1) {
    sheet.kinds = spreadRight(own, header.length).map(kindOfWord);
    return { rows: 1, why: "the raters' kinds" };
  }
  const worded = (column: number): boolean => typeof sample.values(column)[0] === "string";
  const continued = [...header.keys()].filter(
    (column) => column > 0 && (!header[column] || header[column] === header[column - 1]),
  );
  if (own[0] === "" && continued.length > 1 && continued.every(worded)) {
    sheet.header = joinHeadings(spreadRight(header, header.length), own);
    return { rows: 1, why: "part of the header" };
  }
  const numeric = [...header.keys()].filter((column) => {
    const below = sample
      .values(column)
      .slice(1)
      .filter((value) => value !== null);
    return below.length > 0 && below.filter(isNumber).length >= below.length * 0.9;
  });
  // Failed answers say the same in each column; questions differ, or have no id.
  const distinct = new Set(numeric.map((column) => first[column])).size > 2 || own[0] === "";
  if (numeric.length < 2 || !numeric.every(worded) || !distinct) return undefined;
  sheet.questions = first;
  return { rows: 1, why: "part of the header" };
}

/** A first cell may say what the row is. */
function holdsKinds(cells: string[]): boolean {
  const filled = cells.slice(1).filter(Boolean);
  return filled.length > 0 && filled.every(kindOfWord);
}

/** A heading over several columns stands in the first of them. */
function spreadRight(cells: string[], width: number): string[] {
  const spread: string[] = [];
  for (let column = 0; column < width; column++) spread.push(cells[column] || (column > 1 ? spread[column - 1] : ""));
  return spread;
}

function joinHeadings(top: string[], bottom: string[]): string[] {
  const keys = bottom.map(columnKey);
  const fields: readonly string[] = FIELDS.ratings;
  return top.map((upper, column) => {
    const lower = tidy(bottom[column] ?? "");
    const once = keys.indexOf(keys[column]) === keys.lastIndexOf(keys[column]);
    if (once && (column === 0 || fields.includes(keys[column]))) return lower || upper;
    return [...new Set([upper, lower])].filter(Boolean).join(HEADING_JOINT);
  });
}
