import { join } from "node:path";
import { openWasmDatabase } from "../../loaders/database/wasm-in-node.js";
import { loadStudy } from "../../loaders/load-study.js";
import { describeProblem } from "../../src/lib/reading/problems.js";
import { loadRatingsFile } from "../../src/lib/reading/ratings-file.js";
import { TABLE_COLUMNS } from "../../src/lib/study/tables.js";
import { scratch } from "../support/cli.js";

/** A loaded study's tables as plain data, with what was logged. `ratings` are "item rater value-or-status". */
export async function contents(study) {
  const tables = {};
  for (const table of Object.keys(TABLE_COLUMNS)) {
    const order = table === "articles" || table === "raters" ? "" : "ORDER BY ALL";
    tables[table] = await study.db.query(`SELECT * FROM ${table} ${order}`);
  }
  const ratings = tables.ratings.map(({ item, rater, value, status }) => `${item} ${rater} ${value ?? status}`);
  return { tables, ratings, criteria: study.criteria, scale: study.criteria[0]?.scale, notes: study.notes };
}

async function observe(open, options) {
  const [logs, warnings] = [[], []];
  const study = await open({
    ...options,
    log: (line) => logs.push(line),
    onProblem: (p) => warnings.push(describeProblem(p)),
  });
  return {
    ...(await contents(study)),
    manifest: study.manifest,
    reading: study.reading,
    logs,
    warnings,
    close: () => study.db.close(),
  };
}

export async function loadPath(path, given) {
  const result = await observe((options) => loadStudy(path, options), given);
  result.close();
  return result;
}

export function loadFile(content, { name = "ratings.csv", ...given } = {}) {
  return loadPath(join(scratch({ [name]: content }), name), given);
}

export function studyFolder(manifest, files) {
  return scratch({ "study.yaml": `version: 1\ntitle: Test\n${manifest}`, ...files });
}

export function loadFolder(manifest, files) {
  return loadPath(studyFolder(manifest, files));
}

let engine = null;

/** The same on the browser's engine. One engine serves every call, each in a schema of its own. */
async function loadInBrowser(content, { name = "ratings.csv", ...given } = {}) {
  engine ??= await openWasmDatabase();
  const wasm = engine;
  await wasm.run("DROP SCHEMA IF EXISTS study CASCADE; CREATE SCHEMA study; SET schema = 'study'");
  const bytes = new Uint8Array(Buffer.from(content));
  try {
    return await observe((options) => loadRatingsFile(wasm, { name, bytes }, { ...options, mount: wasm.mount }), given);
  } finally {
    await wasm.run("SET schema = 'main'");
  }
}

export const ENGINES = [
  ["Node", loadFile],
  ["the browser's engine", loadInBrowser],
];
