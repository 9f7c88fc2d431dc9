/** What an author's page may import. docs/pages.md describes it. */

import type { PlotOptions } from "@observablehq/plot";
import type { ColumnTable } from "arquero";
import type { Remote } from "comlink";
import type { Cell } from "../lib/database/database.js";
import { literal } from "../lib/database/sql.js";
import { Engine } from "./client/notebook/engine.js";
import { readConfig } from "./client/page-config.js";
import type { Mistake, NotebookWorker } from "./client/worker/notebook-worker.js";
import type { Rows } from "./notebook/notebook.js";

/** Filters and settings, named as after `--where`. A list keeps several values; null and an empty list keep all. */
export type Where = Record<string, string | number | (string | number)[] | null | undefined>;

const NEVER = new AbortController().signal;
let engine: Engine | undefined;

async function ask<T>(work: (api: Remote<NotebookWorker>) => Promise<T | Mistake>): Promise<T> {
  engine ??= new Engine(readConfig());
  const found = await engine.call(NEVER, work);
  if (found instanceof Object && "mistake" in found) throw new Error(found.mistake);
  return found;
}

function pairsOf(where: Where): [string, string][] {
  return Object.entries(where).flatMap(([key, values]) =>
    [values ?? []].flat().map((value): [string, string] => [key, String(value)]),
  );
}

/** Any table of `report`, under any filters. */
export async function table(name: string, where: Where = {}): Promise<ColumnTable> {
  const [{ columns, rows }, aq] = await Promise.all([
    ask<Rows>((api) => api.report(name, pairsOf(where))),
    import("npm:arquero"),
  ]);
  return aq.table(new Map(columns.map((key) => [key, rows.map((row) => row[key] ?? null)])));
}

/** Queries the study's tables. An interpolated value stays a value, and a list becomes a list of them. */
export async function sql(strings: readonly string[], ...values: (Cell | Cell[])[]): Promise<Rows["rows"]> {
  const quoted = values.map((value) => [value].flat().map(literal).join(", ") || "NULL");
  const text = strings.reduce((query, next, at) => `${query} ${quoted[at - 1]} ${next}`);
  const { columns, rows } = await ask<Rows>((api) => api.query(text));
  return Object.assign(rows, { columns });
}

/** An `<atlas-figure>` to display. Plot's options are laid over the chart's own. */
export function figure(name: string, where: Where = {}, plot?: PlotOptions): HTMLElement {
  const element = Object.assign(document.createElement("atlas-figure"), { plot });
  element.setAttribute("name", name);
  for (const [key, values] of Object.entries(where)) element.setAttribute(key, [values ?? []].flat().join(","));
  return element;
}
