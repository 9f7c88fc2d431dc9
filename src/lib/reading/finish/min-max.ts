import { literal, literals } from "../../database/sql.js";
import type { Criterion } from "../../study/criterion.js";
import { scaleRange } from "../../study/scale.js";
import type { Draft } from "../draft.js";
import { LOGPROB_METHODS } from "../infer-scale.js";
import { count, quoteAll } from "../problems.js";
import type { Series } from "./census.js";

/** Whether these values are still to be min-max scaled. */
export function isRaw(draft: Draft, { rater, criterion, method }: Series): boolean {
  if (draft.manifest.methods.some(({ id, minMax }) => id === method && minMax)) return true;
  return (
    LOGPROB_METHODS.includes(method) &&
    !draft.scaledAlready.some((kept) => kept.rater === rater && kept.criterion === criterion && kept.method === method)
  );
}

/**
 * Scales raw scores to their criterion's range, per rater, criterion, method and split. The least and the greatest
 * score are taken over the items that have a given reference, or over all if none has. Returns whether any was raw.
 */
export async function scaleRawScores(draft: Draft, criteria: Criterion[], census: Series[]): Promise<boolean> {
  const { db, manifest } = draft;
  const raw = census.filter((series) => series.valued > 0 && isRaw(draft, series));
  if (raw.length === 0) return false;
  await draft.storeRatings();
  const ranges = new Map(criteria.map(({ id, scale }) => [id, scaleRange(scale)]));
  await db.run("CREATE TABLE raw_series (rater VARCHAR, criterion VARCHAR, method VARCHAR, low DOUBLE, high DOUBLE)");
  await db.insert(
    "raw_series",
    { rater: "VARCHAR", criterion: "VARCHAR", method: "VARCHAR", low: "DOUBLE", high: "DOUBLE" },
    raw.map((series) => ({
      ...series,
      low: ranges.get(series.criterion)?.[0],
      high: ranges.get(series.criterion)?.[1],
    })),
  );
  const splits = manifest.facets.filter(({ split }) => split).map(({ id }) => id);
  const joins = splits.map(
    (name, n) => `LEFT JOIN facets f${n} ON f${n}.item = r.item AND f${n}.name = ${literal(name)}`,
  );
  const methods = [...new Set(raw.map(({ method }) => method))];
  await db.run(`
    CREATE TABLE scaled AS
    SELECT position, CASE WHEN greatest > least THEN low + (high - low) * ((value - least) / (greatest - least)) END AS value
    FROM (
      SELECT r.rowid AS position, r.value, low, high,
        coalesce(min(CASE WHEN g.item IS NOT NULL THEN r.value END) OVER own, min(r.value) OVER own) AS least,
        coalesce(max(CASE WHEN g.item IS NOT NULL THEN r.value END) OVER own, max(r.value) OVER own) AS greatest
      FROM ratings r
      JOIN raw_series s ON s.rater = r.rater AND s.criterion = r.criterion AND s.method = r.method
      LEFT JOIN given g ON g.item = r.item AND g.criterion = r.criterion ${joins.join(" ")}
      WHERE r.method IN (${literals(methods)}) AND r.value IS NOT NULL
      WINDOW own AS (PARTITION BY r.rater, r.criterion, r.method ${splits.map((_, n) => `, f${n}.value`).join("")}))`);
  await db.run(`
    UPDATE ratings SET value = scaled.value, status = CASE WHEN scaled.value IS NULL THEN 'error' ELSE 'ok' END
    FROM scaled WHERE ratings.rowid = scaled.position`);
  const [{ constant }] = await db.query<{ constant: number }>("SELECT count(*) - count(value) AS constant FROM scaled");
  await db.run("DROP TABLE scaled; DROP TABLE raw_series");

  const per = ["rater", ...splits].join(" and ");
  draft.note(`Scores by ${quoteAll(methods)} were min-max scaled per ${per}, so their errors depend on that scaling.`);
  if (constant > 0) {
    draft.note(`Missing, because a rater whose scores never vary cannot be scaled: ${count(constant, "score")}.`);
  }
  const known = new Set(manifest.methods.map(({ id }) => id));
  draft.manifest = {
    ...manifest,
    methods: [...manifest.methods, ...methods.filter((id) => !known.has(id)).map((id) => ({ id, minMax: true }))].map(
      (method) => (methods.includes(method.id) ? { ...method, minMax: true } : method),
    ),
  };
  return true;
}
