/** What an author's page may import. docs/pages.md describes it. */

import { Engine } from "./client/notebook/engine.js";
import { readConfig } from "./client/page-config.js";
import type { Query, Shown } from "./notebook/cells.js";
import { vocabulary } from "./notebook/vocabulary.js";

export type { Where } from "./notebook/vocabulary.js";

const engine = new Engine(readConfig());
const words = vocabulary(engine, () => import("npm:arquero"));

export const { table, sql, figure, chartData } = words;

/** Not for authors: the build compiles each `sql` block that has `show` to calls of these. */
export const sqlCells = {
  ...words.sqlCells,
  async result(queries: Query[], shown: Shown): Promise<HTMLElement> {
    const { QueryResult } = await import("./client/notebook/query-result.js");
    const result = new QueryResult(engine, shown, () => location.href);
    await result.show(queries);
    return result.element;
  },
};
