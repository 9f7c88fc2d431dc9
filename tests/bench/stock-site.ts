import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { loadStudy } from "../../loaders/load-study.js";
import { resolveModule } from "../../loaders/package-root.js";
import { writeParquet } from "../../loaders/parquet/write-tables.js";
import { literal } from "../../src/lib/database/sql.js";
import { realSources } from "../support/environment.js";

/**
 * Writes the baseline's site for one criterion of a study, with only the columns that it needs as small integers.
 * With `csv`, the models' verdicts are written there too.
 */
export async function writeBaselines(study, criterion, folder, csv) {
  mkdirSync(folder, { recursive: true });
  const { db } = await loadStudy(study, { log() {}, ...realSources() });
  await db.run(`CREATE TABLE kept AS SELECT * FROM ratings WHERE criterion = ${literal(criterion)} AND value IS NOT NULL;
    CREATE TABLE rated AS SELECT (row_number() OVER (ORDER BY id))::INTEGER AS number, * FROM items WHERE id IN (SELECT item FROM kept);
    CREATE TABLE judges AS SELECT (row_number() OVER (ORDER BY id) - 1)::UTINYINT AS number, * FROM raters`);
  const joined = "kept v JOIN rated t ON t.id = v.item JOIN judges j ON j.id = v.rater";
  await writeParquet(
    db,
    `SELECT t.number AS item, j.number AS rater, value::UTINYINT AS value FROM ${joined} ORDER BY 1, 2`,
    join(folder, "ratings.parquet"),
  );
  await writeParquet(
    db,
    `SELECT number AS item, article, country, author, f.* EXCLUDE (item)
     FROM rated JOIN (PIVOT facets ON name USING first(value)) f ON f.item = id ORDER BY 1`,
    join(folder, "items.parquet"),
  );
  if (csv) {
    await db.run(`COPY (SELECT item, rater, ['INVALID', 'VALID'][value::INTEGER + 1] AS rating, article, country
      FROM ${joined} WHERE kind = 'model' ORDER BY t.number, j.number) TO ${literal(csv)} (HEADER)`);
  }
  writeFileSync(
    join(folder, "raters.json"),
    JSON.stringify((await db.query("SELECT id FROM judges ORDER BY number")).map(({ id }) => id)),
  );
  db.close();
  for (const name of ["duckdb-eh.wasm", "duckdb-browser-eh.worker.js"])
    copyFileSync(resolveModule(`@duckdb/duckdb-wasm/dist/${name}`), join(folder, name));
  await build({
    entryPoints: [join(import.meta.dirname, "stock-page.js")],
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    tsconfigRaw: {},
  });
  writeFileSync(
    join(folder, "index.html"),
    '<!DOCTYPE html><link rel="icon" href="data:,"><figure></figure><script type="module" src="stock-page.js"></script>',
  );
}
