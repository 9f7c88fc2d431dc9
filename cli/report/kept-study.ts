import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "../../src/lib/database/database.js";
import { literal } from "../../src/lib/database/sql.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { openWhole } from "../../src/lib/store/store.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { reportTable } from "../../src/lib/tables/report.js";

/** What `StudyData` has read that most tables need. None of it holds an item's id or text. */
const KEPT_LOADS = /^(?:keys$|frame |failures )/;

/** Enough of a study to give most of its tables without its files. */
export interface KeptStudy {
  catalogue: Catalogue;
  /** The reading and its warnings, which are said with every table. */
  said: string[];
  loads: Map<string, unknown>;
  /** The items' keys as Parquet, on which DuckDB answers filters. */
  keys: Uint8Array;
}

/** A question needs more of the study than was kept. */
export class NotKept extends Error {}

/** The criteria that have been read, by their ids. */
function criteriaIn({ catalogue, loads }: Pick<KeptStudy, "catalogue" | "loads">): string[] {
  return catalogue.criteria.filter((_, index) => loads.has(`frame ${index}`)).map(({ id }) => id);
}

/** What a study has read so far, with the criteria of an `earlier` keeping. */
export async function keep(study: StudyData, said: string[], earlier?: KeptStudy): Promise<KeptStudy> {
  const { catalogue, store } = study;
  const criteria = [...criteriaIn({ catalogue, loads: study.loads }), ...(earlier ? criteriaIn(earlier) : [])];
  // This table reads all that is kept of a criterion.
  for (const id of new Set(criteria)) await reportTable(study, "missing", { criterion: [id] });
  const loads = new Map<string, unknown>();
  for (const [name, load] of study.loads) if (KEPT_LOADS.test(name)) loads.set(name, await load);

  const { writeParquet } = await import("../../loaders/parquet/write-tables.js");
  const folder = await mkdtemp(join(tmpdir(), "alignment-atlas-"));
  try {
    await writeParquet(store.db, `FROM ${await openWhole(store, "keys")}`, join(folder, "keys"));
    return { catalogue, said, loads, keys: await readFile(join(folder, "keys")) };
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function reopen({ catalogue, loads, keys }: KeptStudy): StudyData {
  const db = onDemand(async () => {
    const { openDatabase } = await import("../../loaders/database/node-database.js");
    const { withDiskHost } = await import("../../loaders/files/disk.js");
    const opened = await openDatabase();
    await withDiskHost(opened, async ({ mount }) =>
      opened.run(`CREATE TABLE ${study.keysTable} AS FROM read_parquet(${literal(await mount("keys", keys))})`),
    );
    return opened;
  });
  const study = new StudyData({ catalogue, db, sorted: true, open: () => Promise.reject(new NotKept()) });
  for (const [name, value] of loads) study.loads.set(name, Promise.resolve(value));
  return study;
}

/** Starting the engine takes longer than most tables do, and a table with no filter never asks it anything. */
function onDemand(open: () => Promise<Database>): Database {
  let opening: Promise<Database> | undefined;
  const engine = (): Promise<Database> => {
    opening ??= open();
    return opening;
  };
  return {
    run: async (sql) => (await engine()).run(sql),
    query: async (sql) => (await engine()).query(sql),
    scan: async (sql, onBatch) => (await engine()).scan(sql, onBatch),
    insert: async (table, columns, rows) => (await engine()).insert(table, columns, rows),
    close: () => void opening?.then((db) => db.close()),
  };
}
