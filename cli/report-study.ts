import { sum } from "d3-array";
import type { LoadOptions } from "../loaders/study-context.js";
import { StudyData } from "../src/lib/selection/study-data.js";
import { whereState } from "../src/lib/selection/where.js";
import { memoryStore } from "../src/lib/store/store.js";
import type { Catalogue } from "../src/lib/study/catalogue.js";
import { SQL_KEY } from "../src/lib/study/state.js";
import { reportBy, reportRows } from "../src/lib/tables/report.js";
import type { FlatRow } from "../src/lib/tables/rows.js";
import { keptFile } from "./report/kept-file.js";
import { type KeptStudy, keep, NotKept, reopen } from "./report/kept-study.js";

const LEAST_KEPT_RATINGS = 20_000;

/** Loads a study for questions of its own, with no files written. `asPublished`, it holds only what its site would. */
export async function openStudy(path: string, options: LoadOptions, asPublished = false): Promise<StudyData> {
  const [{ loadStudy }, { indexStudy }] = await Promise.all([
    import("../loaders/load-study.js"),
    import("../src/lib/store/index-study.js"),
  ]);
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

/** The rows can be taken once. They are made as they are taken, since a crowd has millions of pairs. */
export async function reportStudy(path: string, question: Question, options: LoadOptions): Promise<Iterable<FlatRow>> {
  const sliced = question.where?.some(([key]) => key.toLowerCase() === SQL_KEY);
  if (sliced) options.log("A SQL condition sees what the study publishes, so names and ids are as on its site.");
  const file = sliced ? undefined : await keptFile<KeptStudy>(path, options);
  const kept = file?.read();
  const rows = kept && (await answerFromKept(kept, question, options));
  if (rows) return rows;

  const said: string[] = [];
  const log = (message: string): void => {
    said.push(message);
    options.log(message);
  };
  const study = await openStudy(path, { ...options, log }, sliced);
  try {
    if (study.catalogue.simulated) log("This study is simulated: its figures describe no real model.");
    const found = await answer(study, question);
    if (file && isWorthKeeping(study.catalogue)) await file.write(await keep(study, said, kept));
    return found;
  } finally {
    study.store.db.close();
  }
}

function answer(study: StudyData, { table, where = [], by }: Question): Promise<Iterable<FlatRow>> {
  const state = whereState(study, where);
  return by === undefined ? reportRows(study, table, state) : reportBy(study, table, state, by);
}

async function answerFromKept(
  kept: KeptStudy,
  question: Question,
  { log }: LoadOptions,
): Promise<Iterable<FlatRow> | undefined> {
  try {
    const rows = await answer(reopen(kept), question);
    for (const message of kept.said) log(message);
    return rows;
  } catch (error) {
    if (error instanceof NotKept) return undefined;
    throw error;
  }
}

/** A small study is quick to read. An optional source that was out of reach today may be there tomorrow. */
function isWorthKeeping({ criteria, sources }: Catalogue): boolean {
  return sources.length === 0 && sum(criteria, ({ statuses }) => statuses.ok) >= LEAST_KEPT_RATINGS;
}
