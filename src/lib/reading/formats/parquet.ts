import { identifier, literal } from "../../database/sql.js";
import { DataError, messageOf } from "../../study/errors.js";
import { enforceLimit } from "../../study/limits.js";
import { type Host, type Input, workingName } from "./input.js";
import type { Sheet } from "./sheet.js";

export async function readParquet(host: Host, input: Input): Promise<Sheet> {
  enforceLimit("streamedBytes", input.size, input.name, "Split it.");
  return sheetOfRelation(host, input.name, `read_parquet(${literal(await input.path())}, hive_partitioning = false)`);
}

/** Typed columns, which `source` reads from Parquet, as text. */
export async function sheetOfRelation({ db }: Host, file: string, source: string): Promise<Sheet> {
  const damaged = (error: unknown): never => {
    throw new DataError(`${file} cannot be read as Parquet; is it complete? ${messageOf(error).split("\n")[0]}`);
  };
  const columns = await db
    .query<{ column_name: string; column_type: string }>(`DESCRIBE SELECT * FROM ${source}`)
    .catch(damaged);
  enforceLimit("columns", columns.length, file, "Save it with a row for each rating.");
  // The footer knows the count, so a small file of very many rows is refused before it is unpacked.
  const [{ n }] = await db.query<{ n: number }>(`SELECT count(*) AS n FROM ${source}`).catch(damaged);
  enforceLimit("ratings", n, file, "Split the study.");
  const cells = columns.map(({ column_name: name, column_type: type }, index) => {
    const text = `CAST(${identifier(name)} AS VARCHAR)`;
    // One missing value makes pandas store the id 7 as 7.0.
    return `${/^(DOUBLE|FLOAT)$/.test(type) ? `regexp_replace(${text}, '\\.0$|^-?nan$', '')` : text} AS c${index}`;
  });
  const table = workingName("sheet");
  await db.run(`CREATE TABLE ${table} AS SELECT ${cells.join(", ")} FROM ${source}`).catch(damaged);
  const header = columns.map(({ column_name: name }) => name);
  return { file, table, header, position: "rowid + 1", unit: "row", above: [] };
}
