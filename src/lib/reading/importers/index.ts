import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { columnKey } from "../columns/names.js";
import type { Host } from "../formats/input.js";
import type { Sheet } from "../formats/sheet.js";
import type { ImportedRows, ImportFile, ImportOptions } from "./rows.js";
import { type Fields, isObject } from "./shape.js";

export const IMPORT_FORMATS = ["inspect", "label-studio", "promptfoo", "judge-bench"] as const;
type ImportFormat = (typeof IMPORT_FORMATS)[number];

export interface Imported extends ImportedRows {
  format: ImportFormat;
}

/** Another tool's output as the rows of a long ratings file. Undefined if the file is not of a known tool. */
export async function importRecords(file: ImportFile, options: ImportOptions = {}): Promise<Imported | undefined> {
  const { entry = {} } = options;
  const asked = IMPORT_FORMATS.find((format) => format === entry.format);
  if (entry.format && !asked) return undefined;
  const { name, bytes } = file;
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) {
    const log = await (await import("./inspect/archive.js")).readArchive(file);
    if (!log) return undefined;
    return { format: "inspect", ...(await import("./inspect/log.js")).importInspect(name, log, options) };
  }
  let { json } = options;
  if (json === undefined) {
    const text = (await import("../formats/text.js")).decodeText(bytes, { file: name, encoding: entry.encoding });
    if (!asked && !/^\s*[[{]/.test(text)) return undefined;
    json = await (await import("../formats/json.js")).parseJson(name, text);
  }
  if (Array.isArray(json) && json.every(isObject) && isFlatExport(Object.keys(json[0] ?? {}), entry)) {
    return importFlat(name, json, options);
  }
  const format = asked ?? recognise(json, entry);
  switch (format) {
    case "inspect": {
      const { parseJsonLog } = await import("./inspect/schema.js");
      return { format, ...(await import("./inspect/log.js")).importInspect(name, parseJsonLog(name, json), options) };
    }
    case "label-studio":
      return { format, ...(await import("./label-studio/tasks.js")).importLabelStudio(name, json, options) };
    case "promptfoo":
      return { format, ...(await import("./promptfoo.js")).importPromptfoo(name, json, options) };
    case "judge-bench":
      return { format, ...(await import("./judge-bench.js")).importJudgeBench(name, json, options) };
    default:
      return undefined;
  }
}

/** The same for a file that has been read as a table. */
export async function importSheet({ db }: Host, sheet: Sheet, options: ImportOptions): Promise<Imported | undefined> {
  const { entry = {} } = options;
  const header = sheet.header.map((name) => name.trim());
  if (!isFlatExport(header, entry)) {
    if (entry.format !== "label-studio") return undefined;
    const columns = FLAT_COLUMNS.join(", ");
    throw new DataError(`${sheet.file} is not an export of Label Studio, which has the columns ${columns}.`);
  }
  const rows = await db.query<Fields>(`FROM ${sheet.table} ORDER BY ${sheet.position}`);
  await db.run(`DROP TABLE ${sheet.table}`);
  const named = [...header.entries()].filter(([, name]) => name !== "");
  const records = rows.map((row) => Object.fromEntries(named.map(([column, name]) => [name, row[`c${column}`]])));
  return importFlat(sheet.file, records, options);
}

async function importFlat(file: string, records: Fields[], options: ImportOptions): Promise<Imported> {
  const { importFlatExport } = await import("./label-studio/flat.js");
  return { format: "label-studio", ...importFlatExport(file, records, options) };
}

const FLAT_COLUMNS = ["id", "annotator", "annotation_id", "lead_time"];

function isFlatExport(names: string[], entry: Partial<FileEntry>): boolean {
  const wanted = entry.format ? entry.format === "label-studio" : !readsAsTable(entry);
  return wanted && FLAT_COLUMNS.every((name) => names.map(columnKey).includes(columnKey(name)));
}

/** An entry that speaks of a file's own columns or cells has asked for them as they stand. */
function readsAsTable({
  table = "ratings",
  columns = {},
  wide,
  ignore = [],
  labels = {},
  sql,
}: Partial<FileEntry> & { sql?: string }): boolean {
  const results = Object.keys(labels).filter((label) => /^[[{]/.test(label));
  return table !== "ratings" || Boolean(wide || sql) || [...Object.keys(columns), ...ignore, ...results].length > 0;
}

function recognise(json: unknown, entry: Partial<FileEntry>): ImportFormat | undefined {
  if (isObject(json) && isObject(json.eval) && "task" in json.eval) return "inspect";
  if (isObject(json) && Array.isArray(json.instances) && Array.isArray(json.annotations)) {
    return isObject(json.annotations[0]) && "metric" in json.annotations[0] && !entry.sheet ? "judge-bench" : undefined;
  }
  const results = isObject(json) && (isObject(json.results) ? json.results.results : json.results);
  if (Array.isArray(results) && isObject(results[0]) && "provider" in results[0] && "success" in results[0]) {
    return "promptfoo";
  }
  const task = Array.isArray(json) ? json[0] : json;
  const lists = ["annotations", "completions", "predictions"];
  return isObject(task) && isObject(task.data) && lists.some((key) => Array.isArray(task[key]))
    ? "label-studio"
    : undefined;
}
