import { DataError } from "./errors.js";

const MB = 1024 * 1024;

/** Each is [the most allowed, what is counted]. The table in docs/formats.md is tested against this one. */
export const LIMITS = {
  ratings: [100_000_000, "ratings in a study"],
  items: [20_000_000, "items in a study"],
  raters: [5_000, "raters in a study"],
  articles: [20_000, "articles in a study"],
  criteria: [200, "criteria in a study"],
  methods: [50, "methods in a study"],
  facets: [200, "facets in a study"],
  columns: [2_500, "columns in a file"],
  idLength: [4_000, "characters in an id"],
  textLength: [1_000_000, "characters in a text"],
  streamedBytes: [8192 * MB, "bytes in a UTF-8 CSV or TSV file or a Parquet file"],
  parsedBytes: [500 * MB, "bytes in JSON, a log, a workbook's contents, or irregular or non-UTF-8 text"],
  workbookBytes: [100 * MB, "bytes in a workbook"],
  manifestBytes: [20 * MB, "bytes in a manifest"],
} as const;
export type Limit = keyof typeof LIMITS;

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function enforceLimit(limit: Limit, found: number, where: string, fix: string): void {
  const [most, what] = LIMITS[limit];
  if (found > most) {
    throw new DataError(`${where}: the limit is ${formatCount(most)} ${what}; found ${formatCount(found)}. ${fix}`);
  }
}
