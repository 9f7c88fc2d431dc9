import { z } from "zod";
import { DataError } from "./errors.js";
import type { Scale } from "./scale.js";

export const MAX_SCALE_POINTS = 101;
const DEFAULT_BANDS = 5;
const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);

export const scaleSpecSchema = z.union([
  z.string().describe("1..5 (ordinal), -1.0..1.0 (continuous), -1,-0.5,0.5,1 (ordinal) or INVALID,VALID (nominal)"),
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
    const { min, max, bands = DEFAULT_BANDS } = spec;
    const cuts = Array.isArray(bands)
      ? bands
      : Array.from({ length: bands - 1 }, (_, band) =>
          Number((min + ((max - min) * (band + 1)) / bands).toPrecision(12)),
        );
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

function expandShorthand(text: string): Exclude<ScaleSpec, string> {
  const range = /^([+-]?\d+(\.\d+)?)\s*\.\.\s*([+-]?\d+(\.\d+)?)$/.exec(text);
  if (range) {
    const [min, max] = [Number(range[1]), Number(range[3])];
    if (max <= min) throw new DataError(`The scale ${text} must run from the least value to the greatest.`);
    if (range[2] || range[4]) return { type: "continuous", min, max };
    if (max - min >= MAX_SCALE_POINTS) throw tooManyPoints();
    return { type: "ordinal", points: Array.from({ length: max - min + 1 }, (_, step) => min + step) };
  }
  const labels = text.split(",").map((label) => label.trim());
  if (labels.length < 2)
    throw new DataError(`Cannot read the scale "${text}". Write 1..5, -1.0..1.0 or INVALID,VALID.`);
  const numeric = labels.every((label) => label !== "" && Number.isFinite(Number(label)));
  return numeric ? { type: "ordinal", points: labels.map(Number) } : { type: "nominal", labels };
}

function ascends(values: number[]): boolean {
  return values.every((value, index) => index === 0 || value > values[index - 1]);
}

function tooManyPoints(): DataError {
  return new DataError(`A scale has at most ${MAX_SCALE_POINTS} points. Write a wider one as continuous: 0.0..1000.0.`);
}
