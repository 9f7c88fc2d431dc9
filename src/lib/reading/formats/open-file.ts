import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { enforceLimit } from "../../study/limits.js";
import type { EarlierFiles } from "../importers/earlier-files.js";
import { IMPORT_FORMATS, type Imported, importRecords, importSheet } from "../importers/index.js";
import { ReadingError } from "../problems.js";
import type { Host, Input } from "./input.js";
import type { Sheet } from "./sheet.js";
import { decodeText, encodingOf } from "./text.js";

export interface OpenedFile {
  /** Several only for a workbook. */
  sheets: Sheet[];
  format: string;
  /** Of a text file. */
  encoding?: string;
  /** Set where the file is another tool's output. */
  imported?: Omit<Imported, "records">;
}

type Contents = Pick<OpenedFile, "sheets" | "imported">;

const TABLE_FORMATS = ["csv", "tsv", "xlsx", "json", "jsonl", "parquet"];

/** First bytes, as Latin-1, of files that cannot be read, and what to do instead. */
const UNREADABLE = [
  ["\xd0\xcf\x11\xe0", "an old or password-protected Excel workbook. Save it as .xlsx without a password, or as CSV"],
  ["\x1f\x8b", "compressed. Unpack it first"],
  ["%PDF", "a PDF. Export the table as CSV"],
  ["version https://git-lfs", 'a Git LFS pointer, not the data. Fetch the data with "git lfs pull"'],
];

/** Reads a file of any format into sheets. Its content tells the format, as names often mislead. */
export async function openFile(
  host: Host,
  input: Input,
  entry: FileEntry,
  earlier?: EarlierFiles,
): Promise<OpenedFile> {
  const formats: string[] = [...TABLE_FORMATS, ...IMPORT_FORMATS];
  if (entry.format && !formats.includes(entry.format)) {
    throw new DataError(
      `${input.name}: there is no format "${entry.format}". Use one of ${formats.join(", ")}, or leave it out.`,
    );
  }
  // Label Studio exports both JSON and tables.
  const found = entry.format && entry.format !== "label-studio" ? entry.format : findFormat(input, entry);
  const open = (): Promise<Contents> => openFormat(host, input, found, entry, earlier);
  let opened = entry.sql === undefined ? await open() : await openQuery(host, input, found, entry, open);
  if (!opened.imported && entry.sql === undefined && opened.sheets.length === 1) {
    const imported = await importSheet(host, opened.sheets[0], { entry, earlier });
    if (imported) opened = await openImported(host, input.name, imported);
  }
  const binary = /^(?:PAR1|PK.\p{Cc})/u.test(String.fromCharCode(...input.head.subarray(0, 4)));
  const format = opened.imported?.format ?? (found === "zip" ? "xlsx" : found);
  return { ...opened, format, encoding: binary ? undefined : encodingOf(input.head, entry.encoding) };
}

async function openQuery(
  host: Host,
  input: Input,
  format: string,
  entry: FileEntry,
  open: () => Promise<Contents>,
): Promise<Contents> {
  const { readQuery } = await import("./query.js");
  return { sheets: [await readQuery(host, input, format, entry, async () => (await open()).sheets)] };
}

async function openFormat(
  host: Host,
  input: Input,
  format: string,
  entry: FileEntry,
  earlier?: EarlierFiles,
): Promise<Contents> {
  if (format === "csv" || format === "tsv") {
    return { sheets: [await (await import("./delimited.js")).readDelimited(host, input, entry)] };
  }
  if (format === "parquet") return { sheets: [await (await import("./parquet.js")).readParquet(host, input)] };

  enforceLimit("parsedBytes", input.size, input.name, "Split it, or save it as CSV or Parquet.");
  const bytes = await input.bytes();
  if (format === "xlsx" || format === "zip") {
    const { listArchive } = await import("./zip.js");
    const isWorkbook = format === "xlsx" || listArchive(input.name, bytes).has("xl/workbook.xml");
    if (isWorkbook) return { sheets: await (await import("./workbook.js")).readSheets(host, input.name, bytes, entry) };
  }
  if (format !== "json" && format !== "jsonl") {
    const imported = await importRecords({ name: input.name, bytes }, { entry, earlier });
    if (imported) return openImported(host, input.name, imported);
    throw new DataError(`${input.name} is neither an .xlsx workbook nor a known tool's log. Save it as .xlsx or CSV.`);
  }
  const { isJsonLines, parseJson, readJson, readJsonLines } = await import("./json.js");
  const text = decodeText(bytes, { file: input.name, encoding: entry.encoding });
  if (entry.format === "jsonl" || isJsonLines(text) || (format === "jsonl" && !/^\s*\[/.test(text)))
    return { sheets: [await readJsonLines(host, input.name, text)] };
  const json = await parseJson(input.name, text);
  const imported = await importRecords({ name: input.name, bytes }, { entry, json, earlier });
  if (imported) return openImported(host, input.name, imported);
  return { sheets: [await readJson(host, input.name, json, entry)] };
}

function findFormat({ name, head }: Input, { encoding }: FileEntry): string {
  if (head.length === 0) throw new DataError(`${name} is empty.`);
  const start = String.fromCharCode(...head.subarray(0, 32));
  if (start.startsWith("PAR1")) return "parquet";
  if (start.startsWith("PK\x03\x04")) return "zip";
  const unreadable = UNREADABLE.find(([signature]) => start.startsWith(signature));
  if (unreadable) throw new DataError(`${name} is ${unreadable[1]}.`);
  const text = decodeText(head.subarray(0, 4096), { file: name, encoding, partial: true });
  if (text.includes("\0"))
    throw new ReadingError(
      `${name} is binary, or UTF-16 without a byte-order mark. Save it as UTF-8, or name its encoding.`,
      {
        about: "encoding",
        fix: "Add --encoding utf-16le.",
      },
    );
  if (/^\s*<(!doctype html|html|\?xml)/i.test(text)) {
    throw new DataError(`${name} is a web page or XML, not a table. Use the raw file, or export it as CSV.`);
  }
  if (/\.(jsonl|ndjson)$/i.test(name)) return "jsonl";
  return /^\s*(\{\s*("|\}|$)|\[\s*([[{\]]|$))/.test(text) || /\.json$/i.test(name) ? "json" : "csv";
}

/** A file that only repeats an earlier one adds no sheet. */
async function openImported(host: Host, name: string, { records, ...imported }: Imported): Promise<Contents> {
  const { readRecords } = await import("./json.js");
  return { sheets: records.length > 0 ? [await readRecords(host, name, records)] : [], imported };
}
