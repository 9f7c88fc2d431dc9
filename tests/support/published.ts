import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openWasmDatabase } from "../../loaders/database/wasm-in-node.js";
import { writeStudyData } from "../../loaders/parquet/write-study-data.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { earlyStore } from "../../src/lib/store/early-store.js";
import { mountedStore } from "../../src/lib/store/mounted-store.js";
import { scratch } from "./cli.js";

/** A study's files as a build publishes them. */
export async function publishTo(path, options = { log() {} }) {
  const folder = scratch();
  const { catalogue } = await writeStudyData(path, folder, options);
  return { folder, catalogue, read: async (file) => new Uint8Array(readFileSync(join(folder, file))) };
}

/** Those files before the engine has started. `started` counts its starts. */
export function beforeEngine({ catalogue, read }) {
  const start = () => {
    study.started++;
    return openWasmDatabase();
  };
  const study = Object.assign(new StudyData(earlyStore(catalogue, read, start)), { started: 0 });
  return study;
}

/** Those files on the browser's engine. */
export async function inBrowserEngine({ catalogue, read }) {
  return new StudyData(mountedStore(await openWasmDatabase(), catalogue, read));
}
