import { literal, literals } from "../../database/sql.js";
import type { Criterion } from "../../study/criterion.js";
import { enforceLimit } from "../../study/limits.js";
import { bandIfLong, EPSILON, type Scale, scaleRange } from "../../study/scale.js";
import { parseScale } from "../../study/scale-spec.js";
import type { Draft } from "../draft.js";
import { LOGPROB_METHODS, scaleOfNumbers, UNIT_SCALE } from "../infer-scale.js";
import { sortNaturally } from "../natural-order.js";
import { count, quote } from "../problems.js";
import { isAveraged } from "../scales/mean-scores.js";
import type { Series } from "./census.js";
import { isRaw } from "./min-max.js";

/** The criteria that have ratings, the manifest's first, each with its scale. */
export function resolveCriteria(draft: Draft, census: Series[]): Criterion[] {
  const rated = new Set(census.map(({ criterion }) => criterion));
  enforceLimit("criteria", rated.size, draft.id, "Check that the criterion column names what was asked, not items.");
  const declared = new Map(draft.manifest.criteria.map((criterion) => [criterion.id, criterion]));
  const ids = [...new Set([...declared.keys(), ...draft.scales.keys(), ...sortNaturally(rated)])].filter((id) =>
    rated.has(id),
  );
  return ids.map((id) => {
    const spec = draft.scaleSpec(id);
    const own = census.filter((series) => series.criterion === id && series.valued > 0 && !isRaw(draft, series));
    const scale = bandIfLong(spec ? parseScale(spec) : (draft.scales.get(id) ?? inferScale(own)));
    draft.reading.scales.push({
      criterion: id,
      scale,
      declared: spec !== undefined,
      suspect: draft.suspectScales.has(id) || undefined,
    });
    return { ...declared.get(id), id, scale };
  });
}

function inferScale(series: Series[]): Scale {
  if (series.length === 0) return UNIT_SCALE;
  return scaleOfNumbers(
    Math.min(...series.map(({ least }) => least as number)),
    Math.max(...series.map(({ greatest }) => greatest as number)),
    series.every(({ fractions }) => fractions === 0),
  );
}

/** A value that is not on its scale becomes a missing rating; it is never clipped. */
export async function markOutOfScale(draft: Draft, { id, scale }: Criterion, census: Series[]): Promise<void> {
  const own = census.filter((series) => series.criterion === id);
  let missing = own.reduce((sum, { outOfScale }) => sum + outOfScale, 0);
  if (!draft.ratingsAreView && !own.every((series) => surelyFits(series, scale))) {
    const where = `criterion = ${literal(id)} AND ${offScale(draft, scale, "value")}
      AND NOT ${isAveraged(draft.averaged)}`;
    const [{ n }] = await draft.db.query<{ n: number }>(`SELECT count(*) AS n FROM ratings WHERE ${where}`);
    if (n > 0) await draft.db.run(`UPDATE ratings SET value = NULL, status = 'out_of_scale' WHERE ${where}`);
    missing += n;
  }
  if (missing > 0)
    draft.note(`Outside the scale of ${quote(id)}, and so counted as missing: ${count(missing, "rating")}.`);
}

function surelyFits({ least, greatest, fractions }: Series, scale: Scale): boolean {
  if (least === null || greatest === null) return true;
  const [min, max] = scaleRange(scale);
  const gapless = scale.type !== "continuous" && scale.points.every((point, step) => point === Math.ceil(min) + step);
  return least >= min && greatest <= max && (scale.type === "continuous" || (gapless && fractions === 0));
}

export function beyondRange(scale: Scale, value: string): string {
  const [min, max] = scaleRange(scale);
  return `${value} NOT BETWEEN ${literal(min - EPSILON)} AND ${literal(max + EPSILON)}`;
}

/** SQL, on a table with a `method`. Only min-max scaled scores may lie between the points of a scale. */
export function offScale({ manifest }: Draft, scale: Scale, value: string): string {
  if (scale.type === "continuous") return beyondRange(scale, value);
  const scaled = [...LOGPROB_METHODS, ...manifest.methods.filter(({ minMax }) => minMax).map(({ id }) => id)];
  const between = `${value} NOT IN (${literals(scale.points)}) AND method NOT IN (${literals(scaled)})`;
  return `(${beyondRange(scale, value)} OR (${between}))`;
}
