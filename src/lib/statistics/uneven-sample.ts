import { sum, variance } from "d3-array";
import { tBelow } from "./distributions.js";
import { MIN_CLUSTERS } from "./interval.js";
import type { Contrast } from "./level-effects.js";

/** Whether the items that were drawn for labelling lean to some levels of a factor. */
export class SampleBalance {
  readonly #clusters: number;
  /** By level and cluster: the items drawn less the items expected. */
  readonly #excess: Float64Array[];
  /** By level: the variance of that excess, if items are drawn one by one. */
  readonly #variance: Float64Array;
  readonly #used: Uint8Array;

  constructor(levels: number, clusters: number) {
    this.#clusters = clusters;
    this.#excess = Array.from({ length: levels }, () => new Float64Array(clusters));
    this.#variance = new Float64Array(levels);
    this.#used = new Uint8Array(clusters);
  }

  /** `chance` is the item's chance of being drawn, if the sample is random. */
  add(cluster: number, level: number, drawn: boolean, chance: number): void {
    this.#excess[level][cluster] += Number(drawn) - chance;
    this.#variance[level] += chance * (1 - chance);
    this.#used[cluster] = 1;
  }

  /**
   * The two-sided p of a score test, or null where the contrast does not vary. A fair sample may be of items or of
   * whole clusters, so the larger of the two variances is taken.
   */
  p(contrast: Contrast): number | null {
    const mean = sum(this.#variance, (weight, level) => weight * contrast[level]) / sum(this.#variance);
    const oneByOne = sum(this.#variance, (weight, level) => weight * (contrast[level] - mean) ** 2);
    if (!(oneByOne > 1e-9)) return null;
    const scores: number[] = [];
    for (let cluster = 0; cluster < this.#clusters; cluster++) {
      if (this.#used[cluster]) scores.push(sum(this.#excess, (own, level) => own[cluster] * (contrast[level] - mean)));
    }
    const byClusters = scores.length < MIN_CLUSTERS ? 0 : scores.length * (variance(scores) ?? 0);
    const t = Math.abs(sum(scores)) / Math.sqrt(Math.max(oneByOne, byClusters));
    return 2 * tBelow(-t, Math.max(MIN_CLUSTERS, scores.length) - 1);
  }
}
