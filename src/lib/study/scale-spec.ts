import * as z from "zod";
import { DataError } from "./errors.js";
import { equalCuts, type Scale } from "./scale.js";

export const MAX_SCALE_POINTS = 101;
const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);

export const scaleSpecSchema = z.union([
  z
    .string()
    .describe(
      "1..5 (ordinal), -1.0..1.0 (continuous), -1,-0.5,0.5,1 (ordinal), low<mid<high (ordinal) or INVALID,VALID (nominal)",
    ),
  z.strictObject({
    type: z.enum(["ordinal", "nominal"]),
    points: z.array(z.number()).optional(),
    labels: z.array(word).optional(),
  }),
  z.strictObject({
    type: z.literal("continuous"),
    min: z.number(),
    max: z.number(),
    bands: z
      .union([z.int().min(2).max(20), z.array(z.number()).min(1).max(19)])
      .optional()
      .describe("A number of equal bands, or their inner edges"),
  }),
]);
export type ScaleSpec = z.infer<typeof scaleSpecSchema>;

/** Reads a scale as it is written in a manifest or after `--scale`. */
export function parseScale(spec: ScaleSpec): Scale {
  if (typeof spec === "string") return parseScale(expandShorthand(spec.trim()));
  if (spec.type === "continuous") {
    const { min, max, bands } = spec;
    const cuts = Array.isArray(bands) ? bands : equalCuts(min, max, bands);
    if (!ascends([min, ...cuts, max])) throw new DataError("A scale's minimum, band edges and maximum must ascend.");
    return { type: "continuous", min, max, cuts };
  }
  const points = spec.points ?? spec.labels?.map((_, position) => position) ?? [];
  const labels = spec.labels ?? points.map(String);
  if (points.length === 0 || points.length !== labels.length) {
    throw new DataError("A scale needs points, labels, or as many of one as of the other.");
  }
  if (points.length > MAX_SCALE_POINTS) throw tooManyPoints();
  if (!ascends(points)) throw new DataError(`A scale's points must ascend: ${points.join(", ")}.`);
  if (new Set(labels.map((label) => label.toLowerCase())).size < labels.length || labels.includes("")) {
    throw new DataError(`A scale's labels must differ and not be empty: ${labels.join(", ")}.`);
  }
  return { type: spec.type, points, labels };
}

/** Whether a scale names its points' numbers, so that a cell may hold the number in place of the word. */
export function givesPoints(spec: ScaleSpec): boolean {
  const full = typeof spec === "string" ? expandShorthand(spec.trim()) : spec;
  return "points" in full && full.points !== undefined;
}

/** A scale as a manifest would give it. */
export function specOf(scale: Scale): ScaleSpec {
  if (scale.type === "continuous") {
    const decimal = (end: number): string => (Number.isInteger(end) ? end.toFixed(1) : String(end));
    const short = `${decimal(scale.min)}..${decimal(scale.max)}`;
    const plain = !short.includes("e") && JSON.stringify(parseScale(short)) === JSON.stringify(scale);
    return plain ? short : { type: "continuous", min: scale.min, max: scale.max, bands: scale.cuts };
  }
  const { type, points, labels } = scale;
  if (type === "nominal" || labels.some((label, step) => label !== String(points[step]))) {
    return points.every((point, step) => point === step) ? { type, labels } : { type, points, labels };
  }
  const consecutive = points.length > 1 && points.every((point, step) => point === Math.round(points[0]) + step);
  return consecutive ? `${points[0]}..${points.at(-1)}` : { type, points };
}

function expandShorthand(text: string): Exclude<ScaleSpec, string> {
  const range = /^([+-]?\d+(\.\d+)?)\s*\.\.\s*([+-]?\d+(\.\d+)?)$/.exec(text);
  if (range) {
    const [min, max] = [Number(range[1]), Number(range[3])];
    if (max <= min) throw new DataError(`The scale ${text} must run from the least value to the greatest.`);
    if (range[2] || range[4]) return { type: "continuous", min, max };
    if (max - min >= MAX_SCALE_POINTS) throw tooManyPoints();
    return { type: "ordinal", points: Array.from({ length: max - min + 1 }, (_, step) => min + step) };
  }
  // In "<5,5-10" the sign is part of a label.
  const steps = text.split(/ < /.test(text) ? " < " : "<").map((label) => label.trim());
  if (steps.length > 1 && steps.every(Boolean) && (/ < /.test(text) || !text.includes(","))) return wordsInOrder(steps);
  const labels = text.split(",").map((label) => label.trim());
  if (labels.length < 2)
    throw new DataError(`Cannot read the scale "${text}". Write 1..5, -1.0..1.0, INVALID,VALID or "low<mid<high".`);
  const numeric = labels.every((label) => label !== "" && Number.isFinite(Number(label)));
  return numeric ? { type: "ordinal", points: labels.map(Number) } : { type: "nominal", labels };
}

/** "low<high", or "1=low<2=high" where cells may hold the numbers too. */
function wordsInOrder(steps: string[]): Exclude<ScaleSpec, string> {
  if (steps.every((step) => Number.isFinite(Number(step)))) return { type: "ordinal", points: steps.map(Number) };
  const parts = steps
    .flatMap((step) => [/^([+-]?\d+(?:\.\d+)?)\s*=\s*(.+)$/.exec(step) ?? []])
    .filter(({ length }) => length > 0);
  if (parts.length < steps.length) return { type: "ordinal", labels: steps };
  return {
    type: "ordinal",
    points: parts.map((part) => Number(part[1])),
    labels: parts.map((part) => String(part[2])),
  };
}

function ascends(values: number[]): boolean {
  return values.every((value, index) => index === 0 || value > values[index - 1]);
}

function tooManyPoints(): DataError {
  return new DataError(`A scale has at most ${MAX_SCALE_POINTS} points. Write a wider one as continuous: 0.0..1000.0.`);
}
