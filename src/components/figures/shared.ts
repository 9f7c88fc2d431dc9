import { rollups, sum } from "d3-array";
import { crowdsOf, MOST_SHOWN_APART, POOLED } from "../../lib/analysis/crowd.js";
import { DEFAULT_WEIGHTING, weightingOf } from "../../lib/analysis/weighting.js";
import { type Finding, isFound } from "../../lib/findings/finding.js";
import type { Selection, Series } from "../../lib/selection/selection.js";
import { hasScores } from "../../lib/selection/selection.js";
import { WEIGHTINGS } from "../../lib/statistics/kappa.js";
import type { Estimate, Point } from "../../lib/statistics/value.js";
import { scaleRange } from "../../lib/study/scale.js";
import type { State } from "../../lib/study/state.js";
import { constants } from "../../lib/tables/constants.js";
import { rowsOf } from "../../lib/tables/table.js";
import { capital, counted, type Format, plural, show, withInterval } from "../../lib/text/format.js";
import { scaleEnds, valueName } from "../../lib/text/words.js";
import type { Control } from "../blocks.js";
import type { DotsSpec, Ramp } from "../charts/chart-spec.js";
import { dot, MAX_COLUMNS, rampAroundZero } from "../charts/shapes.js";

/** A page may hold several heatmaps of articles, and must stay light. */
export const MAX_ARTICLE_ROWS = 30;
const EACH_END = 10;

export function isOrdered(selection: Selection): boolean {
  return selection.scale.type !== "nominal" && hasScores(selection);
}

/** The column `method`, where there is more than one. */
export function methodColumn({ criterion }: Selection): "method"[] {
  return criterion.methods.length > 1 ? ["method"] : [];
}

/** As a figure's filter: just these raters. */
export function onlyRaters(list: Series[], { method }: Selection): State {
  return { rater: list.map(({ id }) => id), method: [method] };
}

/** As a figure's filter: the models that its columns have room for. */
export function firstModels(selection: Selection): State {
  return selection.models.length > MAX_COLUMNS ? onlyRaters(selection.models.slice(0, MAX_COLUMNS), selection) : {};
}

/** As a figure's filter: each crowd as one rater. */
export function poolingCrowds(selection: Selection): State {
  return crowdsOf(selection).length > 0 ? { crowd: [POOLED] } : {};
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

/** Of a crowd's ranked rows: a few from each end, and those that the title speaks of. */
export function endsOfCrowd<Row extends { rater: string }>(
  rows: Row[],
  finding?: Finding,
): { drawn: Row[]; note?: string } {
  if (rows.length <= MOST_SHOWN_APART) return { drawn: rows };
  const named = new Set(finding && isFound(finding) ? finding.subject : []);
  const drawn = rows.filter(({ rater }, at) => at < EACH_END || at >= rows.length - EACH_END || named.has(rater));
  const others = drawn.length > 2 * EACH_END ? ", and any others whose gap is clear" : "";
  const note = `Of ${counted(rows.length, "rater")}, the chart shows the ${EACH_END} at each end${others}; the table has them all.`;
  return { drawn, note };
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

/** The best that one answer to every item can do by mean error, as a line across a chart of errors. */
export async function constantRule(selection: Selection): Promise<DotsSpec["rules"]> {
  const rows = await rowsOf(constants, selection, ["rating", "mae"], { measure: "mae" });
  return rows.map(({ rating, mae }) => ({ value: mae.value ?? 0, label: always(selection, rating) }));
}

/** The estimate that a title quotes, as a row of its chart. Its interval may be wider than the table's. */
export function findingRow({ estimate, test, scope }: Finding, label: string): DotsSpec["rows"][number] {
  const wider = test?.general ? `, allowing for other ${plural(scope.words.article)}` : "";
  return { label: label + wider, dots: [dot(estimate ?? undefined)] };
}

export function correlationRamp(values: (number | null)[]): Ramp {
  return rampAroundZero(values, { format: "number", label: "Correlation", ends: ["opposite order", "same order"] });
}

export function always({ scale }: Selection, rating: number): string {
  return `Always answering ${valueName(scale, rating)}`;
}

/** One model by name, since a mean over the models is never one model's. */
export function whose({ models }: Selection): string {
  return models.length === 1 ? `${models[0].name}'s` : "the models'";
}

export function overModels({ models }: Selection): string {
  return models.length === 1 ? `for ${models[0].name}` : `averaged over ${counted(models.length, "model")}`;
}

export function bandsNote({ scale }: Selection): string | undefined {
  if (scale.type !== "continuous") return undefined;
  const cuts = scale.cuts.map((cut) => show(cut, "plain"));
  return `Scores are cut into ${cuts.length + 1} bands, at ${cuts.join(", ")}.`;
}

/** The axis of a chart of average scores, from one end of the scale to the other. */
export function scoreAxis(selection: Selection): Pick<DotsSpec, "type" | "axis" | "ends" | "format" | "include"> {
  const [ends, include] = [scaleEnds(selection), scaleRange(selection.scale)];
  return { type: "dots", axis: "Average score", ends, format: "number", include };
}

/** For a tooltip: "0.62 (95% interval 0.50 to 0.71) on 120 items". */
export function valueOn(estimate: Estimate | undefined, format: Format, count: number, noun: string): string {
  return `${estimate ? withInterval(estimate, format) : show(null)} on ${counted(count, noun)}`;
}
