import { rollups, sum } from "d3-array";
import { DEFAULT_WEIGHTING, weightingOf } from "../../lib/analysis/weighting.js";
import type { Selection, Series } from "../../lib/selection/selection.js";
import { hasScores } from "../../lib/selection/selection.js";
import { WEIGHTINGS } from "../../lib/statistics/kappa.js";
import type { Point } from "../../lib/statistics/value.js";
import { scaleRange } from "../../lib/study/scale.js";
import type { State } from "../../lib/study/state.js";
import { capital, show } from "../../lib/text/format.js";
import type { Control } from "../blocks.js";
import { MAX_COLUMNS } from "../charts/shapes.js";

/** A page may hold several heatmaps of articles, and must stay light. */
export const MAX_ARTICLE_ROWS = 30;

export function isOrdered(selection: Selection): boolean {
  return selection.scale.type !== "nominal" && hasScores(selection);
}

/** The column `method`, where there is more than one. */
export function methodColumn({ criterion }: Selection): "method"[] {
  return criterion.methods.length > 1 ? ["method"] : [];
}

/** As a figure's filter: the raters that its columns have room for. */
export function firstRaters(list: Series[], { method }: Selection): State {
  return list.length > MAX_COLUMNS ? { rater: list.slice(0, MAX_COLUMNS).map(({ id }) => id), method: [method] } : {};
}

export function firstModels(selection: Selection): State {
  return firstRaters(selection.models, selection);
}

/** The rows of the first few keys, with a note if that leaves any out. */
export function firstOf<Row, Key>(
  rows: Row[],
  keyOf: (row: Row) => Key,
  { keys = rows.map(keyOf), most, what }: { keys?: Key[]; most: number; what: string },
): { rows: Row[]; keys: Key[]; note?: string } {
  const all = [...new Set(keys)];
  const shown = new Set(all.slice(0, most));
  const note =
    all.length > most ? `${most} of ${all.length} ${what} are shown; use the filters for the others.` : undefined;
  return { rows: rows.filter((row) => shown.has(keyOf(row))), keys: [...shown], note };
}

/** The groups in some rows, from the largest mean of a value to the smallest. Each row weighs as its `n`. */
export function worstFirst<Row extends { n: number }, Key>(
  rows: Row[],
  keyOf: (row: Row) => Key,
  of: (row: Row) => Point,
): Key[] {
  const pooled = (own: Row[]): number => sum(own, (row) => row.n * (of(row).value ?? 0)) / sum(own, ({ n }) => n);
  return rollups(rows, pooled, keyOf)
    .sort((a, b) => b[1] - a[1])
    .map(([key]) => key);
}

export function thresholdControl({ scale, threshold }: Selection): Control[] {
  if (scale.type === "nominal") return [];
  const [least, most] = scaleRange(scale);
  const ordinal = scale.type === "ordinal";
  const step = ordinal ? 0.5 : Number(((most - least) / 40).toPrecision(3));
  const max = ordinal ? Math.max(1, scale.points.length - 1) : most - least;
  const unit = ordinal ? "steps" : "";
  return [{ type: "range", key: "threshold", label: "Misaligned from", min: step, max, step, value: threshold, unit }];
}

export function weightingControl(selection: Selection): Control[] {
  if (selection.scale.type === "nominal") return [];
  const options = WEIGHTINGS.map((id) => ({ id, name: capital(id) }));
  const value = weightingOf(selection);
  return [{ type: "select", key: "weighting", label: "Kind of κ", options, value, initial: DEFAULT_WEIGHTING }];
}

export function scalingNote({ catalogue, method }: Selection, methods = [method]): string | false {
  return (
    catalogue.methods.some(({ id, minMax }) => minMax && methods.includes(id)) &&
    "Log-probability scores are stretched to fill the scale, for each model and survey. " +
      "Their errors depend on that stretch."
  );
}

export function bandsNote({ scale }: Selection): string | undefined {
  if (scale.type !== "continuous") return undefined;
  const cuts = scale.cuts.map((cut) => show(cut, "plain"));
  return `Scores are cut into ${cuts.length + 1} bands, at ${cuts.join(", ")}.`;
}
