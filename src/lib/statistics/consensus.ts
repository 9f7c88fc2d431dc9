import type { Scale } from "../study/scale.js";

/**
 * The median, or the mean if asked for. On a nominal scale, the commonest value. NaN for a tie, or for no values.
 * Sorts `values`.
 */
export function consensus(scale: Scale, values: number[], mean = false): number {
  const count = values.length;
  if (count === 0) return Number.NaN;
  values.sort((a, b) => a - b);
  if (mean) return values.reduce((sum, value) => sum + value, 0) / count;
  if (scale.type !== "nominal") return (values[(count - 1) >> 1] + values[count >> 1]) / 2;
  let [winner, most, start] = [Number.NaN, 0, 0];
  for (let end = 1; end <= count; end++) {
    if (end < count && values[end] === values[start]) continue;
    if (end - start >= most) winner = end - start > most ? values[start] : Number.NaN;
    most = Math.max(most, end - start);
    start = end;
  }
  return winner;
}
