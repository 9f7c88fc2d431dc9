import type { Cell } from "../database/database.js";
import type { Selection } from "../selection/selection.js";
import type { Catalogue, CriterionInfo } from "../study/catalogue.js";
import type { Column, RichCell } from "./columns.js";
import { isPoint } from "./rows.js";

export type Columns<Case> = Record<string, Column<Case, RichCell>>;

/** Typed columns, and rows for a selection. Figures, `report`, exports and the notebook all read these. */
// biome-ignore lint/suspicious/noExplicitAny: a list of tables holds every kind of case.
export interface Table<Case = any, Own extends Columns<Case> = Columns<Case>> {
  /** Its name after `report --table`. */
  name: string;
  /** What one row is. */
  about: string;
  /** Its rows are of the selection's one method, so `report` asks for each method in turn. */
  perMethod?: boolean;
  /** The criterion to take where none is named, if not the study's first. */
  criterion?(catalogue: Catalogue): CriterionInfo | undefined;
  /** What each row is worked out from. */
  cases(selection: Selection): Iterable<Case> | Promise<Iterable<Case>>;
  /** A column is worked out only if it is asked for. */
  columns: Own;
}

export type RowOf<Own extends Columns<never>> = { [Key in keyof Own]: ReturnType<Own[Key]["value"]> };

/** In `Only`: any value but null and 0. */
export const SOME = Symbol("some");

/** Keeps the rows with these values. It is data, so that SQL can say the same. */
export type Only<Key extends string = string> = Partial<Record<Key, Cell | typeof SOME>>;

/** The cases come first so that each column's function knows their type. */
export function table<Case, Own extends Columns<Case>>(
  cases: Table<Case>["cases"],
  rest: Omit<Table<Case, Own>, "cases">,
): Table<Case, Own> {
  return { cases, ...rest };
}

/** The only place where rows are made. Each is made as it is taken, so a long table need not be held whole. */
export async function eachRow<Case, Own extends Columns<Case>, Key extends keyof Own & string = keyof Own & string>(
  { cases, columns }: Table<Case, Own>,
  selection: Selection,
  keys = Object.keys(columns) as Key[],
  only: Only<keyof Own & string> = {},
): Promise<Iterable<Pick<RowOf<Own>, Key>>> {
  const tests = Object.entries(only);
  function* rowsFor(all: Iterable<Case>): Generator<Pick<RowOf<Own>, Key>> {
    for (const each of all) {
      if (!tests.every(([key, wanted]) => fits(columns[key].value(each, selection), wanted))) continue;
      const row: Record<string, RichCell> = {};
      for (const key of keys) row[key] = columns[key].value(each, selection);
      yield row as Pick<RowOf<Own>, Key>;
    }
  }
  return rowsFor(await cases(selection));
}

export async function rowsOf<Case, Own extends Columns<Case>, Key extends keyof Own & string = keyof Own & string>(
  ...question: Parameters<typeof eachRow<Case, Own, Key>>
): Promise<Pick<RowOf<Own>, Key>[]> {
  return [...(await eachRow(...question))];
}

function fits(cell: RichCell, wanted: Only[string]): boolean {
  const value = isPoint(cell) ? cell.value : cell;
  return wanted === SOME ? value !== null && value !== undefined && value !== 0 : value === wanted;
}

/** For work that several columns share, and that is not done unless one of them is asked for. */
export function lazily<T>(compute: () => T): () => T {
  let known: { value: T } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

export function keysOf<Own extends Columns<never>>({ columns }: { columns: Own }): (keyof Own & string)[] {
  return Object.keys(columns);
}
