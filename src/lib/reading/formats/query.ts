import { identifier } from "../../database/sql.js";
import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { enforceLimit } from "../../study/limits.js";
import { columnLabels } from "../columns/names.js";
import { quoteAll } from "../problems.js";
import { type Host, type Input, workingName } from "./input.js";
import { sheetOfRelation } from "./parquet.js";
import type { Sheet } from "./sheet.js";
import { decodeText } from "./text.js";

/** Runs an entry's `sql` over its file, and gives the result as a sheet. `open` reads the file as sheets of text. */
export async function readQuery(
  host: Host,
  input: Input,
  format: string,
  entry: FileEntry,
  open: () => Promise<Sheet[]>,
): Promise<Sheet> {
  if (!host.runSealed) throw new DataError(`${input.name}: "sql:" runs only on the command line.`);
  let source: Parameters<typeof host.runSealed>[0];
  if (format === "parquet") source = { parquet: await input.path() };
  else if (format === "json" || format === "jsonl") {
    enforceLimit("parsedBytes", input.size, input.name, "Split it, or save it as CSV or Parquet.");
    const text = decodeText(await input.bytes(), { file: input.name, encoding: entry.encoding });
    const bytes = new TextEncoder().encode(text);
    source = { json: await host.mount(workingName("json"), bytes), size: bytes.length };
  } else {
    const sheets = await open();
    if (sheets.length > 1) {
      throw new DataError(
        `${input.name} has the sheets ${quoteAll(sheets.map(({ tab = "" }) => tab))}. Name the one for "sql:" with "sheet:".`,
      );
    }
    source = { select: await typedSelect(host, sheets[0]) };
  }
  const result = await host.runSealed(source, entry.sql ?? "", input.name);
  return sheetOfRelation(host, `${input.name} (the result of its query)`, result);
}

/** The sheet under its own headings. A column is numbers only if nothing is lost by that, so 007 stays text. */
async function typedSelect({ db }: Host, { table, header, position }: Sheet): Promise<string> {
  const every = (column: number, pattern: string): string =>
    `bool_and(regexp_full_match(nullif(trim(c${column}), ''), '${pattern}'))`;
  const whole = String.raw`-?(0|[1-9]\d{0,14})`;
  const types = header.map(
    (_, column) =>
      `CASE WHEN ${every(column, whole)} THEN 'BIGINT' WHEN ${every(column, String.raw`${whole}(\.\d+)?([eE][+-]?\d+)?`)} THEN 'DOUBLE' END AS c${column}`,
  );
  const [found] = await db.query<Record<string, string | null>>(`SELECT ${types} FROM ${table}`);
  const cells = columnLabels(header).map((name, column) => {
    const type = found[`c${column}`];
    return `${type ? `nullif(trim(c${column}), '')::${type}` : `c${column}`} AS ${identifier(name)}`;
  });
  return `SELECT ${cells} FROM ${table} ORDER BY ${position}`;
}
