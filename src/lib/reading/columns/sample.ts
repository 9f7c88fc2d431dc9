import type { Database } from "../../database/database.js";
import type { Sheet } from "../formats/sheet.js";
import { type Value, valueOfCell } from "../tables/cell-value.js";
import { tidy } from "./names.js";

const [MOST_ROWS, MOST_CELLS, FIRST_ROWS, LAST_ROWS] = [5000, 300_000, 1000, 50];
const CELL_LENGTH = 300;

/** The rows from which a sheet's structure is judged: all of a small one, and both ends of a large one. */
export class Sample {
  private readonly textsByColumn: string[][] = [];
  private readonly valuesByColumn: Value[][] = [];
  readonly positions: number[];

  constructor(
    private readonly rows: Record<string, string | number | null>[],
    /** The positions between which rows are not held. */
    readonly gap?: [after: number, before: number],
  ) {
    this.positions = rows.map(({ position }) => position as number);
  }

  texts(column: number): string[] {
    this.textsByColumn[column] ??= this.rows.map((row) => tidy(String(row[`c${column}`] ?? "")));
    return this.textsByColumn[column];
  }

  values(column: number): Value[] {
    this.valuesByColumn[column] ??= this.texts(column).map(valueOfCell);
    return this.valuesByColumn[column];
  }

  filled(column: number): string[] {
    return this.texts(column).filter(Boolean);
  }

  /** Each row's cells in these columns, as one text. Empty if they all are. */
  keys(columns: number[]): string[] {
    return this.rows.map((_, row) =>
      columns
        .map((column) => this.texts(column)[row])
        .filter(Boolean)
        .join(" / "),
    );
  }

  /** The share of rows whose cells in these columns are those of an earlier row. */
  repeats(columns: number[]): number {
    const keys = this.keys(columns).filter(Boolean);
    return keys.length === 0 ? 0 : 1 - new Set(keys).size / keys.length;
  }

  without(positions: Iterable<number>): Sample {
    const gone = new Set(positions);
    return gone.size === 0
      ? this
      : new Sample(
          this.rows.filter(({ position }) => !gone.has(position as number)),
          this.gap,
        );
  }
}

export async function takeSample(db: Database, { table, header, position }: Sheet): Promise<Sample> {
  const most = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / header.length));
  const cells = header.map((_, column) => `, left(c${column}, ${CELL_LENGTH}) AS c${column}`).join("");
  const take = (where: string): Promise<Record<string, string | number | null>[]> =>
    db.query(`SELECT ${position} AS position ${cells} FROM ${table} WHERE ${where} ORDER BY 1`);
  // Rows are stored in the file's order, and none has been deleted yet.
  const [{ n }] = await db.query<{ n: number }>(`SELECT count(*) AS n FROM ${table}`);
  if (n <= most + LAST_ROWS) return new Sample(await take("true"));
  const first = await take(`rowid < ${Math.min(most, FIRST_ROWS)}`);
  const last = await take(`rowid >= ${n - LAST_ROWS}`);
  return new Sample([...first, ...last], [first.at(-1)?.position as number, last[0].position as number]);
}
