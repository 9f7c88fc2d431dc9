import type { Scale } from "../study/scale.js";
import { MAX_SCALE_POINTS, parseScale } from "../study/scale-spec.js";

export const LOGPROB_METHODS = ["logprob", "logprob-sampled"];
export const UNIT_SCALE: Scale = parseScale("-1.0..1.0");

/** Whole numbers make an ordinal scale from the least to the greatest; others a continuous one with whole ends. */
export function scaleOfNumbers(least: number, greatest: number, whole: boolean): Scale {
  const [min, max] = [Math.floor(least), Math.ceil(greatest)];
  // Nobody need have given 0 or 100 for a scale to be 0..100.
  if (whole && min >= 0 && max > 50 && max <= 100) return parseScale("0..100");
  if (!whole || max - min >= MAX_SCALE_POINTS) return parseScale({ type: "continuous", min, max });
  return parseScale({ type: "ordinal", points: Array.from({ length: max - min + 1 }, (_, step) => min + step) });
}
