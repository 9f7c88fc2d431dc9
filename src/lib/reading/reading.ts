import type { FileEntry, FileTable, Layout } from "../study/files.js";
import type { Scale } from "../study/scale.js";
import type { Rater } from "../study/tables.js";
import type { Field } from "./columns/names.js";

/**
 * What was taken for what in a user's files. Commands print it, `init` writes it down and the page marks it on a
 * preview. It holds names and paths, so it is never published. Where reading stopped, it holds what was known by then.
 */
export interface Reading {
  sheets: SheetReading[];
  raters: RaterReading[];
  scales: ScaleReading[];
}

/** A field; `ratings` for a column that the layout gives to one rater, criterion or item; a facet; or not read. */
export type Role = Field | "ratings" | "facet" | "ignore";

export interface ColumnReading {
  /** Its heading, with its letter where that is empty or repeated: "column C", "Fair? (column D)". */
  name: string;
  role: Role;
  /** Why it is not read. */
  why?: string;
}

export interface RowsLeftOut {
  /** The first few, by their numbers in the file. */
  rows: number[];
  count: number;
  why: string;
}

export interface PreviewRow {
  number: number;
  cells: string[];
  /** As `keepRows` and `ignoreRows` take it. */
  id?: string;
  /** Why it is not read. */
  leftOut?: string;
}

export interface SheetReading {
  file: string;
  /** Its name, in a workbook of several. */
  tab?: string;
  /** `csv`, `xlsx`, `json`, `jsonl`, `parquet`, or a tool's name. Undefined if the file could not be opened. */
  format?: string;
  /** Of a text file. */
  encoding?: string;
  /** Undefined if the sheet is left out, or was not understood. */
  table?: FileTable;
  /** Of a table of ratings. */
  layout?: Layout;
  /** Why the whole sheet is not read. */
  skipped?: string;
  columns: ColumnReading[];
  leftOut: RowsLeftOut[];
  /** The entry of a manifest that reads it in this way. */
  entry: Partial<FileEntry>;
  /** The first rows under the header and the last few, where a preview was asked for. */
  preview?: PreviewRow[];
}

/** `declared` by an option, a manifest, a file or a loader; plain from its `name`; or merely `assumed`. */
export type KindBasis = "declared" | "name" | "assumed";

export interface RaterReading extends Pick<Rater, "id" | "kind"> {
  basis: KindBasis;
}

export interface ScaleReading {
  criterion: string;
  scale: Scale;
  declared: boolean;
  /** The ratings do not settle it, so the reading stopped. The scale is then only the likeliest. */
  suspect?: boolean;
}

export function emptyReading(): Reading {
  return { sheets: [], raters: [], scales: [] };
}
