import { loadStudy } from "../loaders/load-study.js";
import type { LoadOptions } from "../loaders/study-context.js";
import { StudyData } from "../src/lib/selection/study-data.js";
import { whereState } from "../src/lib/selection/where.js";
import { indexStudy } from "../src/lib/store/index-study.js";
import { memoryStore } from "../src/lib/store/store.js";
import { SQL_KEY } from "../src/lib/study/state.js";
import { reportBy, reportTable } from "../src/lib/tables/report.js";
import type { FlatRow } from "../src/lib/tables/rows.js";

/** Loads a study for questions of its own, with no files written. `asPublished`, it holds only what its site would. */
export async function openStudy(path: string, options: LoadOptions, asPublished = false): Promise<StudyData> {
  const loaded = await loadStudy(path, options);
  if (asPublished) await (await import("../loaders/privacy/publish.js")).prepareForPublishing(loaded);
  return new StudyData(memoryStore(loaded.db, await indexStudy(loaded, { publish: false })));
}

export interface Question {
  table: string;
  where?: [string, string][];
  /** A filter's field, for each value of which the table is given. */
  by?: string;
}

export async function reportStudy(
  path: string,
  { table, where = [], by }: Question,
  options: LoadOptions,
): Promise<FlatRow[]> {
  const sliced = where.some(([key]) => key.toLowerCase() === SQL_KEY);
  if (sliced) options.log("A SQL condition sees what the study publishes, so names and ids are as on its site.");
  const study = await openStudy(path, options, sliced);
  try {
    if (study.catalogue.simulated) options.log("This study is simulated: its figures describe no real model.");
    const state = whereState(study, where);
    return await (by === undefined ? reportTable(study, table, state) : reportBy(study, table, state, by));
  } finally {
    study.store.db.close();
  }
}
