import * as z from "zod";
import { idSchema, linkSchema } from "./fields.js";

export const FILE_TABLES = ["ratings", "items", "articles", "raters"] as const;
export type FileTable = (typeof FILE_TABLES)[number];

export const LAYOUTS = ["long", "rater-columns", "criterion-columns", "item-columns", "unnamed-raters"] as const;
export type Layout = (typeof LAYOUTS)[number];

const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);

const wideColumnSchema = z.strictObject({
  column: text,
  rater: idSchema.optional(),
  criterion: idSchema.optional(),
  item: idSchema.optional(),
});

export const fileSchema = z
  .strictObject({
    path: z.string().min(1).optional().describe("A file or a run folder, relative to the manifest"),
    url: linkSchema.optional().describe("In place of `path`"),
    sha256: z
      .string()
      .regex(/^[0-9a-f]{64}$/)
      .optional()
      .describe("Pins the file at `url`, so that it is verified and cached"),
    table: z.enum(FILE_TABLES).default("ratings").describe("What one row of the file is"),
    format: z.string().optional().describe("Found from the file if left out"),
    encoding: z.string().optional().describe("Of a text file that is not UTF-8, such as windows-1252"),
    sheet: text.optional().describe("The sheet of a workbook, or the list in a JSON object, to read"),
    header: z.int().min(1).optional().describe("The row that holds the column names, from 1"),
    sql: z
      .string()
      .min(1)
      .optional()
      .describe("A DuckDB query over the file, as the table `file`. Its result is read in the file's place"),
    layout: z.enum(LAYOUTS).optional().describe("How the ratings are laid out. Found if left out"),
    columns: z
      .record(z.string(), z.union([text, z.array(text).min(1)]))
      .default({})
      .describe("A field, or a facet's name, to the column that holds it; several columns make a joined id"),
    set: z.record(z.string(), idSchema).default({}).describe("A field or a facet to one value for the whole file"),
    wide: z
      .array(z.union([text, wideColumnSchema]))
      .optional()
      .describe("The columns that each hold the ratings of one rater, criterion or item, as the layout says"),
    ignore: z.array(text).default([]).describe("Columns that are not read"),
    ignoreRows: z.array(text).optional().describe("Rows that are not read, by their ids"),
    keepRows: z.array(text).optional().describe("Rows that are data, though they look like totals, by their ids"),
    labels: z
      .record(z.string(), text.nullable())
      .default({})
      .describe("A rating as the file writes it to a point of the scale, or to null for no rating"),
    decimal: z.enum([".", ","]).optional().describe("The decimal mark, where 1,234 could be read in two ways"),
    articleField: z.string().optional().describe("For another tool's output: the field that names the article"),
  })
  .refine((file) => (file.path === undefined) !== (file.url === undefined), "Give either `path` or `url`");
export type FileEntry = z.infer<typeof fileSchema>;

/** The headings that an entry's `wide` lists. */
export function wideNames({ wide }: Partial<FileEntry> = {}): string[] | undefined {
  return wide?.map((own) => (typeof own === "string" ? own : own.column));
}
