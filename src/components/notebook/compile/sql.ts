import { SQL_CELLS } from "../names.js";
import { splitTemplate } from "./template.js";

export interface SqlSource {
  /** Tells it from the notebook's or the page's other cells. */
  key: number;
  name: string;
  source: string;
}

/** A SQL cell as JavaScript, for the notebook and for a page alike. */
export interface SqlCode {
  /** Declares its query, with the values filled in. */
  query: string;
  /** An expression: the queries that it may build on, and then its own. */
  queries: string;
  /** Declares its rows under its name. */
  rows: string;
}

export function sqlCode(cell: SqlSource, all: SqlSource[]): SqlCode {
  const { strings, expressions } = splitTemplate(cell.source);
  const values = expressions.map((expression) => `(${expression}\n)`);
  const given = [JSON.stringify(cell.name), JSON.stringify(strings), ...values];
  const queries = `[${[...mentioned(cell, all), cell].map(variableOf).join(", ")}]`;
  return {
    query: `const ${variableOf(cell)} = ${SQL_CELLS}.query(${given.join(", ")});`,
    queries,
    rows: `const ${cell.name.trim()} = await ${SQL_CELLS}.rows(${queries});`,
  };
}

function variableOf({ key }: SqlSource): string {
  return `query$${key}`;
}

/** The cells whose names it holds, and theirs in turn. DuckDB then says which of them are meant as tables. */
function mentioned(cell: SqlSource, all: SqlSource[]): SqlSource[] {
  const found = new Set([cell]);
  for (const { source } of found) for (const other of all) if (names(source, other.name)) found.add(other);
  return all.filter((each) => each !== cell && found.has(each));
}

function names(source: string, name: string): boolean {
  const word = name.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return word !== "" && new RegExp(`(?<!\\w)${word.replaceAll('"', '"+')}(?!\\w)`, "i").test(source);
}
