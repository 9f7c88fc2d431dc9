import { literal } from "../../database/sql.js";
import type { FileEntry, Layout } from "../../study/files.js";
import { columnLetters, type Field, tidy } from "../columns/names.js";
import type { Plan } from "../columns/plan.js";
import type { Sample } from "../columns/sample.js";
import type { Sheet } from "../formats/sheet.js";
import type { Place } from "../problems.js";
import type { SheetReading } from "../reading.js";

export const DEFAULT_CRITERION = "rating";
export const NO_TEXT = "NULL::VARCHAR";

/** A sheet, with what the manifest and its header say of it. */
export interface Source {
  /** Its position among the study's sources. */
  index: number;
  sheet: Sheet;
  entry: FileEntry;
  plan: Plan;
  reading: SheetReading;
  sample: Sample;
  /** Made by an importer, and so already tidy. */
  imported?: boolean;
}

/** A row of a source, as SQL gives it. */
export interface Origin {
  source: number;
  position: number;
}

/** SQL for a field of the sheet; `otherwise` where the file or the cell has none. */
export function fieldSql({ plan }: Source, field: Field, otherwise?: string): string {
  const made = plan.made.get(field);
  if (made) return made;
  const columns = plan.fields.get(field)?.map((column) => `c${column}`);
  if (!columns) return `${literal(plan.constants.get(field) ?? otherwise)}::VARCHAR`;
  const firstFilled = `coalesce(${columns.map((column) => `nullif(${column}, '')`)})`;
  const several = field === "rating" ? firstFilled : `nullif(concat_ws(' / ', ${columns}), '')`;
  const cell = columns.length === 1 ? columns[0] : several;
  return otherwise === undefined ? cell : `coalesce(${cell}, ${literal(otherwise)})`;
}

const WIDE_FIELD: Partial<Record<Layout, Field>> = {
  "rater-columns": "rater",
  "criterion-columns": "criterion",
  "item-columns": "item",
};

/** The same with a row for each wide column, where those give the field. All such lists of one SELECT unfold together. */
export function unfoldedSql(source: Source, field: "item" | "rater" | "criterion", otherwise?: string): string {
  const { wide, layout } = source.plan;
  const own = wide.map(({ name, as }) => as?.[field] ?? (WIDE_FIELD[layout] === field ? name : undefined));
  const plain = fieldSql(source, field, otherwise);
  if (own.every((value) => value === undefined)) return plain;
  return `unnest([${own.map((value) => (value === undefined ? plain : literal(value)))}])`;
}

export function columnName({ sheet }: Source, column: number | undefined): string | undefined {
  return column === undefined ? undefined : tidy(sheet.header[column]) || columnLetters(column);
}

export function fieldColumn(source: Source, field: Field): string | undefined {
  return columnName(source, source.plan.fields.get(field)?.[0]);
}

export function placeOf({ sheet }: Source, position: number, column?: string): Place {
  return { file: sheet.file, row: `${sheet.unit} ${position}`, column };
}

/** The place of two rows that disagree, which may lie in two files. */
export function placeOfBoth(sources: Source[], first: Origin, second: Origin, column?: string): Place {
  const [one, other] = [first, second].map(({ source, position }) => placeOf(sources[source], position, column));
  return { ...one, row: `${one.row} and ${one.file === other.file ? "" : `${other.file}, `}${other.row}` };
}
