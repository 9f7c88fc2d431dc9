/**
 * A `sql` block with `show` is a notebook's SQL cell: its result is a figure, and its `id` is a table in the others.
 * This makes JavaScript of those blocks, as the notebook does.
 */

import { parseInfo } from "@observablehq/framework/dist/info.js";
import type { Token } from "markdown-it";
import { compileJavaScript } from "../../../src/components/notebook/compile/javascript.js";
import { isVariable } from "../../../src/components/notebook/compile/programs.js";
import { sqlCode } from "../../../src/components/notebook/compile/sql.js";
import { SQL_CELLS } from "../../../src/components/notebook/names.js";
import { messageOf } from "../../../src/lib/study/errors.js";

const IMPORT = `import {sqlCells as ${SQL_CELLS}} from "../components/atlas.js";`;

/** Gives the further cells that a page needs, once it is known which names its code uses and does not declare. */
export type MoreCells = (free: Set<string>) => Token[];

export function compileSqlCells(tokens: Token[], onMistake: (line: number, message: string) => void): MoreCells {
  const blocks = tokens.flatMap((token, key) => {
    const { tag, attributes } = parseInfo(token.type === "fence" ? token.info : "");
    const { id: name = "", show, run, ...options } = attributes;
    const live = tag === "sql" && show !== undefined && run?.toLowerCase() !== "false";
    return live ? [{ token, key, name, source: token.content, shown: { show, options } }] : [];
  });
  const queries: Token[] = [];
  const rows: [name: string, code: Token][] = [];
  for (const block of blocks) {
    const { token, name, shown } = block;
    try {
      const code = sqlCode(block, blocks);
      token.content = `display(await ${SQL_CELLS}.result(${code.queries}, ${JSON.stringify(shown)}));`;
      queries.push(beside(token, code.query));
      if (isVariable(name.trim())) rows.push([name.trim(), beside(token, code.rows)]);
    } catch (error) {
      token.content = "";
      onMistake((token.map?.[0] ?? 0) + 2, messageOf(error));
    }
    token.info = "js";
  }
  const start = blocks.slice(0, 1).map(({ token }) => beside(token, IMPORT));
  // Rows are fetched whole, and so only where JavaScript names them.
  return (free) => [
    ...start,
    ...queries,
    ...rows.filter(([name]) => free.has(name) || usedIn(queries, name)).map(([, code]) => code),
  ];
}

/** A cell that bears the block's line, so that a mistake in it is reported there. */
function beside(block: Token, content: string): Token {
  return Object.assign(Object.create(block), { info: "js", content });
}

function usedIn(cells: Token[], name: string): boolean {
  return cells.some(({ content }) => compileJavaScript(content).inputs.includes(name));
}
