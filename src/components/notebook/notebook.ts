import type { WasmDatabase } from "../../lib/database/wasm-database.js";
import { StudyData } from "../../lib/selection/study-data.js";
import { whereState } from "../../lib/selection/where.js";
import type { Store } from "../../lib/store/store.js";
import { messageOf, UsageError } from "../../lib/study/errors.js";
import type { State } from "../../lib/study/state.js";
import { columnsOf } from "../../lib/tables/csv.js";
import { tableNamed } from "../../lib/tables/index.js";
import { reportTable } from "../../lib/tables/report.js";
import type { FlatRow } from "../../lib/tables/rows.js";
import { shorten, show } from "../../lib/text/format.js";
import type { Block, Control, Provenance } from "../blocks.js";
import { badgeOf, provenanceOf } from "../provenance.js";
import { type PageInfo, routesOf } from "../routes/routes.js";
import type { Slot } from "../slots/slot.js";
import type { Query } from "./cells.js";
import { fieldsOf } from "./report-calls.js";
import { CSV_LIMIT, type CsvFile, type Result, readResult, resultColumns, resultCsv } from "./result.js";
import { DISPLAYS, type Display, displaysFor, resultBlocks, selectControl } from "./result-blocks.js";
import type { Staged } from "./stage-ratings.js";
import { Workspace } from "./workspace.js";

export interface CellResult {
  blocks: Block[];
  /** The figure lacks some of the query's rows. */
  cut: boolean;
  /** Why the rows cannot be shown in the way that was asked. */
  problem?: string;
}

export interface Rows {
  columns: string[];
  rows: FlatRow[];
}

const MAX_NAMED_SQL = 1000;
const NOWHERE: PageInfo = { name: "notebook", title: "", needs: [] };

/** Runs cells over one study, one at a time. */
export class Notebook {
  readonly #store: Store;
  readonly #study: StudyData;
  readonly #db: WasmDatabase;
  /** The last rows that were staged, so that a change of a chart's options does not stage them again. */
  #staged?: { key: string; rows: Staged };

  private constructor(store: Store, db: WasmDatabase) {
    this.#store = store;
    this.#study = new StudyData(store);
    this.#db = db;
  }

  static async open(store: Store, db: WasmDatabase): Promise<Notebook> {
    await db.run("SET autoinstall_known_extensions = false; SET autoload_known_extensions = false");
    await db.run("SET lock_configuration = true");
    return new Notebook(store, db);
  }

  /** The last query's result as a figure. It may build on the others. */
  async run(queries: Query[]): Promise<CellResult> {
    const cell = queries[queries.length - 1];
    const needed = await this.#open(queries);
    const result = await readResult(this.#db, await resultColumns(this.#db));
    const names = result.columns.map(({ name }) => name.toLowerCase());
    const displays = displaysFor(result);
    if (["item", "rater", "value"].every((name) => names.includes(name))) displays.push("kappa", "confusion");
    const display = displays.find((each) => each === cell.show) ?? displays[0];
    const choices = displays.map((each): [Display, string] => [each, DISPLAYS[each]]);
    const controls = displays.length > 1 ? [selectControl("show", "Show as", choices, display)] : [];
    const provenance = this.#provenance(needed);
    const answer = (blocks: Block[], rest: Pick<CellResult, "cut" | "problem">): CellResult => {
      controls.push(...blocks.flatMap((block) => ("controls" in block ? (block.controls ?? []) : [])));
      const figures = blocks.flatMap((block) => (block.type === "figure" ? [{ ...block, controls: [] }] : []));
      return { blocks: [{ type: "controls", controls }, ...figures], ...rest };
    };
    if (display !== "kappa" && display !== "confusion")
      return answer(resultBlocks(result, display, cell, provenance), { cut: result.cut });
    controls.push(this.#scaleControl(cell));
    try {
      return answer(await this.#agreement(needed, result, display, provenance), { cut: false });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return answer([], { cut: false, problem: messageOf(error) });
    }
  }

  async csv(queries: Query[]): Promise<CsvFile> {
    await this.#open(queries);
    return resultCsv(this.#db, badgeOf(this.#store.catalogue));
  }

  /** The last query's rows, whole, for JavaScript. */
  async rows(queries: Query[]): Promise<Rows> {
    await this.#open(queries);
    const { columns, rows, cut } = await readResult(this.#db, await resultColumns(this.#db), CSV_LIMIT);
    if (cut)
      throw new UsageError(`The query has more than the ${show(rows.length, "count")} rows that JavaScript is given.`);
    return { columns: columns.map(({ name }) => name), rows };
  }

  /** Throws if a query could not run, without running it. */
  async check(sql: string): Promise<void> {
    await this.#open([{ name: "query", sql }]);
  }

  async report(name: string, where: [string, string][]): Promise<Rows> {
    const rows = await reportTable(this.#study, name, whereState(this.#study, where));
    return { columns: rows.length > 0 ? columnsOf(rows) : [...fieldsOf(tableNamed(name).columns, []).keys()], rows };
  }

  /** What an `<atlas-…>` element holds where it stands on no page of the study, and so links to none. */
  async blocks(slot: Slot, state: State): Promise<Block[]> {
    const { answer } = await import("../slots/answer.js");
    const routes = routesOf(this.#store.catalogue, [NOWHERE]);
    return (await answer(this.#study, routes, { file: NOWHERE.name, slots: [slot], state })).slots[0];
  }

  /** Returns the queries that the last one needed, and then itself. */
  async #open(queries: Query[]): Promise<Query[]> {
    const [workspace, last] = [new Workspace(this.#study, this.#db, queries), queries[queries.length - 1]];
    await workspace.open(last);
    return [...workspace.used, last];
  }

  /** On the page the queries stand above their result. An export has to name them. */
  #provenance(queries: Query[]): Provenance {
    const texts = queries.map(({ name, sql }) => `${name} = ${sql.replace(/\s+/g, " ").trim()}`);
    return {
      ...provenanceOf(this.#store.catalogue, "a query of the study's tables"),
      full: { scope: `the result of ${shorten(texts.join("; "), MAX_NAMED_SQL)}`, settings: "", raters: "" },
    };
  }

  #scaleControl({ options }: Query): Control {
    const scales = this.#store.catalogue.criteria.map(({ id, title }): [string, string] => [id, `Scores for ${title}`]);
    return selectControl("scale", "Values are", [["", "Whole numbers or words"], ...scales], options?.scale ?? "");
  }

  async #agreement(
    cells: Query[],
    { columns }: Result,
    display: "kappa" | "confusion",
    provenance: Provenance,
  ): Promise<Block[]> {
    const [{ stageRatings }, { agreementBlocks }] = await Promise.all([
      import("./stage-ratings.js"),
      import("./agreement-blocks.js"),
    ]);
    const options = cells.at(-1)?.options ?? {};
    const scale = this.#store.catalogue.criteria.find(({ id }) => id === options.scale)?.scale;
    const key = JSON.stringify([scale, cells.map(({ name, sql }) => [name, sql])]);
    if (this.#staged?.key !== key) {
      this.#staged = undefined;
      this.#staged = { key, rows: await stageRatings(this.#store, columns, scale) };
    }
    return agreementBlocks(this.#staged.rows, display, options, provenance);
  }
}
