import jStat from "jstat";

export const Z_95 = 1.959963984540054;

const criticalValues = new Map<string, number>();

/** The two-sided critical value of Student's t. */
export function tCritical(alpha: number, degrees: number): number {
  const key = `${alpha} ${degrees}`;
  const value = criticalValues.get(key) ?? jStat.studentt.inv(1 - alpha / 2, degrees);
  criticalValues.set(key, value);
  return value;
}

/** Two-tailed p of Pearson's r, taken from the tail itself so that tiny values keep their digits. */
export function correlationP(r: number, n: number): number {
  return jStat.ibeta(Math.max(0, 1 - r * r), (n - 2) / 2, 0.5);
}

/** Two-tailed exact binomial test against an even chance. The tail is summed: `ibeta` stops short on large counts. */
export function binomialP(successes: number, trials: number): number {
  const fewer = Math.min(successes, trials - successes);
  if (trials - 2 * fewer <= 1) return 1;
  let tail = 0;
  for (let count = fewer, term = 1; term > 1e-17; count--) {
    tail += term;
    term *= count / (trials - count + 1);
  }
  return Math.min(1, 2 * tail * Math.exp(jStat.combinationln(trials, fewer) - trials * Math.LN2));
}

/** The chance that Student's t falls below a value. */
export function tBelow(t: number, degrees: number): number {
  const tail = jStat.ibeta(degrees / (degrees + t * t), degrees / 2, 0.5) / 2;
  return t < 0 ? tail : 1 - tail;
}
