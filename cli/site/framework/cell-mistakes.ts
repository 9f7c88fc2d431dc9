import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import globals from "globals";
import { LIBRARIES } from "./libraries.js";

interface Named {
  name: string;
  start?: number;
}

/** What Framework's parser finds in a cell. */
export interface CellNode {
  input: string;
  declarations: Named[] | null;
  references: Named[];
  imports: (Named & { type: "local" | "global" })[];
  files: Named[];
}

interface CellMistake {
  cell: CellNode;
  /** Lines from the cell's first. */
  offset: number;
  message: string;
}

const LIBRARY_NAMES = ["Plot", "d3", "aq", "Arrow", "Inputs", "topojson", "html", "svg", "htl", "sql"];
const FRAMEWORK_NAMES = "display view width dark now resize invalidation visibility FileAttachment Generators Mutable";
const KNOWN = new Set([
  ...LIBRARY_NAMES,
  ...FRAMEWORK_NAMES.split(" "),
  ...Object.keys({ ...globals.builtin, ...globals.browser }),
]);
const IMPORTABLE = [...LIBRARIES, "@observablehq/inputs", "@observablehq/stdlib"].map((name) => `npm:${name}`);

export function linesBefore(text: string, position = 0): number {
  return text.slice(0, Math.max(0, position)).split("\n").length - 1;
}

function declaredIn(cells: CellNode[]): Named[] {
  return cells.flatMap(({ declarations }) => declarations ?? []);
}

/** The names that the page uses, and that none of its cells declares. */
export function freeNames(cells: CellNode[]): Set<string> {
  const declared = new Set(declaredIn(cells).map(({ name }) => name));
  return new Set(
    cells.flatMap(({ references }) => references.map(({ name }) => name)).filter((name) => !declared.has(name)),
  );
}

/** What would fail in the browser, or make Framework fail or ask a registry. `path` is the page's, from `src`. */
export function mistakesIn(cells: CellNode[], path: string): CellMistake[] {
  const free = freeNames(cells);
  const declared = declaredIn(cells);
  const local = (name: string): string => join("src", posix.resolve(posix.dirname(path), name));
  const exists = (name: string): boolean =>
    [name, name.replace(/\.js$/, ".ts")].some((each) => existsSync(local(each)));
  const missing = (name: string): string =>
    `There is no file ${name}. A page can read only the files in its own folder.`;
  return cells.flatMap((cell) => {
    const found = (list: Named[], message: (name: string) => string): CellMistake[] =>
      list.map(({ name, start }) => ({
        cell,
        offset: linesBefore(cell.input, start ?? cell.input.indexOf(name.replace(/^\.\//, ""))),
        message: message(name),
      }));
    const [own, foreign] = (["local", "global"] as const).map((kind) =>
      cell.imports.filter(({ type }) => type === kind),
    );
    return [
      ...found(
        cell.references.filter(({ name }) => free.has(name) && !KNOWN.has(name)),
        (name) => `${name} is not defined. Beside its own names, a page has ${LIBRARY_NAMES.join(", ")}.`,
      ),
      ...found(
        (cell.declarations ?? []).filter((each) => declared.find(({ name }) => name === each.name) !== each),
        (name) => `${name} is defined more than once on this page.`,
      ),
      ...found(
        [...own, ...cell.files].filter(({ name }) => !exists(name)),
        missing,
      ),
      ...found(
        foreign.filter(({ name }) => !IMPORTABLE.includes(name) && name !== "observablehq:stdlib"),
        (name) =>
          `${name} would come from a third party. Put the module beside the page, or use ${IMPORTABLE.join(", ")}.`,
      ),
    ];
  });
}
