import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openWasmDatabase } from "../../loaders/database/wasm-in-node.js";
import { loadStudy } from "../../loaders/load-study.js";
import { writeTables } from "../../loaders/parquet/write-tables.js";
import { prepareForPublishing } from "../../loaders/privacy/publish.js";
import { programsOf } from "../../src/components/notebook/compile/programs.js";
import { GUARD, SQL_CELLS } from "../../src/components/notebook/names.js";
import { Notebook } from "../../src/components/notebook/notebook.js";
import { vocabulary } from "../../src/components/notebook/vocabulary.js";
import { indexStudy } from "../../src/lib/store/index-study.js";
import { mountedStore } from "../../src/lib/store/mounted-store.js";
import { scratch } from "../support/cli.js";

/** A study's stored tables in a folder, as a build writes them. */
export async function storeTables(path, options = { log() {} }, asPublished = false) {
  const folder = scratch();
  const loaded = await loadStudy(path, options);
  if (asPublished) await prepareForPublishing(loaded);
  const catalogue = await indexStudy(loaded, { publish: true });
  await writeTables(loaded.db, catalogue, folder);
  loaded.db.close();
  return { folder, catalogue };
}

/** A notebook on the browser's engine. `opened` holds the stored tables that it has read. */
export async function openNotebook({ folder, catalogue }) {
  const db = await openWasmDatabase();
  const store = mountedStore(db, catalogue, async (path) => new Uint8Array(readFileSync(join(folder, path))));
  const opened = new Set();
  const open = (table, part) => opened.add(table) && store.open(table, part);
  const notebook = await Notebook.open({ ...store, open }, db);
  const run = async (sql, cell = {}, others = []) => {
    const answer = await notebook.run([...others, { name: "query", sql, ...cell }]);
    return { ...answer, figure: answer.blocks[1], rows: answer.blocks[1]?.rows };
  };
  return { notebook, run, opened };
}

/**
 * Runs cells once, as compiled, with no browser. `value(name)` is a name's value, and `run(at)` gives what a cell
 * displays: for a SQL cell, its result. `library` has any further names.
 */
export function evaluated(notebook, cells, library = {}) {
  const programs = programsOf(new Map(cells.entries()));
  const words = vocabulary(notebook, () => import("arquero"));
  const shown = new Map([...programs.keys()].map((key) => [key, []]));
  const show = async (key, queries) => {
    const { show, options } = cells[key];
    shown.get(key).push(await notebook.run(queries.with(-1, { ...queries.at(-1), show, options })));
  };
  const names = { ...words, [SQL_CELLS]: { ...words.sqlCells, show }, ...library };
  const steps = [...programs].flatMap(([key, { definitions }]) => definitions.map((step) => ({ ...step, key })));
  const compute = async (step) => {
    const values = [];
    const display = (shownValue) => shown.get(step.key).push(shownValue) && shownValue;
    for (const name of step.inputs) values.push(name === "display" ? display : await value(name));
    return new Function(GUARD, `return async (${step.inputs}) => {${step.body}\n}`)(() => {})(...values);
  };
  const once = (step) => Object.assign(step, { result: step.result ?? compute(step) }).result;
  const value = async (name) => {
    const step = steps.find(({ outputs }) => outputs.includes(name));
    if (!step && !(name in names)) throw new Error(`${name} is not defined`);
    return step ? (await once(step))[name] : names[name];
  };
  const run = async (at) => {
    if (programs.get(at).mistake) throw new Error(programs.get(at).mistake);
    for (const step of steps) if (step.key === at && !step.lazy) await once(step);
    return shown.get(at);
  };
  return { value, run };
}

/** Uneven steps, three unordered words, people who tie, repeated samples, and facets named like columns. */
export function awkwardStudy() {
  const lines = ["item,rater,kind,criterion,sample,rating,article,score,Region,reference"];
  for (let item = 0; item < 40; item++) {
    for (const [at, rater] of ["p1", "p2", "p3", "p4", "m'1", "m2"].entries()) {
      if ((item + at) % 7 === 0) continue;
      const pick = (list, salt) => list[Math.floor(Math.abs(Math.sin(item * 13 + at * 7 + salt)) * 1000) % list.length];
      const row = (criterion, sample, rating, reference = "") =>
        [
          `i${item}`,
          rater,
          at < 4 ? "human" : "model",
          criterion,
          sample,
          rating,
          `a${item % 3}`,
          `s${item % 2}`,
          "r",
          reference,
        ].join();
      for (const sample of [1, 2]) lines.push(row("uneven", sample, pick([-2, -1, 0.5, 4], sample), item < 5 ? 4 : ""));
      lines.push(row("colour", 1, pick(["red", "green", "blue"], 5)));
    }
  }
  return scratch({
    "study.yaml": `version: 1\ntitle: Awkward\nfiles: [{path: r.csv, columns: {rating: rating}}]
criteria: [{id: uneven, scale: "-2,-1,0.5,4"}, {id: colour, scale: "red,green,blue"}]`,
    "r.csv": lines.join("\n"),
  });
}
