import { group } from "d3-array";
import { DataError } from "../../../study/errors.js";
import { wideNames } from "../../../study/files.js";
import { columnKey, OTHER_NAMES } from "../../columns/names.js";
import { count, quoteAll, ReadingError } from "../../problems.js";
import { type ImportedRows, type ImportOptions, isGroupingField } from "../rows.js";
import { type Fields, isObject } from "../shape.js";
import { importLabelStudio, RATING_KEYS, TEXT_FIELD } from "./tasks.js";

const BOOKKEEPING = [
  "id",
  "annotator",
  "annotation_id",
  "created_at",
  "updated_at",
  "lead_time",
  "agreement",
  "history",
];
const COMMENT_FIELD = /comment|reason|rationale|note|explanation|justification|feedback|why/i;
const RATING_FIELDS = ["rating", "choice", "choices", "sentiment", ...(OTHER_NAMES.rating?.flat() ?? [])];
const RESULT_TYPES = new Map([...[...RATING_KEYS].map(([type, key]) => [key, type] as const), ["text", "textarea"]]);
const REGION = "labels";

/** A control that wrote its results as JSON, one that wrote plain words, or a field of the task. */
type Role = "results" | "choices" | "textarea" | "data";

/**
 * The exports CSV, TSV and JSON-MIN, which have a row for each annotation. They are put back into the shape of
 * the full export, so that all four give one study.
 */
export function importFlatExport(file: string, records: Fields[], options: ImportOptions): ImportedRows {
  const names = ownNames(records);
  const filled = records.map((record) => parseCells(record, names)).filter((row) => Object.keys(row).length > 0);
  const rows = filled.filter(isTask).sort((a, b) => Number(a.annotation_id ?? 0) - Number(b.annotation_id ?? 0));
  const tasks = [...group(rows, ({ id }) => String(id))].sort(([a], [b]) => Number(a) - Number(b));
  const roles = findRoles(file, [...new Map(tasks).values()], wideNames(options.entry));
  const named = (...wanted: Role[]): string[] =>
    [...roles.keys()].filter((name) => wanted.includes(roles.get(name) as Role));
  const [controls, data] = [named("results", "choices", "textarea"), named("data")];
  const full = tasks.map(([id, own]) => ({
    id,
    // Label Studio renames a field that has the name of a control.
    data: Object.fromEntries(data.map((name) => [name.replace(/^_data_/, ""), own[0][name]])),
    annotations: own.filter(isAnnotation).map((row) => ({
      completed_by: isNumber(row.annotator) ? Number(row.annotator) : row.annotator,
      result: controls.flatMap((name) => resultsOf(name, row[name], roles.get(name) as Role)),
    })),
  }));
  const imported = importLabelStudio(file, full, options);
  if (rows.length < filled.length) {
    imported.notes.push(
      `Left out, as they are not a task or its annotation: ${count(filled.length - rows.length, "row")}.`,
    );
  }
  const found = [
    ["ratings", [...new Set(imported.records.map(({ criterion }) => criterion as string))]],
    ["comments", named("textarea")],
    ["the tasks' own fields", data],
  ] as const;
  const told = found
    .filter(([, names]) => names.length > 0)
    .map(([what, names]) => `as ${what}, ${quoteAll(names, 30)}`);
  imported.notes.push(
    `This export of Label Studio does not say what its columns are. They are read ${told.join("; ")}. ` +
      "Unlike the JSON export, it holds no predictions and no skipped tasks.",
  );
  return imported;
}

function isNumber(cell: unknown): boolean {
  return Number.isFinite(Number(String(cell).replace(",", ".")));
}

/** Not a total or a remark, which a spreadsheet may have added. */
function isTask(row: Fields): boolean {
  return row.id !== undefined && (!isAnnotation(row) || isNumber(row.annotation_id));
}

function isAnnotation(row: Fields): boolean {
  return row.annotation_id !== undefined;
}

/** Label Studio's own columns get their own spelling back, unless another column has it. */
function ownNames(records: Fields[]): Map<string, string> {
  const names = new Set<string>();
  for (const record of records) for (const name in record) names.add(name);
  const ownName = (name: string): string => {
    const key = columnKey(name).replaceAll(" ", "_");
    return BOOKKEEPING.includes(key) && !names.has(key) ? key : name;
  };
  return new Map([...names].map((name) => [name, ownName(name)]));
}

/** Without its empty cells, and with the JSON that a CSV holds as text. */
function parseCells(record: Fields, names: Map<string, string>): Fields {
  const row: Fields = {};
  for (const [name, own] of names) {
    if ((record[name] ?? "") !== "") row[own] = parseCell(record[name]);
  }
  return row;
}

function parseCell(cell: unknown): unknown {
  try {
    return typeof cell === "string" && /^(\[\s*)?\{/.test(cell) ? JSON.parse(cell) : cell;
  } catch {
    return cell;
  }
}

/** The kind of control that gave a value, which its keys show. */
function typeOf(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  const keys = Object.keys(value);
  if (keys.some((key) => key.endsWith(REGION))) return REGION;
  const key = keys.find((name) => RESULT_TYPES.has(name) && (name !== "text" || Array.isArray(value.text)));
  return key && RESULT_TYPES.get(key);
}

function resultsOf(name: string, cell: unknown, role: Role): Fields[] {
  if (cell === undefined) return [];
  return [cell].flat().map((value) => {
    if (isObject(value)) return { from_name: name, type: typeOf(value), value };
    if (role === "textarea") return { from_name: name, type: role, value: { text: [String(value)] } };
    // Several plain choices are one for each region.
    return { from_name: name, type: Array.isArray(cell) ? REGION : "choices", value: { choices: [String(value)] } };
  });
}

/** `ratings` are the columns that the manifest names. A single choice is written as a plain word, as a field is. */
function findRoles(file: string, tasks: Fields[][], ratings?: string[]): Map<string, Role> {
  const rows = tasks.flat();
  const names = [...new Set(rows.flatMap(Object.keys))].filter((name) => !BOOKKEEPING.includes(name));
  const absent = ratings?.filter((name) => !names.includes(name)) ?? [];
  if (absent.length > 0)
    throw new DataError(`${file} has nothing under ${quoteAll(absent)}. It has ${quoteAll(names, 30)}.`);

  const roleOf = (name: string): Role | undefined => {
    if (ratings?.includes(name)) return "choices";
    const cells = rows.flatMap((row) => (row[name] === undefined ? [] : [row[name]]));
    const types = new Set(cells.flat().map(typeOf));
    if (types.has("textarea")) return "textarea";
    if ([...types].some(Boolean)) return ratings ? "data" : "results";
    if (rows.some((row) => !isAnnotation(row) && name in row)) return "data";
    const comment = COMMENT_FIELD.test(name);
    const varies = tasks.some((own) => new Set(own.map((row) => JSON.stringify(row[name]))).size > 1);
    if (varies && (comment || !(areLabels(cells) || cells.every(isNumber)))) return "textarea";
    if (ratings) return "data";
    if (varies || RATING_FIELDS.includes(columnKey(name))) return "choices";
    if (comment) return "textarea";
    const describes = isGroupingField(name) || TEXT_FIELD.test(name) || /^_data_|^item(_id)?$/.test(name);
    return describes || !areLabels(cells) ? "data" : undefined;
  };
  const roles = new Map(names.map((name) => [name, roleOf(name)]));
  const open = names.filter((name) => !roles.get(name));
  const rated = [...roles.values()].some((role) => role === "results" || role === "choices");
  if (!rated && open.length > 1) {
    const cause = `the rating could be any of ${quoteAll(open)}, as this export of Label Studio does not mark it.`;
    throw new ReadingError(`${cause} Export the project as JSON.`, {
      file,
      fix: 'Or write "format: label-studio" in a manifest, and name the ratings under "wide:".',
    });
  }
  return new Map(names.map((name) => [name, roles.get(name) ?? (rated ? "data" : "choices")]));
}

/** A few short words or phrases, as a list of choices gives. */
function areLabels(cells: unknown[]): boolean {
  const distinct = [...new Set(cells.flat().map(String))];
  const words = (text: string): number => text.split(/\s+/).length;
  if (cells.some(isObject) || distinct.length > 50 || distinct.some((text) => text.length > 120)) return false;
  return distinct.length <= cells.length / 2 || distinct.every((text) => words(text) <= 3 && !/[/@]/.test(text));
}
