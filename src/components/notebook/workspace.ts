import { identifier } from "../../lib/database/sql.js";
import type { WasmDatabase } from "../../lib/database/wasm-database.js";
import type { StudyData } from "../../lib/selection/study-data.js";
import { viewsOf } from "../../lib/store/dictionary.js";
import type { Store } from "../../lib/store/store.js";
import { piecesOf, unionSql } from "../../lib/store/view-sql.js";
import { messageOf, UsageError } from "../../lib/study/errors.js";
import type { Query } from "./cells.js";
import { createReportTable, findReportCalls } from "./report-calls.js";

/** The view that stands for the cell being run. */
export const TARGET = 'cells."this cell"';
const MISSING = /^Catalog Error: Table with name (.+) does not exist!/;
const QUERY = /^(\(|(select|with|from|values|table|pivot|unpivot)\b)/i;
const DESCRIPTION = /^(describe|summarize)\b/i;

const QUERY_FAULT = /^(Binder|Catalog|Conversion|Invalid Input|IO|Not implemented|Out of Range|Parser|Syntax) Error/;

/** A fault of the query's own. After any other failure the engine may be unsound. */
export function isMistake(error: unknown): boolean {
  return error instanceof UsageError || QUERY_FAULT.test(messageOf(error));
}

export async function freshSchema({ db }: Pick<Store, "db">, name: string): Promise<void> {
  await db.run(
    `SET schema = 'main'; DROP SCHEMA IF EXISTS ${name} CASCADE; CREATE SCHEMA ${name}; SET schema = '${name}'`,
  );
}

/**
 * The tables of one run. It starts empty, and a view or another cell is defined only when DuckDB says that it misses
 * it: so nothing is fetched for a name that is a column or a comment, and no run sees what an earlier one left.
 */
export class Workspace {
  /** The other cells that were needed, each before those that build on it. */
  readonly used: Query[] = [];
  readonly #study: StudyData;
  readonly #db: WasmDatabase;
  readonly #cells: Query[];
  readonly #defined = new Set<string>();
  #reports = 0;

  constructor(study: StudyData, db: WasmDatabase, cells: Query[]) {
    this.#study = study;
    this.#db = db;
    this.#cells = cells;
  }

  /** Defines `TARGET`. */
  async open(cell: Query): Promise<void> {
    await freshSchema(this.#study.store, "cells");
    await this.#define(TARGET, cell, [cell]);
  }

  async #define(as: string, cell: Query, path: Query[]): Promise<void> {
    const tokens = this.#db.tokens(cell.sql);
    const end = tokens.findIndex((token) => token.startsWith(";"));
    if (end >= 0 && tokens.slice(end).some((token) => !token.startsWith(";")))
      throw new UsageError("A cell holds one query. Put what follows the semicolon in a cell of its own.");
    const { sql, calls } = findReportCalls(tokens, () => identifier(`report ${++this.#reports}`));
    for (const call of calls) await createReportTable(this.#study, call);
    if (DESCRIPTION.test(tokens[0] ?? "")) {
      // This engine cannot select from DESCRIBE or SUMMARIZE.
      const rows = await this.#supplying(path, () => this.#db.query(`\n${sql}`));
      const columns = Object.fromEntries(Object.keys(rows[0]).map((name) => [name, "VARCHAR" as const]));
      await this.#db.run(`CREATE TABLE ${as} (${Object.keys(columns).map((name) => `${identifier(name)} VARCHAR`)})`);
      return this.#db.insert(as, columns, rows);
    }
    if (!QUERY.test(tokens[0] ?? ""))
      throw new UsageError(
        "A cell holds a query: start it with SELECT, WITH, FROM, PIVOT, DESCRIBE or SUMMARIZE. To keep a result, use this cell's name as a table in another cell.",
      );
    // A pivot takes its columns from the data, which a view cannot.
    const kind = tokens.some((token) => /^pivot\b/i.test(token)) ? "TABLE" : "VIEW";
    await this.#supplying(path, () => this.#db.run(`CREATE ${kind} ${as} AS\n${sql}`));
  }

  async #supplying<T>(path: Query[], attempt: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!isMistake(error)) throw error;
        const missing = MISSING.exec(messageOf(error))?.[1].toLowerCase();
        if (missing === undefined || this.#defined.has(missing)) {
          const message = messageOf(error).replace(/^LINE (\d+):/m, (_, line) => `LINE ${line - 1}:`);
          throw new UsageError(path.length > 1 ? `In the cell ${path.at(-1)?.name}: ${message}` : message);
        }
        await this.#supply(missing, path);
        this.#defined.add(missing);
      }
    }
  }

  async #supply(name: string, path: Query[]): Promise<void> {
    const views = viewsOf(this.#study.store.catalogue);
    const view = views.find((each) => each.name === name);
    const cells = this.#cells.filter((cell) => cell.name.trim().toLowerCase() === name);
    if (cells.length + Number(view !== undefined) > 1)
      throw new UsageError(`More than one table or cell is called ${name}. Rename the cell.`);
    if (view)
      return this.#db.run(`CREATE VIEW ${name} AS ${unionSql(view, await piecesOf(this.#study.store, view.name))}`);
    const [cell] = cells;
    if (!cell) {
      const known = [...views, ...this.#cells].map((each) => each.name);
      throw new UsageError(`There is no table or cell called ${name}. Choose from: ${known.join(", ")}.`);
    }
    if (path.includes(cell))
      throw new UsageError(`Cells cannot build on themselves: ${[...path, cell].map((c) => c.name).join(" → ")}.`);
    await this.#define(identifier(cell.name.trim()), cell, [...path, cell]);
    this.used.push(cell);
  }
}
