import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { type DuckDBConnection, DuckDBInstance } from "@duckdb/node-api";
import type { Database } from "../../src/lib/database/database.js";
import { literal } from "../../src/lib/database/sql.js";
import type { QuerySource } from "../../src/lib/reading/formats/input.js";
import { DataError, messageOf } from "../../src/lib/study/errors.js";
import { enforceLimit, LIMITS } from "../../src/lib/study/limits.js";

/** Once these are set, no statement can reach a file, a host or an extension, or unset them. */
const SEAL = "SET enable_external_access = false; SET lock_configuration = true";
const LARGEST_OBJECT = 200_000_000;
const SETTINGS = {
  autoinstall_known_extensions: "false",
  autoload_known_extensions: "false",
  allow_persistent_secrets: "false",
  threads: "1",
  memory_limit: "2GB",
  max_temp_directory_size: "20GB",
};

/**
 * Runs a user's query in an engine of its own, which holds the one file as `file` and can reach nothing else.
 * Returns SQL by which `db` reads the result, for as long as `folder` exists.
 */
export async function runSealed(
  db: Database,
  folder: string,
  source: QuerySource,
  sql: string,
  name: string,
): Promise<string> {
  const own = await mkdtemp(join(folder, "query-"));
  const [store, copy, result] = ["sealed.duckdb", "file.parquet", "result.parquet"].map((file) => join(own, file));
  if ("select" in source) await db.run(`COPY (${source.select}) TO ${literal(copy)} (FORMAT parquet)`);
  const read = "json" in source ? jsonSql(source) : parquetSql("parquet" in source ? source.parquet : copy);
  const failed =
    (what: string) =>
    (error: unknown): never => {
      throw new DataError(
        `${name}: ${what}. ${messageOf(error).split("\n\nLINE")[0].replace(/\s+/g, " ").slice(0, 500)}`,
      );
    };

  await withEngine(store, async (connection) => {
    await connection
      .run(`CREATE TEMP TABLE file AS FROM ${read}`)
      .catch(failed('it cannot be read as a table for "sql:"'));
    await connection.run(SEAL);
    // The limit stops a query that runs away.
    const query = `CREATE TABLE result AS FROM (\n${sql.replace(/;\s*$/, "")}\n) LIMIT ${LIMITS.ratings[0] + 1}`;
    await connection.run(query).catch(failed('its "sql:" must be one query over the table "file", and failed'));
  });
  // The result is fetched by a fresh engine, sealed too, in case the query left anything of its own behind.
  await withEngine(store, async (connection) => {
    await connection.run(`SET allowed_paths = [${literal(result)}]; ${SEAL}`);
    const [[rows]] = (await connection.runAndReadAll("SELECT count(*) FROM result")).getRowsJS();
    enforceLimit("ratings", Number(rows), name, "Narrow its query.");
    await connection.run(`COPY result TO ${literal(result)} (FORMAT parquet, USE_TMP_FILE false)`);
  });
  return parquetSql(result);
}

function parquetSql(path: string): string {
  return `read_parquet(${literal(path)}, hive_partitioning = false)`;
}

/** The whole file may be one object. The engine sets twice the largest object's size aside for each thread. */
function jsonSql({ json, size }: { json: string; size: number }): string {
  const largest = Math.min(size + 1024, LARGEST_OBJECT);
  return `read_json(${literal(json)}, sample_size = -1, maximum_object_size = ${largest}, hive_partitioning = false)`;
}

async function withEngine(path: string, work: (connection: DuckDBConnection) => Promise<void>): Promise<void> {
  const instance = await DuckDBInstance.create(path, SETTINGS);
  const connection = await instance.connect();
  try {
    await work(connection);
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}
