import readWorkbook from "read-excel-file/universal";
import { DataError, messageOf } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { enforceLimit } from "../../study/limits.js";
import { columnKey } from "../columns/names.js";
import { quote, quoteAll } from "../problems.js";
import type { Host } from "./input.js";
import { cellText, type Sheet, SheetWriter } from "./sheet.js";
import { applyMarks, readSheetMarks } from "./sheet-marks.js";
import { listArchive } from "./zip.js";

const { now } = Date;

/**
 * read-excel-file 9.3 halves its next piece of a sheet whenever the last took over 7 ms, and goes a call deeper for
 * each. On a long sheet every piece takes that long, so it slows to a crawl and then overflows the stack.
 */
async function withClockStopped<T>(read: () => Promise<T>): Promise<T> {
  const stopped = now();
  Date.now = () => stopped;
  try {
    return await read();
  } finally {
    Date.now = now;
  }
}

/** The sheet that the entry names, or else every sheet that holds something. */
export async function readSheets(host: Host, file: string, bytes: Uint8Array, entry: FileEntry): Promise<Sheet[]> {
  enforceLimit("workbookBytes", bytes.length, file, "Save it as CSV.");
  const unpacked = [...listArchive(file, bytes).values()].reduce((sum, size) => sum + size, 0);
  enforceLimit("parsedBytes", unpacked, `${file}, unpacked`, "Save it as CSV.");
  // Excel stores 0.55 as 0.55000000000000004, and a long id must keep its digits.
  const parseNumber = (text: string): string =>
    /^\d+$/.test(text) ? text : String(Number(Number(text).toPrecision(15)));
  const tabs = await withClockStopped(() => readWorkbook(bytes, { parseNumber, trim: false })).catch((error) => {
    throw new DataError(`${file} cannot be read as an Excel workbook (${messageOf(error)}). Save it again as .xlsx.`);
  });
  const marks = readSheetMarks(bytes);
  const marked = tabs.map((tab, index) => ({ ...tab, marks: marks[index] ?? { merged: [], errors: [] } }));
  const filled = marked.filter(({ data }) => data.length > 0);
  const wanted = filled.filter(({ sheet }) => entry.sheet === undefined || columnKey(sheet) === columnKey(entry.sheet));
  if (filled.length === 0) throw new DataError(`${file} is empty.`);
  if (wanted.length === 0) {
    const names = quoteAll(filled.map(({ sheet }) => sheet));
    throw new DataError(`${file} has no sheet ${quote(entry.sheet ?? "")} with data. Its sheets are ${names}.`);
  }
  const sheets: Sheet[] = [];
  for (const { sheet: tab, data, marks } of wanted) {
    applyMarks(data, marks);
    const failedColumns = [...new Set(marks.errors.map(({ column }) => column))];
    const writer = new SheetWriter(filled.length > 1 ? `${file}, sheet ${quote(tab)}` : file);
    for (const [index, row] of data.entries()) writer.add(index + 1, row.map(cellText));
    if (writer.firstRows.length > 0) sheets.push({ ...(await writer.finishGrid(host, entry)), tab, failedColumns });
  }
  if (sheets.length === 0) throw new DataError(`${file} is empty.`);
  return sheets;
}
