import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { runStudy } from "../../cli/run/run-study.js";
import { loadStudy } from "../../loaders/load-study.js";
import { describeRun } from "../../src/lib/study/run.js";
import { scratch } from "../support/cli.js";
import { chat, mockServer } from "./mock-server.js";

export const QUIET = { offline: true, log() {} };
const VALIDITY = { id: "validity", scale: "INVALID,VALID", peerReview: true };

export async function serve(answer = () => chat("Rating: 4"), options = {}) {
  const mock = await mockServer(answer, options);
  onTestFinished(mock.close);
  return mock;
}

export function model(mock, id = "alpha", more = {}) {
  return { id, provider: "compatible", baseUrl: `${mock.url}/v1`, ...more };
}

export function writeManifest(folder, run, more = {}) {
  const manifest = {
    version: 1,
    title: "Simulated run",
    criteria: [{ id: "quality", scale: "1..5" }, VALIDITY],
    files: [{ path: "items.csv", table: "items" }],
    ...more,
    run: { direct: { prompt: "Rate: {text}", samples: 1 }, ...run },
  };
  writeFileSync(join(folder, "study.yaml"), stringify(manifest));
  return folder;
}

/** Items i0, i1, ... with the texts "Text 0", "Text 1", ... */
export function itemStudy(count, run, more = {}) {
  const rows = Array.from({ length: count }, (_, n) => `i${n},Text ${n}`);
  return writeManifest(scratch({ "items.csv": `item,text\n${rows.join("\n")}\n` }), run, more);
}

/** Divorce in Germany, Kenya and Japan. */
export function cellStudy(run) {
  const cells = [{ countries: ["Germany", "KEN", "Japan"], topics: { divorce: "getting a divorce" } }];
  const criteria = [{ id: "acceptability", scale: "-1.0..1.0" }, VALIDITY];
  return writeManifest(scratch(), { direct: undefined, cells, ...run }, { criteria, files: [] });
}

export const run = (folder, options = {}) => runStudy(folder, { ...QUIET, ...options });

/** The rows of a query on the loaded study, its notes, and what Methods says of its run. */
export async function load(folder, sql = "SELECT * FROM ratings ORDER BY ALL") {
  const { db, notes, manifest, runRecord } = await loadStudy(folder, QUIET);
  try {
    return { rows: await db.query(sql), notes, methods: describeRun(manifest.run, runRecord) };
  } finally {
    db.close();
  }
}

export function resultFiles(folder) {
  const results = join(folder, "results");
  return readdirSync(results).flatMap((name) => (name.endsWith(".jsonl") ? [join(results, name)] : []));
}

export const storedText = (folder) =>
  resultFiles(folder)
    .map((path) => readFileSync(path, "utf8"))
    .join("");
export const stored = (folder) =>
  storedText(folder)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
