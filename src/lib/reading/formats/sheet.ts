import { literal } from "../../database/sql.js";
import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { enforceLimit } from "../../study/limits.js";
import { findHeader, HEADER_SEARCH_ROWS, type NumberedRow } from "../columns/header.js";
import { type Host, workingName } from "./input.js";

/** A table of text cells in DuckDB, whatever format it came from. Its columns are c0, c1 and so on. */
export interface Sheet {
  /** What messages call it. */
  file: string;
  /** Its name in a workbook. */
  tab?: string;
  table: string;
  header: string[];
  /** SQL for a row's number, and what such a number counts. */
  position: string;
  unit: "row" | "data row" | "line" | "record";
  /** Rows with content that stand above the header. */
  above: NumberedRow[];
  /** Whether its header is one of its rows, so that the next rows may belong to that too. */
  grid?: boolean;
  /** By column, from further rows of its header: a rater's kind, a question's text, and whether a form asked it. */
  kinds?: ("human" | "model" | undefined)[];
  questions?: string[];
  asked?: boolean[];
  /** The columns of a workbook that hold a failed formula. */
  failedColumns?: number[];
  /** The separator of a text file, past whose header no cell may stand. */
  delimiter?: string;
}

const CHUNK_CHARACTERS = 1 << 22;

export function textColumns(width: number): string[] {
  return Array.from({ length: width }, (_, column) => `c${column}: 'VARCHAR'`);
}

/** Takes rows that JavaScript parsed, and hands them to DuckDB as plain CSV: many times faster than inserting them. */
export class SheetWriter {
  readonly firstRows: NumberedRow[] = [];
  private readonly chunks: Uint8Array[] = [];
  private pending = "";
  private width = 0;

  constructor(private readonly file: string) {}

  add(number: number, cells: string[]): void {
    const filled = cells.slice(0, cells.findLastIndex((cell) => /[^\s\p{Cf}]/u.test(cell)) + 1);
    if (filled.length === 0) return;
    if (this.firstRows.length < HEADER_SEARCH_ROWS) this.firstRows.push({ number, cells: filled });
    this.width = Math.max(this.width, filled.length);
    enforceLimit("columns", this.width, this.file, "Save it with a row for each rating.");
    let line = String(number);
    for (const cell of filled) {
      enforceLimit(
        "textLength",
        cell.length,
        `${this.file}, row ${number}`,
        "Shorten it, or check its quotation marks.",
      );
      line += cell ? `,"${/["\r\0]/.test(cell) ? escapeCell(cell) : cell}"` : ",";
    }
    this.pending += `${line}\n`;
    if (this.pending.length > CHUNK_CHARACTERS) this.flush();
  }

  /** For a grid, whose header is one of its rows. */
  async finishGrid(host: Host, entry: FileEntry): Promise<Sheet> {
    const header = findHeader(this.firstRows, entry, this.file);
    const sheet = await this.finish(host, header.cells, "row", header.number);
    return { ...sheet, grid: true, above: this.firstRows.filter(({ number }) => number < header.number) };
  }

  async finish(host: Host, names: string[], unit: Sheet["unit"], after = 0): Promise<Sheet> {
    this.flush();
    if (this.chunks.length === 0) throw new DataError(`${this.file} is empty.`);
    const header = Array.from({ length: Math.max(this.width, names.length) }, (_, column) => names[column] ?? "");
    const table = workingName("sheet");
    const columns = ["n: 'BIGINT'", ...textColumns(header.length)];
    await host.db.run(`CREATE TABLE ${table} (${columns.join(", ").replace(/[:']/g, "")})`);
    for (const chunk of this.chunks.splice(0)) {
      await host.db.run(`
        INSERT INTO ${table} SELECT * FROM read_csv(${literal(await host.mount(workingName("rows"), chunk))},
          columns = {${columns.join(", ")}}, auto_detect = false, header = false, delim = ',', quote = '"', escape = '"',
          null_padding = true, parallel = false, max_line_size = ${Math.max(chunk.length + 1, 1 << 16)}) WHERE n > ${after}`);
    }
    return { file: this.file, table, header, position: "n", unit, above: [] };
  }

  private flush(): void {
    if (this.pending) this.chunks.push(new TextEncoder().encode(this.pending));
    this.pending = "";
  }
}

function escapeCell(cell: string): string {
  return cell.replaceAll('"', '""').replace(/\r\n?/g, "\n").replaceAll("\0", "");
}

/** A spreadsheet's or a record's value as text. */
export function cellText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
