import { DataType, type Table } from "apache-arrow";
import type { Cell, Row } from "./database.js";

/** The one place where Arrow's values become plain ones. */
export function arrowRows(table: Table): Row[] {
  const columns = table.schema.fields.map((field, index) => ({
    name: field.name,
    cells: Array.from(table.getChildAt(index) ?? [], (value) => plain(value, field.type)),
  }));
  return Array.from({ length: table.numRows }, (_, row) =>
    Object.fromEntries(columns.map(({ name, cells }) => [name, cells[row]])),
  );
}

function plain(value: unknown, type: DataType): Cell {
  if (value === null || value === undefined) return null;
  if (DataType.isDecimal(type)) return unscale(value as Uint32Array, type.scale);
  if (typeof value === "bigint") return exact(value);
  if (DataType.isDate(type)) return new Date(value as number).toISOString().slice(0, 10);
  if (DataType.isTimestamp(type)) return new Date(value as number).toISOString();
  if (typeof value !== "object") return value as Cell;
  return JSON.stringify(nested(value, type));
}

function nested(value: unknown, type: DataType): unknown {
  if (value === null) return null;
  if (DataType.isList(type)) return Array.from(value as Iterable<unknown>, (each) => nested(each, type.valueType));
  if (DataType.isStruct(type)) {
    const struct = value as Record<string, unknown>;
    return Object.fromEntries(type.children.map((field) => [field.name, nested(struct[field.name], field.type)]));
  }
  return typeof value === "object" && !DataType.isDecimal(type) ? String(value) : plain(value, type);
}

/** DECIMAL and HUGEINT arrive as unscaled 128-bit two's complement: 1.234 as 1234. */
function unscale(words: Uint32Array, scale: number): Cell {
  const whole = BigInt.asIntN(
    128,
    Array.from(words).reduceRight((sum, word) => (sum << 32n) + BigInt(word), 0n),
  );
  return scale === 0 ? exact(whole) : Number(`${whole}e-${scale}`);
}

/** An integer that a number cannot hold stays exact, as text. */
function exact(value: bigint): number | string {
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}
