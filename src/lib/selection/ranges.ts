import { literal } from "../database/sql.js";
import { UsageError } from "../study/errors.js";

/** Both ends are in the range. An open end is infinite. */
export type Bounds = [least: number, most: number];

const END = String.raw`[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?`;
const RANGE = new RegExp(String.raw`^(${END})?(\s*\.\.\s*)?(${END})?$`, "i");

/** Reads `100..500`, `100..`, `..500` or one number. */
export function parseBounds(key: string, typed: string): Bounds {
  const [, least, dots, most] = RANGE.exec(typed.trim()) ?? [];
  const bounds: Bounds = dots ? [Number(least ?? -Infinity), Number(most ?? Infinity)] : [Number(least), Number(least)];
  if (!bounds.some(Number.isFinite) || (!dots && most !== undefined)) {
    throw new UsageError(`${key} takes a number or a range, such as 10..50, 10.. or ..50, and not "${typed}".`);
  }
  if (bounds[0] > bounds[1]) throw new UsageError(`The range of ${key}, "${typed}", ends before it starts.`);
  return bounds;
}

/** As `parseBounds` reads it. */
export function boundsId(bounds: Bounds): string {
  return bounds[0] === bounds[1]
    ? String(bounds[0])
    : bounds.map((end) => (Number.isFinite(end) ? end : "")).join("..");
}

export function boundsName([least, most]: Bounds): string {
  if (least === most) return String(least);
  if (least === -Infinity) return `up to ${most}`;
  return most === Infinity ? `${least} or more` : `${least} to ${most}`;
}

export function boundsSql(value: string, [least, most]: Bounds): string {
  if (least === -Infinity) return `${value} <= ${literal(most)}`;
  return most === Infinity
    ? `${value} >= ${literal(least)}`
    : `${value} BETWEEN ${literal(least)} AND ${literal(most)}`;
}
