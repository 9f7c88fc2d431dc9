/**
 * Every rating is stored as a number. On a scale of words that number is the word's position, from 0.
 * `labels` names the points, in order.
 */
export type Scale =
  | { type: "ordinal" | "nominal"; points: number[]; labels: string[] }
  | { type: "continuous"; min: number; max: number /** Inner band edges, ascending. */; cuts: number[] };

/** Absorbs binary rounding, so that 0.7 - 0.2 counts as reaching 0.5. */
export const EPSILON = 1e-9;

/** Past this many points nobody tells one from the next, and a step is no useful unit. */
const MOST_STEPPED_POINTS = 20;
const DEFAULT_BANDS = 5;

export function equalCuts(min: number, max: number, bands = DEFAULT_BANDS): number[] {
  return Array.from({ length: bands - 1 }, (_, band) =>
    Number((min + ((max - min) * (band + 1)) / bands).toPrecision(12)),
  );
}

/** A long run of whole numbers, such as 0..100, is analysed as a continuous scale. */
export function bandIfLong(scale: Scale): Scale {
  if (scale.type !== "ordinal" || scale.points.length <= MOST_STEPPED_POINTS) return scale;
  const [min, max] = scaleRange(scale);
  const plain = scale.points.every((point, step) => point === min + step && scale.labels[step] === String(point));
  return plain ? { type: "continuous", min, max, cuts: equalCuts(min, max) } : scale;
}

export function scaleRange(scale: Scale): [number, number] {
  return scale.type === "continuous"
    ? [scale.min, scale.max]
    : [scale.points[0], scale.points[scale.points.length - 1]];
}

/** Where each category after the first begins. A value between two points so falls to the lower one. */
export function categoryEdges(scale: Scale): number[] {
  return scale.type === "continuous" ? scale.cuts : scale.points.slice(1);
}

export function categoryOf(edges: number[], value: number): number {
  let category = 0;
  while (category < edges.length && value >= edges[category] - EPSILON) category++;
  return category;
}

export function categoryLabels(scale: Scale): string[] {
  if (scale.type !== "continuous") return scale.labels;
  const bounds = [scale.min, ...scale.cuts, scale.max].map((bound) => Number(bound.toPrecision(4)));
  return bounds.slice(1).map((upper, band) => `${bounds[band]} to ${upper}`);
}

/** A value in the unit of thresholds: steps on an ordinal scale, the value itself otherwise. */
export function stepsOf(scale: Scale, value: number): number {
  if (scale.type !== "ordinal") return value;
  const { points } = scale;
  let below = 0;
  while (below < points.length - 2 && value >= points[below + 1]) below++;
  return points.length < 2 ? 0 : below + (value - points[below]) / (points[below + 1] - points[below]);
}

export function defaultThreshold(scale: Scale): number {
  if (scale.type === "continuous") return (scale.max - scale.min) / 4;
  if (scale.type === "ordinal" && scale.points.length > MOST_STEPPED_POINTS) return (scale.points.length - 1) / 4;
  return scale.type === "ordinal" && scale.points.length >= 5 ? 2 : 1;
}

/** The point's label where the value is a point of the scale. */
export function labelOf(scale: Scale, value: number): string | undefined {
  return scale.type === "continuous" ? undefined : scale.labels[scale.points.indexOf(value)];
}

export function describeScale(scale: Scale): string {
  if (scale.type === "continuous") return `continuous, from ${scale.min} to ${scale.max}`;
  const names = scale.labels.map((label, index) =>
    scale.type === "nominal" || label === String(scale.points[index]) ? label : `${scale.points[index]} (${label})`,
  );
  return `${scale.type}: ${names.length > 12 ? `${names[0]} to ${names.at(-1)}` : names.join(", ")}`;
}
