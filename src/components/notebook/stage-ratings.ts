import type { Database } from "../../lib/database/database.js";
import { literal } from "../../lib/database/sql.js";
import { createStudyTables, insertStudyRows } from "../../lib/database/staging.js";
import type { Frame } from "../../lib/selection/frame.js";
import { StudyData } from "../../lib/selection/study-data.js";
import { indexStudy } from "../../lib/store/index-study.js";
import { numbered } from "../../lib/store/list-sql.js";
import { memoryStore, type Store } from "../../lib/store/store.js";
import type { RaterInfo } from "../../lib/study/catalogue.js";
import { UsageError } from "../../lib/study/errors.js";
import { LIMITS } from "../../lib/study/limits.js";
import { manifestSchema } from "../../lib/study/manifest.js";
import { describeScale, EPSILON, type Scale, scaleRange } from "../../lib/study/scale.js";
import { MAX_SCALE_POINTS } from "../../lib/study/scale-spec.js";
import { DEFAULT_METHOD } from "../../lib/study/tables.js";
import { counted, show } from "../../lib/text/format.js";
import type { ResultColumn } from "./result.js";
import { freshSchema, TARGET } from "./workspace.js";

const MAX_RATINGS = 5_000_000;
const ROWS = 'staged."its ratings"';

export interface Staged {
  study: StudyData;
  notes: string[];
}

/** Makes a study of the result's `item, rater, value`, so that the pages' own code can measure its agreement. */
export async function stageRatings(store: Store, columns: ResultColumn[], declared?: Scale): Promise<Staged> {
  const { db, catalogue } = store;
  const column = (name: string): ResultColumn | undefined => columns.find((each) => each.name.toLowerCase() === name);
  const numeric = column("value")?.numeric === true;
  await freshSchema(store, "staged");
  // The query's own tables are looked up in its schema.
  await db.run(`SET schema = 'cells'; CREATE TABLE ${ROWS} AS SELECT item::VARCHAR AS item, rater::VARCHAR AS rater,
    value::${numeric ? "DOUBLE" : "VARCHAR"} AS value, ${column("cluster") ? "cluster" : "NULL"}::VARCHAR AS cluster
    FROM ${TARGET} LIMIT ${MAX_RATINGS + 1}`);
  const dropped = await dropIncomplete(db);
  const scale = declared ?? (await inferScale(db, numeric));
  const value = numeric ? "value" : wordValueSql(scale);
  const [least, most] = scaleRange(scale);
  const within = `${value} BETWEEN ${literal(least - EPSILON)} AND ${literal(most + EPSILON)}`;
  const [off] = await db.query(`SELECT value FROM ${ROWS} WHERE NOT coalesce(${within}, false) LIMIT 1`);
  if (off) throw new UsageError(`The value ${off.value} is not on the chosen scale (${describeScale(scale)}).`);
  await db.run("SET schema = 'staged'");
  await createStudyTables(db);
  await stageItems(db);
  const raters = await ratersOf(store);
  // The consensus of whichever people the query chose is not the study's reference, so none is made of them.
  await insertStudyRows(db, { raters: raters.map((rater) => ({ ...rater, kind: "model" })) });
  await db.run(`DROP TABLE ratings; CREATE VIEW ratings AS
    SELECT item, rater, 'value' AS criterion, ${literal(DEFAULT_METHOD)} AS method, '1' AS sample, ${value} AS value,
      'ok' AS status, NULL::VARCHAR AS rationale FROM ${ROWS}`);
  const manifest = manifestSchema.parse({ version: 1, title: catalogue.title, terms: catalogue.terms });
  const loaded = { id: catalogue.id, manifest, criteria: [{ id: "value", scale }], db, notes: [] };
  const staged = await indexStudy(loaded, { publish: false });
  for (const [at, { kind }] of raters.entries()) staged.raters[at].kind = kind;
  const study = new StudyData(memoryStore(db, staged), "staged");
  if (hasRepeats(await study.frame(0))) await refuseRepeats(db);
  const notes = [
    `From every row of the query. Its values are read as ${describeScale(scale)}.`,
    ...(dropped > 0 ? [`Left out: ${counted(dropped, "row")} without an item, a rater or a value.`] : []),
    ...(column("cluster") ? [] : ["With no cluster column, intervals take the items as independent."]),
  ];
  return { study, notes };
}

/** Returns how many incomplete rows it dropped. */
async function dropIncomplete(db: Database): Promise<number> {
  const [{ found }] = await db.query<{ found: number }>(`SELECT count(*) AS found FROM ${ROWS}`);
  if (found > MAX_RATINGS)
    throw new UsageError(`This chart takes at most ${show(MAX_RATINGS, "count")} rows. Filter the query.`);
  const [{ Count: dropped }] = await db.query<{ Count: number }>(
    `DELETE FROM ${ROWS} WHERE item IS NULL OR rater IS NULL OR value IS NULL`,
  );
  if (dropped === found) throw new UsageError("No row has an item, a rater and a value.");
  return dropped;
}

async function stageItems(db: Database): Promise<void> {
  await db.run(`CREATE TABLE clusters AS SELECT item, min(cluster) AS first, max(cluster) AS last FROM ${ROWS} GROUP BY item;
    INSERT INTO items (id, cluster) SELECT item, first FROM clusters`);
  const [split] = await db.query("SELECT item FROM clusters WHERE first <> last LIMIT 1");
  if (split) throw new UsageError(`The item ${split.item} is in more than one cluster. Give each item one.`);
}

/** An item's scores are in the order of their raters, so this is far quicker than to ask the engine. */
function hasRepeats({ start, series }: Frame): boolean {
  for (let item = 0; item + 1 < start.length; item++)
    for (let at = start[item] + 1; at < start[item + 1]; at++) if (series[at] === series[at - 1]) return true;
  return false;
}

async function refuseRepeats(db: Database): Promise<never> {
  const [twice] = await db.query(`SELECT item, rater FROM ${ROWS} GROUP BY item, rater HAVING count(*) > 1 LIMIT 1`);
  throw new UsageError(
    `${twice.rater} has more than one value for the item ${twice.item}. Keep to one criterion, method and sample.`,
  );
}

async function inferScale(db: Database, numeric: boolean): Promise<Scale> {
  const found = await db.query(`SELECT DISTINCT value FROM ${ROWS} ORDER BY value LIMIT ${MAX_SCALE_POINTS + 1}`);
  const values = found.map(({ value }) => value);
  const length = numeric ? Number(values.at(-1)) - Number(values[0]) + 1 : values.length;
  if (length > MAX_SCALE_POINTS || (numeric && !values.every(Number.isInteger)))
    throw new UsageError(
      `Agreement needs categories: at most ${MAX_SCALE_POINTS} whole numbers in a row, or words. Select “category AS value”, or choose the scale that the values are on.`,
    );
  const points = Array.from({ length }, (_, step) => step + (numeric ? Number(values[0]) : 0));
  return { type: numeric ? "ordinal" : "nominal", points, labels: (numeric ? points : values).map(String) };
}

function wordValueSql(scale: Scale): string {
  if (scale.type === "continuous") return "NULL::DOUBLE";
  const words = scale.labels.map((label, at) => `WHEN ${literal(label)} THEN ${literal(scale.points[at])}`);
  return `CASE value ${words.join(" ")} END`;
}

/** The study's own raters keep their names, kinds and order. */
async function ratersOf({ db, catalogue }: Store): Promise<RaterInfo[]> {
  const known = catalogue.raters.map(({ id, name, kind }) => [id, name, kind]);
  const raters = await db.query<RaterInfo>(
    `SELECT rater AS id, coalesce(name, rater) AS name, coalesce(kind, 'model') AS kind, NULL::VARCHAR AS family
     FROM (SELECT DISTINCT rater FROM ${ROWS}) LEFT JOIN ${numbered(known, "r", "id", "name", "kind")} ON r.id = rater
     ORDER BY k NULLS LAST, rater LIMIT ${LIMITS.raters[0] + 1}`,
  );
  if (raters.length < 2 || raters.length > LIMITS.raters[0])
    throw new UsageError(`Agreement needs from 2 to ${show(LIMITS.raters[0], "count")} raters. Change the query.`);
  return raters;
}
