import { tCritical, Z_95 } from "./distributions.js";
import { type Resampled, standardError } from "./jackknife.js";
import { type Estimate, withoutResidue } from "./value.js";

export const MIN_CLUSTERS = 8;
const ALPHA = 0.05;
const NO_SPREAD = 1e-12;

/** A 95% t interval on the jackknife's standard error, kept within the bounds that the statistic has. */
export function interval(resampled: Resampled, [least, most] = [-Infinity, Infinity]): Estimate {
  return around(resampled, errorOf(resampled), (value, margin) => [
    Math.max(least, value - margin),
    Math.min(most, value + margin),
  ]);
}

/** For r, κ and their kin, whose errors are skewed near ±1: the interval is taken on Fisher's z. */
export function coefficientInterval(resampled: Resampled): Estimate {
  const error = errorOf(resampled, Math.atanh);
  if (!Number.isFinite(error)) return interval(resampled, [Number(resampled.value) < -1 ? -Infinity : -1, 1]);
  return around(resampled, error, (value, margin) => [
    Math.tanh(Math.atanh(value) - margin),
    Math.tanh(Math.atanh(value) + margin),
  ]);
}

/**
 * Wilson's interval on the effective sample size (Korn and Graubard 1998), so that a share of 0 or 1 still has
 * a width. Such a share tells nothing of the clustering, so each cluster then counts as one observation.
 */
export function shareInterval(resampled: Resampled, count: number): Estimate {
  const { value, clusters } = resampled;
  if (typeof value === "string" || clusters < MIN_CLUSTERS) return interval(resampled);
  const variance = standardError(resampled) ** 2;
  const spread = value * (1 - value);
  const size = spread < NO_SPREAD ? clusters : spread / (variance || NO_SPREAD);
  // Never narrower than if every rating were independent.
  const k = Math.max(tCritical(ALPHA, clusters - 1) ** 2 / size, Z_95 ** 2 / count);
  const margin = Math.sqrt(k * spread + (k * k) / 4);
  const bound = (sign: number): number => (value + k / 2 + sign * margin) / (1 + k);
  return { value, low: Math.max(0, Math.min(value, bound(-1))), high: Math.min(1, Math.max(value, bound(1))) };
}

/** The sign of a difference if it stands out of the noise, else 0. `comparisons` applies Bonferroni's correction. */
export function clearSign(resampled: Resampled, comparisons = 1): -1 | 0 | 1 {
  const { value, clusters } = resampled;
  if (typeof value === "string" || clusters < MIN_CLUSTERS) return 0;
  if (!(Math.abs(value) > marginOf(resampled, comparisons))) return 0;
  return value > 0 ? 1 : -1;
}

/** How far from 0 a difference must be to be clear. */
export function marginOf(resampled: Resampled, comparisons = 1): number {
  const critical = tCritical(ALPHA / Math.max(1, comparisons), resampled.clusters - 1);
  return Math.max(critical * standardError(resampled), NO_SPREAD);
}

/** Too few clusters give no interval, and a crowd has a million such pairs. */
function errorOf(resampled: Resampled, link?: (value: number) => number): number {
  return resampled.clusters < MIN_CLUSTERS ? 0 : standardError(resampled, link);
}

function around(
  { value: exact, clusters, fewest = MIN_CLUSTERS }: Resampled,
  error: number,
  bounds: (value: number, margin: number) => [number, number],
): Estimate {
  if (typeof exact === "string") return { value: null, low: null, high: null, reason: exact };
  const value = withoutResidue(exact);
  const without = (why: string): Estimate => ({ value, low: null, high: null, reason: `no interval: ${why}` });
  if (clusters < fewest) return without(`fewer than ${fewest} independent clusters`);
  if (Number.isNaN(error)) return without("the value rests on a single cluster");
  if (error < NO_SPREAD) return without("every cluster gives the same value");
  const [low, high] = bounds(value, tCritical(ALPHA, clusters - 1) * error);
  return { value, low, high };
}

/** Without enough clusters, a difference that is not clear may still be large. */
export function testable(...parts: Resampled[]): boolean {
  return parts.every(({ clusters }) => clusters >= MIN_CLUSTERS);
}
