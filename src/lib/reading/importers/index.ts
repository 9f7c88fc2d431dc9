import type { ImportedRows, ImportFile, ImportOptions } from "./rows.js";
import { isObject } from "./shape.js";

export const IMPORT_FORMATS = ["inspect", "label-studio", "promptfoo"] as const;
type ImportFormat = (typeof IMPORT_FORMATS)[number];

export interface Imported extends ImportedRows {
  format: string;
}

/** Another tool's output as the rows of a long ratings file. Undefined if the file is not of a known tool. */
export async function importRecords(file: ImportFile, options: ImportOptions = {}): Promise<Imported | undefined> {
  const asked = IMPORT_FORMATS.find((format) => format === options.format);
  if (options.format && !asked) return undefined;
  const { name, bytes } = file;
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) {
    const log = await (await import("./inspect/archive.js")).readArchive(file);
    if (!log) return undefined;
    return { format: "inspect", ...(await import("./inspect/log.js")).importInspect(name, log, options) };
  }
  let { json } = options;
  if (json === undefined) {
    const text = (await import("../formats/text.js")).decodeText(bytes);
    if (!asked && !/^\s*[[{]/.test(text)) return undefined;
    json = await (await import("../formats/json.js")).parseJson(name, text);
  }
  const format = asked ?? recognise(json);
  switch (format) {
    case "inspect": {
      const { parseJsonLog } = await import("./inspect/schema.js");
      return { format, ...(await import("./inspect/log.js")).importInspect(name, parseJsonLog(name, json), options) };
    }
    case "label-studio":
      return { format, ...(await import("./label-studio.js")).importLabelStudio(name, json, options) };
    case "promptfoo":
      return { format, ...(await import("./promptfoo.js")).importPromptfoo(name, json, options) };
    default:
      return undefined;
  }
}

function recognise(json: unknown): ImportFormat | undefined {
  if (isObject(json) && isObject(json.eval) && "task" in json.eval) return "inspect";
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
