import type { PlotOptions } from "@observablehq/plot";
import type { ColumnTable } from "arquero";
import type { Cell } from "../../lib/database/database.js";
import { literal } from "../../lib/database/sql.js";
import type { State } from "../../lib/study/state.js";
import type { Block } from "../blocks.js";
import type { Slot } from "../slots/slot.js";
import type { Query } from "./cells.js";
import type { ChartData } from "./chart-data.js";
import type { Rows } from "./notebook.js";

/** Filters and settings, named as after `--where`. A list keeps several values; null and an empty list keep all. */
export type Where = Record<string, string | number | (string | number)[] | null | undefined>;
type Value = Cell | Cell[] | Where;

/** All that code can ask of a study. */
export interface Questions {
  /** Of the last query. It may build on the others. */
  rows(queries: Query[]): Promise<Rows>;
  report(name: string, where: [string, string][]): Promise<Rows>;
  blocks(slot: Slot, state: State): Promise<Block[]>;
}

export interface Vocabulary {
  /** Any table of `report`, under any filters. */
  table(name: string, where?: Where): Promise<ColumnTable>;
  /** Queries the study's tables. A value stays a value, a list becomes a list of them, and filters become `report`'s. */
  sql(strings: readonly string[], ...values: Value[]): Promise<Rows["rows"]>;
  /** An `<atlas-figure>` to display. Plot's options are laid over the chart's own. */
  figure(name: string, where?: Where, plot?: PlotOptions): HTMLElement;
  /** What a figure's chart draws, for a chart of one's own. */
  chartData(name: string, where?: Where): Promise<ChartData>;
  /** What SQL cells are compiled to. */
  sqlCells: {
    query(name: string, strings: string[], ...values: Value[]): Query;
    rows(queries: Query[]): Promise<Rows["rows"]>;
  };
}

/** The words that a notebook's cells and an author's page have for a study. */
export function vocabulary(ask: Questions, arquero: () => Promise<typeof import("arquero")>): Vocabulary {
  const rowsOf = async (queries: Query[]): Promise<Rows["rows"]> => {
    const { columns, rows } = await ask.rows(queries);
    return Object.assign(rows, { columns });
  };
  return {
    async table(name, where = {}) {
      const [{ columns, rows }, aq] = await Promise.all([ask.report(name, pairsOf(where)), arquero()]);
      return aq.table(new Map(columns.map((key) => [key, rows.map((row) => row[key] ?? null)])));
    },
    sql: async (strings, ...values) => rowsOf([queryOf("query", strings, ...values)]),
    figure(name, where = {}, plot) {
      const element = Object.assign(document.createElement("atlas-figure"), { plot });
      element.setAttribute("name", name);
      for (const [key, values] of Object.entries(where)) element.setAttribute(key, [values ?? []].flat().join(","));
      return element;
    },
    async chartData(name, where = {}) {
      const slot: Slot = { kind: "figure", name, where: pairsOf(where) };
      const [blocks, { chartDataOf }] = await Promise.all([ask.blocks(slot, {}), import("./chart-data.js")]);
      const found = blocks.find((block) => block.type === "figure");
      if (!found) throw new Error(`The figure "${name}" has no rows under these settings.`);
      return chartDataOf(found);
    },
    sqlCells: { query: queryOf, rows: rowsOf },
  };
}

function pairsOf(where: Where): [string, string][] {
  return Object.entries(where).flatMap(([key, values]) =>
    [values ?? []].flat().map((value): [string, string] => [key, String(value)]),
  );
}

function queryOf(name: string, strings: readonly string[], ...values: Value[]): Query {
  return { name, sql: strings.reduce((query, next, at) => `${query} ${valueSql(values[at - 1])} ${next}`) };
}

function valueSql(value: Value): string {
  if (value?.constructor === Object)
    return pairsOf(value as Where)
      .map((pair) => literal(pair.join("=")))
      .join(", ");
  const list = [value].flat();
  if (list.some((each) => each instanceof Object))
    throw new TypeError("A value in SQL is a text, a number, true or false, a list of those, or an object of filters.");
  return (list as Cell[]).map(literal).join(", ") || "NULL";
}
