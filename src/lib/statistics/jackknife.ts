import type { Sums } from "./sums.js";
import type { Value } from "./value.js";

export type Statistic = (sums: Float64Array) => Value;

/** A statistic, and its value with each cluster left out in turn (Efron and Tibshirani 1993, chapter 11). */
export interface Resampled {
  value: Value;
  /** NaN where the statistic is undefined without that cluster. */
  replicates: Float64Array;
  /** 1 for each cluster that holds data. */
  used: Uint8Array;
  /** The number of clusters that the interval rests on. */
  clusters: number;
  /** The fewest clusters that give an interval, for a statistic that needs more than most. */
  fewest?: number;
  /** Set by `crossed`: how many of the replicates belong to each way of clustering. */
  ways?: number[];
  /** Variance that the replicates cannot show, such as that of errors too rare to be in the sample. */
  unseen?: number;
}

export function jackknife(sums: Sums, statistic: Statistic): Resampled {
  const { total, width, data } = sums;
  const value = statistic(total);
  const replicates = new Float64Array(sums.clusters).fill(numeric(value));
  const used = new Uint8Array(sums.clusters);
  const rest = new Float64Array(width);
  let clusters = 0;
  for (let cluster = 0; cluster < sums.clusters && typeof value === "number"; cluster++) {
    if (data[cluster * width] === 0) continue;
    for (let slot = 0; slot < width; slot++) rest[slot] = total[slot] - data[cluster * width + slot];
    replicates[cluster] = numeric(statistic(rest));
    used[cluster] = 1;
    clusters++;
  }
  return { value, replicates, used, clusters };
}

/** A function of several statistics over the same clusters. It keeps their pairing, and so their correlation. */
export function combine(parts: Resampled[], formula: (values: number[]) => number): Resampled {
  const missing = parts.find((part) => typeof part.value === "string");
  if (missing) return missing;
  const {
    ways,
    used: { length },
  } = parts[0];
  const [replicates, used] = [new Float64Array(length), new Uint8Array(length)];
  const values = parts.map((part) => part.value as number);
  const value = formula(values);
  for (let cluster = 0; cluster < length; cluster++) {
    for (let at = 0; at < parts.length; at++) {
      values[at] = parts[at].replicates[cluster];
      used[cluster] |= parts[at].used[cluster];
    }
    replicates[cluster] = formula(values);
  }
  const counts = byWay(used, ways).map((flags) => flags.reduce((sum, flag) => sum + flag, 0));
  return { value, replicates, used, clusters: Math.min(...counts.slice(0, 2)), ways };
}

/**
 * One statistic under two ways of clustering, such as countries and topics, and under the `cells` where they cross.
 * Its variance is the first two less the third, and never below either (MacKinnon, Nielsen and Webb 2024).
 * Leave `cells` out where the first way is nested in the second.
 */
export function crossed(first: Resampled, second: Resampled, cells?: Resampled): Resampled {
  if (typeof first.value === "string") return first;
  const parts = cells ? [first, second, cells] : [first, second];
  const ways = parts.map(({ used }) => used.length);
  const length = ways.reduce((sum, each) => sum + each);
  const [replicates, used] = [new Float64Array(length), new Uint8Array(length)];
  for (const [way, slice] of byWay(replicates, ways).entries()) slice.set(parts[way].replicates);
  for (const [way, slice] of byWay(used, ways).entries()) slice.set(parts[way].used);
  return {
    value: first.value,
    replicates,
    used,
    clusters: Math.min(first.clusters, second.clusters),
    unseen: first.unseen,
    ways,
  };
}

function byWay<T extends Float64Array | Uint8Array>(values: T, ways = [values.length]): T[] {
  let end = 0;
  return ways.map((length) => {
    end += length;
    return values.subarray(end - length, end) as T;
  });
}

/** A function of one statistic. */
export function transformed(resampled: Resampled, formula: (value: number) => number): Resampled {
  const { value, replicates } = resampled;
  return typeof value === "string"
    ? resampled
    : { ...resampled, value: formula(value), replicates: replicates.map(formula) };
}

/** The side with fewer clusters sets the degrees of freedom, which matters when the sides share none. */
export function difference(a: Resampled, b: Resampled): Resampled {
  return {
    ...combine([a, b], (values) => values[0] - values[1]),
    clusters: Math.min(a.clusters, b.clusters),
    unseen: (a.unseen ?? 0) + (b.unseen ?? 0),
  };
}

/** The mean of those parts that are defined. */
export function average(parts: Resampled[]): Resampled {
  const defined = parts.filter((part) => typeof part.value === "number");
  if (defined.length === 0) return parts[0] ?? undefinedBecause("there is nothing to average");
  return combine(defined, (values) => values.reduce((sum, value) => sum + value, 0) / values.length);
}

export function undefinedBecause(reason: string): Resampled {
  return { value: reason, replicates: new Float64Array(0), used: new Uint8Array(0), clusters: 0 };
}

export function standardError(resampled: Resampled, link?: (value: number) => number): number {
  const { replicates, used, ways, unseen = 0 } = resampled;
  const values = link ? replicates.map(link) : replicates;
  if (!ways) return Math.sqrt(variance(values, used) + unseen);
  const flags = byWay(used, ways);
  const [first, second, cells = first] = byWay(values, ways).map((each, way) => variance(each, flags[way]));
  return Math.sqrt(Math.max(first + second - cells, first, second) + unseen);
}

function variance(values: Float64Array, used: Uint8Array): number {
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let cluster = 0; cluster < used.length; cluster++) {
    if (!used[cluster]) continue;
    count++;
    sum += values[cluster];
  }
  for (let cluster = 0; cluster < used.length; cluster++) {
    if (used[cluster]) squares += (values[cluster] - sum / count) ** 2;
  }
  return (squares * (count - 1)) / count;
}

function numeric(value: Value): number {
  return typeof value === "number" ? value : Number.NaN;
}
