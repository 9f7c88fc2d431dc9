import { messageOf } from "../../../lib/study/errors.js";
import type { NotebookCell } from "../cells.js";
import { BUILT_INS, SQL_CELLS } from "../names.js";
import { compileJavaScript, type Definition } from "./javascript.js";
import { compileMarkdown, placeMark } from "./markdown.js";
import { type SqlSource, sqlCode } from "./sql.js";

/** What the sandbox is given of a cell. */
export interface Program {
  /** Its output's HTML, with its places marked. */
  markup: string;
  definitions: Definition[];
  /** Why it cannot run. */
  mistake?: string;
}

/** Compiling runs nothing, so it is safe on a stranger's cells. */
export function programsOf(cells: Map<number, NotebookCell>): Map<number, Program> {
  const queries = [...cells].flatMap(([key, { type, name = "", source }]) =>
    type === "sql" && source.trim() !== "" ? [{ key, name, source }] : [],
  );
  const compile = (key: number, { type, source }: NotebookCell): Program => {
    if (source.trim() === "") return { markup: "", definitions: [] };
    if (type === "js") return { markup: placeMark(0), definitions: [{ ...compileJavaScript(source), place: 0 }] };
    if (type === "sql") return sqlProgram(queries.find((each) => each.key === key) as SqlSource, queries);
    const { markup, expressions } = compileMarkdown(source);
    return { markup, definitions: expressions.map((code, place) => ({ ...compileJavaScript(`(${code}\n)`), place })) };
  };
  return new Map(
    Array.from(cells, ([key, cell]) => {
      try {
        return [key, compile(key, cell)];
      } catch (error) {
        return [key, { markup: "", definitions: [], mistake: messageOf(error) }];
      }
    }),
  );
}

function sqlProgram(cell: SqlSource, all: SqlSource[]): Program {
  const { query, queries, rows } = sqlCode(cell, all);
  const shown = `await ${SQL_CELLS}.show(${cell.key}, ${queries});`;
  const definitions = [query, shown].map(compileJavaScript);
  if (isVariable(cell.name.trim())) definitions.push({ ...compileJavaScript(rows), lazy: true });
  return { markup: "", definitions };
}

/** A cell called `table`, `class` or `Two words` is a table in SQL, but has no name in JavaScript. */
export function isVariable(name: string): boolean {
  try {
    return !BUILT_INS.includes(name) && compileJavaScript(`const ${name} = 0;`).outputs.join() === name;
  } catch {
    return false;
  }
}

/** These cells, and every cell that they depend on. */
export function withInputs(keys: Iterable<number>, programs: Map<number, Program>): Set<number> {
  const found = new Set([...keys].filter((key) => programs.has(key)));
  for (const key of found) {
    const wanted = new Set(programs.get(key)?.definitions.flatMap(({ inputs }) => inputs));
    for (const [other, program] of programs) if (outputsOf(program).some((name) => wanted.has(name))) found.add(other);
  }
  return found;
}

export function outputsOf({ definitions }: Program): string[] {
  return definitions.flatMap(({ outputs }) => outputs);
}
