import { DataError, messageOf } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { headerScore } from "../columns/header.js";
import { quoteAll, ReadingError } from "../problems.js";
import type { Host } from "./input.js";
import { cellText, type Sheet, SheetWriter } from "./sheet.js";

type Fields = Record<string, unknown>;

const ODD_NUMBER = /[:,[]\s*(?:-?\d{16}|NaN|-?Infinity)/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:\d[\d.eE+-]*|Infinity)|NaN/g;

/** Python writes NaN bare, and a long numeric id would lose its last digits: both are read as text. */
function parseExactly(text: string): unknown {
  const odd = (token: string): boolean => /^-?(?:\d{16,}|NaN|Infinity)$/.test(token);
  return JSON.parse(ODD_NUMBER.test(text) ? text.replace(TOKEN, (token) => (odd(token) ? `"${token}"` : token)) : text);
}

/** Whether the first line is a whole value with more after it. */
export function isJsonLines(text: string): boolean {
  const first = /^\s*(.+)[\r\n]\s*\S/.exec(text);
  try {
    return first !== null && typeof parseExactly(first[1]) === "object";
  } catch {
    return false;
  }
}

export async function parseJson(file: string, text: string): Promise<unknown> {
  try {
    return parseExactly(text);
  } catch {
    // JSON5 takes comments and trailing commas, and its errors name the line.
    const { default: JSON5 } = await import("json5");
    try {
      return JSON5.parse(text);
    } catch (error) {
      throw new DataError(`${file} is not valid JSON: ${messageOf(error).replace("JSON5: ", "")}. Is it complete?`);
    }
  }
}

export function readJsonLines(host: Host, file: string, text: string): Promise<Sheet> {
  function* records(): Iterable<[number, unknown]> {
    let number = 0;
    for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
      number++;
      if (/^\s*(?:$|#|\/\/|```)/.test(line)) continue;
      try {
        yield [number, parseExactly(line)];
      } catch {
        throw new DataError(`${file}, line ${number}: this is not valid JSON. Write one whole object on each line.`);
      }
    }
  }
  return writeRecords(host, file, records(), "line");
}

export function readRecords(host: Host, file: string, records: unknown[]): Promise<Sheet> {
  const numbered = records.map((record, index): [number, unknown] => [index + 1, record]);
  return writeRecords(host, file, numbered, "record");
}

/** A list of records or of rows, perhaps inside an object; or records or columns by their keys, as pandas writes them. */
export function readJson(host: Host, file: string, json: unknown, entry: FileEntry): Promise<Sheet> {
  const list = findList(file, json, entry);
  if (!Array.isArray(list[0])) return readRecords(host, file, list);
  const writer = new SheetWriter(file);
  for (const [index, row] of list.entries()) writer.add(index + 1, [row].flat().map(cellText));
  return writer.finishGrid(host, entry);
}

function findList(file: string, json: unknown, entry: FileEntry): unknown[] {
  if (Array.isArray(json)) return json;
  if (!isObject(json)) throw new DataError(`${file} holds no list of records.`);
  if (Array.isArray(json.columns) && Array.isArray(json.data)) return [json.columns, ...json.data];
  const lists = Object.keys(json).filter((key) => Array.isArray(json[key]) && isObject(json[key][0]));
  const chosen = entry.sheet ?? (lists.length === 1 ? lists[0] : undefined);
  if (chosen !== undefined && lists.includes(chosen)) return json[chosen] as unknown[];
  if (lists.length > 0) {
    throw new ReadingError(`${file} holds several lists: ${quoteAll(lists)}.`, {
      about: "sheet",
      fix: 'Name one with "sheet:" in a manifest.',
    });
  }
  const values = Object.values(json);
  return values.length > 0 && values.every((value) => typeof value === "object" && value)
    ? recordsOfGrid(json as Record<string, Fields>, entry)
    : [json];
}

/** An object of objects or lists. The keys that read most like a header are the columns, or else the fewer keys. */
function recordsOfGrid(grid: Record<string, Fields>, entry: FileEntry): Fields[] {
  const outer = Object.keys(grid);
  const inner = [...new Set(Object.values(grid).flatMap(Object.keys))];
  const numbered = inner.every((key) => /^\d+$/.test(key));
  const lead = headerScore(outer, entry) - headerScore(inner, entry) || inner.length - outer.length;
  if (!numbered && lead <= 0) return outer.map((key) => ({ "": key, ...grid[key] }));
  return inner.map((key) => ({
    ...(numbered ? {} : { "": key }),
    ...Object.fromEntries(outer.map((name) => [name, grid[name][key]])),
  }));
}

function writeRecords(
  host: Host,
  file: string,
  records: Iterable<[number, unknown]>,
  unit: Sheet["unit"],
): Promise<Sheet> {
  const writer = new SheetWriter(file);
  const columns = new Map<string, number>();
  const fill = (cells: string[], record: Fields, prefix: string, depth: number): void => {
    for (const key of Object.keys(record)) {
      const [name, value] = [prefix + key, record[key]];
      if (isObject(value) && depth < 8) fill(cells, value, `${name}.`, depth + 1);
      else {
        if (!columns.has(name)) columns.set(name, columns.size);
        cells[columns.get(name) as number] = cellText(value);
      }
    }
  };
  for (const [number, record] of records) {
    if (record === null) continue;
    if (!isObject(record)) throw new DataError(`${file}, ${unit} ${number}: expected an object, such as {"item": …}.`);
    const cells: string[] = new Array(columns.size).fill("");
    fill(cells, record, "", 0);
    writer.add(number, cells);
  }
  return writer.finish(host, [...columns.keys()], unit);
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
