import { type Options, parse } from "csv-parse/browser/esm/sync";
import { literal } from "../../database/sql.js";
import { DataError, messageOf } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { enforceLimit } from "../../study/limits.js";
import { findHeader, HEADER_SEARCH_ROWS, headerScore, type NumberedRow } from "../columns/header.js";
import { HEAD_BYTES, type Host, type Input, workingName } from "./input.js";
import { type Sheet, SheetWriter, textColumns } from "./sheet.js";
import { decodeText, encodingOf } from "./text.js";

const DELIMITERS = [",", ";", "\t", "|"];
const LENIENT: Options = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true, ltrim: true };

interface Layout {
  delimiter: string;
  rows: NumberedRow[];
}

/**
 * CSV and its relatives. A large, regular file goes straight to DuckDB. A small or irregular one is parsed here,
 * which knows each row's number and forgives more.
 */
export async function readDelimited(host: Host, input: Input, entry: FileEntry): Promise<Sheet> {
  const decoding = { file: input.name, encoding: entry.encoding };
  const head = decodeText(input.head, { ...decoding, partial: true });
  const layout = findLayout(head, entry);
  // DuckDB keeps the quotation marks of a cell that has a space before them.
  const large = input.size > HEAD_BYTES && !new RegExp(`[${layout.delimiter}] +"[^"]`).test(head);
  if (large) {
    enforceLimit("streamedBytes", input.size, input.name, "Split it, or save it as Parquet.");
    const utf8 = encodingOf(input.head, entry.encoding) === "utf-8";
    const sheet = utf8 && (await readRegular(host, input.name, await input.path(), layout, entry));
    if (sheet) return sheet;
  }
  enforceLimit(
    "parsedBytes",
    input.size,
    input.name,
    "Save it as UTF-8 CSV with the same number of cells in each row.",
  );
  const text = decodeText(await input.bytes(), decoding);
  if (large) {
    const path = await host.mount(workingName("text"), new TextEncoder().encode(text.replace(/\r\n?/g, "\n")));
    const sheet = await readRegular(host, input.name, path, layout, entry);
    if (sheet) return sheet;
  }
  const writer = parseRows(input.name, text, layout.delimiter);
  return { ...(await writer.finishGrid(host, entry)), delimiter: layout.delimiter };
}

/** The separator under which the first rows hold the best header, or failing that the most cells. */
function findLayout(head: string, entry: FileEntry): Layout {
  const layouts = DELIMITERS.filter((delimiter) => delimiter === "," || head.includes(delimiter)).map((delimiter) => {
    const options = { ...LENIENT, delimiter, relax_quotes: true, skip_records_with_error: true };
    const records = parse(head.slice(0, HEAD_BYTES / 16), { ...options, to: HEADER_SEARCH_ROWS });
    const rows = records
      .map((cells, index) => ({ number: index + 1, cells }))
      .filter(({ cells }) => cells.some(Boolean));
    const score = Math.max(0, ...rows.map(({ cells }) => headerScore(cells, entry)));
    const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
    return { delimiter, rows, score, width: widths[widths.length >> 1] ?? 0 };
  });
  return layouts.sort((a, b) => b.score - a.score || b.width - a.width)[0];
}

async function readRegular(
  { db }: Host,
  file: string,
  path: string,
  { delimiter, rows }: Layout,
  entry: FileEntry,
): Promise<Sheet | undefined> {
  const { number, cells: header } = findHeader(rows, entry, file);
  const above = rows.filter((row) => row.number < number);
  // DuckDB skips lines, not rows.
  if (above.some(({ cells }) => cells.some((cell) => /[\r\n]/.test(cell)))) return undefined;
  enforceLimit("columns", header.length, file, "Save it with a row for each rating.");
  const table = workingName("sheet");
  // Short rows, such as a footer, need padding, which DuckDB cannot always do in parallel.
  for (const padding of ["", ", null_padding = true, parallel = false"]) {
    try {
      await db.run(`
        CREATE TABLE ${table} AS SELECT * FROM read_csv(${literal(path)}, columns = {${textColumns(header.length).join(", ")}},
          auto_detect = false, header = true, skip = ${number - 1}, delim = ${literal(delimiter)}, quote = '"', escape = '"',
          compression = 'none', hive_partitioning = false ${padding})`);
      return { file, table, header, position: "rowid + 1", unit: "data row", above, delimiter, grid: true };
    } catch (error) {
      if (/out of memory/i.test(messageOf(error))) throw error;
    }
  }
  return undefined;
}

function parseRows(file: string, text: string, delimiter: string, relaxed = false): SheetWriter {
  const writer = new SheetWriter(file);
  let number = 0;
  const unclosed = (row: number): DataError =>
    new DataError(`${file}, row ${row}: a quotation mark opens a cell and is never closed. Close it, or remove it.`);
  const onRecord = (cells: string[]): null => {
    number++;
    // Read leniently, such a cell would swallow the rows below it.
    if (relaxed && cells.some((cell) => /^"[^"]*[\r\n]/.test(cell))) throw unclosed(number);
    writer.add(number, cells);
    return null;
  };
  try {
    parse(text, { ...LENIENT, delimiter, rtrim: !relaxed, relax_quotes: relaxed, on_record: onRecord });
    return writer;
  } catch (error) {
    if (error instanceof DataError) throw error;
    if (relaxed) throw unclosed(number + 1);
    return parseRows(file, text, delimiter, true);
  }
}
