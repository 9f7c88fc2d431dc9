import type * as z from "zod";
import { DataError } from "../../study/errors.js";

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Checks the parts of a tool's output that are read, and names the first that is wrong. */
export function parseShape<T>(schema: z.ZodType<T>, json: unknown, file: string, what: string): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const place = path.length > 0 ? ` at ${path.join(".")}` : "";
  throw new DataError(`${file} is not ${what}: ${message}${place}. Give the file as the tool wrote it.`);
}
