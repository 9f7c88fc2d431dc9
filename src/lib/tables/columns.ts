import type { Cell } from "../database/database.js";
import type { Selection } from "../selection/selection.js";
import type { Estimate, Point } from "../statistics/value.js";

/** Undefined leaves the column out of a row, where it does not apply to the study. */
export type RichCell = Cell | Estimate | Point | number[][] | string[] | undefined;

/** Ids, which pages show by name. A `field` is a filter's, a `level` one of its values, and a `code` a word of ours. */
const ID_TYPES = ["rater", "article", "country", "method", "criterion", "field", "level", "code"] as const;
export type IdType = (typeof ID_TYPES)[number];

export function isId(type: ColumnType): type is IdType {
  return ID_TYPES.some((each) => each === type);
}

/** `points` is a difference of two shares. */
export type ColumnType = IdType | "text" | "flag" | "matrix" | "list" | "count" | "number" | "share" | "points" | "p";

export interface Heading {
  type: ColumnType;
  label: string;
  /** Its values come with a 95% interval. */
  interval?: boolean;
  /** What a null stands for, such as "All articles". */
  none?: string;
}

export interface Column<Case, Value extends RichCell> extends Heading {
  value(each: Case, selection: Selection): Value;
  /** Its type in rows with these values, where the rows of one table are of several measures. */
  typeIn?(row: Record<string, unknown>): ColumnType;
}

/** The heading over rows that have these values in common. */
export function headingFor(column: Omit<Column<never, RichCell>, "value">, row: Record<string, unknown>): Heading {
  const { type, label, interval, none } = column;
  return { type: column.typeIn?.(row) ?? type, label, interval, none };
}

type Maker<Allowed extends RichCell> = <Case, Value extends Allowed | undefined>(
  label: string,
  value: (each: Case, selection: Selection) => Value,
  none?: string,
) => Column<Case, Value>;

function maker<Allowed extends RichCell>(type: ColumnType, interval?: true): Maker<Allowed> {
  return (label, value, none) => ({ type, label, interval, none, value });
}

export const rater = maker<string | null>("rater");
export const article = maker<string | null>("article");
export const country = maker<string | null>("country");
export const method = maker<string | null>("method");
export const criterion = maker<string>("criterion");
export const field = maker<string | null>("field");
export const level = maker<string | null>("level");
export const code = maker<string | null>("code");
export const text = maker<Cell>("text");
export const flag = maker<boolean | null>("flag");
export const matrix = maker<number[][]>("matrix");
export const list = maker<string[]>("list");
export const count = maker<number>("count");
export const number = maker<number | null | Point>("number");
export const share = maker<number | null | Point>("share");
export const p = maker<number | null | Point>("p");

export const estimate = maker<Estimate>("number", true);
export const shareEstimate = maker<Estimate>("share", true);
export const pointsEstimate = maker<Estimate>("points", true);
