import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Database } from "../../src/lib/database/database.js";
import { literal } from "../../src/lib/database/sql.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { packedSql, packedTable } from "../../src/lib/store/packed-scores.js";
import { partPath, type Store } from "../../src/lib/store/store.js";
import { partsOf, scoresTable, storedSql, storedTables } from "../../src/lib/store/stored-tables.js";
import { stemsSql, wordShardSql } from "../../src/lib/store/text-search.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { openDatabase } from "../database/node-database.js";

/** For the files that a first answer waits for, which are read whole. */
const READ_FIRST = ", ROW_GROUP_SIZE 2000000, COMPRESSION_LEVEL 12";

/** The browser's engine reads version 1 of the format. */
export async function writeParquet(db: Database, sql: string, path: string, more = ""): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await db.run(`COPY (${sql}) TO ${literal(path)} (FORMAT parquet, COMPRESSION zstd, PARQUET_VERSION V1${more})`);
}

/** A file's path is no pattern, and no Hive partition. */
export function parquetSql(path: string): string {
  return `read_parquet(${literal(path.replace(/[*?[]/g, "[$&]"))}, hive_partitioning = false)`;
}

/** A study's Parquet files on disk: what the build draws from, so that it sees just what a browser will. */
export function diskStore(db: Database, catalogue: Catalogue, folder: string): Store {
  return {
    db,
    catalogue,
    sorted: true,
    open: async (table, part) => parquetSql(join(folder, partPath(table, part))),
  };
}

export async function writeTables(db: Database, catalogue: Catalogue, folder: string): Promise<void> {
  for (const table of storedTables(catalogue).filter((name) => name !== "words")) {
    for (let part = 0; part < partsOf(catalogue, table); part++) {
      const sql = await storedSql(db, catalogue, table, part);
      await writeParquet(db, sql, join(folder, partPath(table, part)), table === "keys" ? READ_FIRST : "");
    }
  }
  await writePackedScores(diskStore(db, catalogue, folder), folder);
  if (partsOf(catalogue, "texts") > 1) await writeWordIndex(diskStore(db, catalogue, folder), folder);
}

async function writePackedScores({ db, catalogue, open }: Store, folder: string): Promise<void> {
  for (const criterion of catalogue.criteria.keys()) {
    for (let part = 0; part < partsOf(catalogue, scoresTable(criterion)); part++) {
      const sql = packedSql(catalogue, criterion, await open(scoresTable(criterion), part));
      await writeParquet(db, sql, join(folder, partPath(packedTable(criterion), part)), READ_FIRST);
    }
  }
}

async function writeWordIndex({ db, catalogue, open }: Store, folder: string): Promise<void> {
  await db.run("CREATE TABLE stems (stem VARCHAR, part INTEGER, shard INTEGER)");
  for (let part = 0; part < partsOf(catalogue, "texts"); part++) {
    const stems = stemsSql(await open("texts", part), await open("reasons", part), part);
    await db.run(`INSERT INTO stems SELECT *, ${wordShardSql(catalogue, "stem")} FROM (${stems})`);
  }
  for (let shard = 0; shard < partsOf(catalogue, "words"); shard++) {
    await writeParquet(
      db,
      `SELECT stem, part FROM stems WHERE shard = ${shard} ORDER BY stem, part`,
      join(folder, partPath("words", shard)),
    );
  }
}

/** Opens the Parquet files in a folder for as long as `use` takes. */
export async function withStudyIn<T>(
  folder: string,
  catalogue: Catalogue,
  use: (study: StudyData) => T | Promise<T>,
): Promise<T> {
  const db = await openDatabase();
  try {
    return await use(new StudyData(diskStore(db, catalogue, folder)));
  } finally {
    db.close();
  }
}
