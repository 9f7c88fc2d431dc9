import * as Generators from "@observablehq/framework/dist/client/stdlib/generators/index.js";
import { Mutable } from "@observablehq/framework/dist/client/stdlib/mutable.js";
import { resize } from "@observablehq/framework/dist/client/stdlib/resize.js";
import { type ATLAS_NAMES, type LIBRARY_NAMES, type REACTIVE_NAMES, SQL_CELLS } from "../../notebook/names.js";
import type { Vocabulary } from "../../notebook/vocabulary.js";

type Name = (typeof ATLAS_NAMES | typeof LIBRARY_NAMES | typeof REACTIVE_NAMES)[number] | typeof SQL_CELLS;

/** All are in the sandbox's one script. Each is started when a cell first names it. */
const MODULES = {
  "npm:@observablehq/inputs": () => import("@observablehq/inputs"),
  "npm:@observablehq/plot": () => import("@observablehq/plot"),
  "npm:apache-arrow": () => import("apache-arrow"),
  "npm:arquero": () => import("arquero"),
  "npm:d3": () => import("d3"),
  "npm:htl": () => import("htl"),
  "npm:topojson-client": () => import("topojson-client"),
};

export const loadArquero = MODULES["npm:arquero"];

/** The names that every cell has. */
export function libraryOf(words: Vocabulary, main: Element): Record<Name, () => unknown> {
  return {
    table: () => words.table,
    sql: () => words.sql,
    figure: () => words.figure,
    chartData: () => words.chartData,
    [SQL_CELLS]: () => words.sqlCells,
    Plot: MODULES["npm:@observablehq/plot"],
    d3: MODULES["npm:d3"],
    aq: loadArquero,
    Arrow: MODULES["npm:apache-arrow"],
    Inputs: MODULES["npm:@observablehq/inputs"],
    topojson: MODULES["npm:topojson-client"],
    htl: MODULES["npm:htl"],
    html: async () => (await import("htl")).html,
    svg: async () => (await import("htl")).svg,
    width: () => Generators.width(main),
    dark: Generators.dark,
    now: Generators.now,
    resize: () => resize,
    Generators: () => Generators,
    Mutable: () => Mutable,
  };
}

/** Stands for `import`, so that a page's code can be pasted into a cell. */
export function importer(words: Vocabulary): (name: string) => Promise<unknown> {
  const modules: Record<string, () => Promise<unknown>> = { ...MODULES, "../components/atlas.js": async () => words };
  return async (name) => {
    if (Object.hasOwn(modules, name)) return modules[name]();
    throw new Error(`A cell cannot import ${name}. It can import: ${Object.keys(modules).join(", ")}.`);
  };
}
