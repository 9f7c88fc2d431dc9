import { createHash } from "node:crypto";
import { literal, literals } from "../../src/lib/database/sql.js";
import { STATUSES } from "../../src/lib/study/tables.js";

/**
 * SQL for random numbers that depend only on the seed, a stream's name and a whole-number key. Threads and the order
 * of rows cannot change them, and switching one effect leaves every draw as it was.
 */
export class Noise {
  constructor(private readonly seed: number) {}

  /** Strictly between 0 and 1. */
  uniform(stream: string, key: string): string {
    const salt = createHash("sha256").update(`${this.seed}/${stream}`).digest().readBigUInt64BE();
    return `(((hash(xor((${key})::UBIGINT, ${salt}::UBIGINT)) >> 12)::DOUBLE + 0.5) / ${literal(2 ** 52)})`;
  }

  /** Standard normal, by the Box-Muller transform. */
  normal(stream: string, key: string): string {
    return `(sqrt(-2 * ln(${this.uniform(`${stream}/radius`, key)})) * cos(2 * pi() * ${this.uniform(`${stream}/angle`, key)}))`;
  }

  /** Standard normal, as a sum of parts. Each is a stream, its key and its share of the variance. */
  mixture(parts: [string, string, number][]): string {
    const terms = parts.map(([stream, key, share]) => `${literal(Math.sqrt(share))} * ${this.normal(stream, key)}`);
    return `(${terms.join(" + ")})`;
  }

  pick(stream: string, key: string, choices: string[]): string {
    return `[${literals(choices)}][1 + floor(${this.uniform(stream, key)} * ${choices.length})::INTEGER]`;
  }

  /** `ok`, or at this rate any kind of failure. */
  status(stream: string, key: string, rate: number): string {
    const failures = STATUSES.filter((status) => status !== "ok");
    const kind = this.pick(`${stream}/kind`, key, failures);
    return `CASE WHEN ${this.uniform(stream, key)} < ${literal(rate)} THEN ${kind} ELSE 'ok' END`;
  }
}
