import type { Cell, NumberColumns, Row } from "../database/database.js";
import { identifier, literals } from "../database/sql.js";
import { type Bounds, boundsSql } from "../selection/ranges.js";
import type { Columns, Store } from "./store.js";
import { partsOf } from "./stored-tables.js";

/** A test of one column. It is data, so that DuckDB and its stand-in can both answer it. A null passes none. */
export type Test = { column: string } & ({ among: (string | number)[] } | { within: Bounds } | { present: true });

/** Some rows and columns of a stored table. */
export interface Slice {
  table: string;
  /** One of its files. By default each in turn. */
  part?: number;
  columns?: string[];
  /** A row must pass one test of each list. */
  where?: Test[][];
  /** The columns that its files are sorted by, where the order matters. */
  order?: string[];
}

export function whereSql(where: Test[][]): string {
  const sqlOf = (test: Test): string => {
    const column = identifier(test.column);
    if ("among" in test) return `${column} IN (${literals(test.among)})`;
    return "within" in test ? boundsSql(column, test.within) : `${column} IS NOT NULL`;
  };
  return where.map((tests) => `(${tests.map(sqlOf).join(" OR ")})`).join(" AND ") || "true";
}

function passes(test: Test): (cell: Cell) => boolean {
  if ("present" in test) return (cell) => cell !== null;
  if ("within" in test) return (cell) => typeof cell === "number" && cell >= test.within[0] && cell <= test.within[1];
  const values = new Set<Cell>(test.among);
  return (cell) => values.has(cell);
}

/** The positions of the rows that `whereSql` would keep. */
export function rowsWhere(columns: Columns, where: Test[][]): number[] {
  const { length } = Object.values(columns)[0] ?? [];
  // By row: how many of the lists it has passed, each in turn.
  const passed = new Uint16Array(length);
  for (const [list, tests] of where.entries()) {
    for (const test of tests) {
      const [cells, holds] = [columns[test.column], passes(test)];
      for (let row = 0; row < length; row++) if (passed[row] === list && holds(cells[row])) passed[row]++;
    }
  }
  const rows: number[] = [];
  for (let row = 0; row < length; row++) if (passed[row] === where.length) rows.push(row);
  return rows;
}

export function testedColumns(where: Test[][]): string[] {
  return [...new Set(where.flat().map(({ column }) => column))];
}

/** Asks for all the files at once, and gives each as its columns or, from DuckDB, as a query. */
function piecesOf(store: Store, slice: Slice): Promise<(Columns | string)[]> {
  const { table, part, columns, where = [], order } = slice;
  const read = store.standIn?.();
  const piece = async (each: number): Promise<Columns | string> => {
    if (!read) {
      const sorting = order && !store.sorted ? ` ORDER BY ${order.map(identifier)}` : "";
      const source = await store.open(table, each);
      return `SELECT ${columns?.map(identifier) ?? "*"} FROM ${source} WHERE ${whereSql(where)}${sorting}`;
    }
    const all = await read(table, each, columns && [...new Set([...columns, ...testedColumns(where)])]);
    const rows = where.length > 0 ? rowsWhere(all, where) : undefined;
    const names = columns ?? Object.keys(all);
    return Object.fromEntries(names.map((name) => [name, rows?.map((row) => all[name][row]) ?? all[name]]));
  };
  return Promise.all((part === undefined ? [...Array(partsOf(store.catalogue, table)).keys()] : [part]).map(piece));
}

/** For many rows of INTEGER and DOUBLE columns that hold no null, a batch at a time. */
export async function scanSlice(
  store: Store,
  slice: Slice & { columns: string[] },
  onBatch: (columns: NumberColumns, length: number) => void,
): Promise<void> {
  for (const piece of await piecesOf(store, slice)) {
    if (typeof piece === "string") await store.db.scan(piece, onBatch);
    else onBatch(piece as NumberColumns, piece[slice.columns[0]].length);
  }
}

export async function sliceRows<T = Row>(store: Store, slice: Slice): Promise<T[]> {
  const parts: T[][] = [];
  for (const piece of await piecesOf(store, slice)) {
    parts.push(typeof piece === "string" ? await store.db.query<T>(piece) : (rowsIn(piece) as T[]));
  }
  return parts.flat();
}

function rowsIn(columns: Columns): Row[] {
  const entries = Object.entries(columns);
  return Array.from(entries[0][1], (_, row) => Object.fromEntries(entries.map(([name, cells]) => [name, cells[row]])));
}
