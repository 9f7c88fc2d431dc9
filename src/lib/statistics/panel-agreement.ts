import { Sums } from "./sums.js";
import type { Value } from "./value.js";

export type Level = "nominal" | "ordinal" | "interval";

// A row of sums: these, then each category's share, each category's pairable count, and the coincidence matrix.
const [RATED, PAIRABLE, AGREEMENT, WITHIN, SUM, SQUARES, FIXED] = [0, 1, 2, 3, 4, 5, 6];
const NO_PAIRS = "no item has two ratings";
const ONE_CATEGORY = "every rating is in one category";

/** Agreement among any number of raters, not all of whom rated each item (Krippendorff 2011; Gwet 2014). */
export class Panel {
  readonly size: number;
  readonly sums: Sums;

  constructor(categories: number, clusters: number) {
    this.size = categories;
    this.sums = new Sums(clusters, FIXED + categories * (2 + categories));
  }

  /** An item, or several `alike`: its ratings counted by category and, for the interval level, their sum and sum of squares. */
  add(cluster: number, counts: ArrayLike<number>, ratings: number, sum: number, squares: number, alike = 1): void {
    const { size } = this;
    const { data, width } = this.sums;
    const at = cluster * width;
    data[at + RATED] += alike;
    for (let a = 0; a < size; a++) {
      if (counts[a] === 0) continue;
      data[at + FIXED + a] += (alike * counts[a]) / ratings;
      if (ratings < 2) continue;
      const weight = (alike * counts[a]) / (ratings - 1);
      data[at + AGREEMENT] += (weight * (counts[a] - 1)) / ratings;
      data[at + FIXED + size + a] += alike * counts[a];
      for (let b = a + 1; b < size; b++) data[at + FIXED + size * (2 + a) + b] += weight * counts[b];
    }
    if (ratings < 2) return;
    data[at + PAIRABLE] += alike;
    data[at + WITHIN] += (alike * (ratings * squares - sum * sum)) / (ratings - 1);
    data[at + SUM] += alike * sum;
    data[at + SQUARES] += alike * squares;
  }

  get items(): number {
    return this.sums.total[PAIRABLE];
  }

  agreement = (sums: Float64Array): Value => (sums[PAIRABLE] > 0 ? sums[AGREEMENT] / sums[PAIRABLE] : NO_PAIRS);

  fleiss = (sums: Float64Array): Value => this.#corrected(sums, (share) => share * share);

  ac1 = (sums: Float64Array): Value =>
    this.size < 2
      ? "the scale has one category"
      : this.#corrected(sums, (share) => (share * (1 - share)) / (this.size - 1));

  alpha(sums: Float64Array, level: Level): Value {
    if (sums[PAIRABLE] === 0) return NO_PAIRS;
    const { size } = this;
    const counts = sums.subarray(FIXED + size, FIXED + 2 * size);
    const n = counts.reduce((total, count) => total + count, 0);
    if (level === "interval") {
      const spread = n * sums[SQUARES] - sums[SUM] ** 2;
      return spread > 1e-12 * n * sums[SQUARES] ? 1 - ((n - 1) * sums[WITHIN]) / spread : "every rating is the same";
    }
    let [observed, expected] = [0, 0];
    for (let a = 0; a < size; a++) {
      let between = counts[a] / 2;
      for (let b = a + 1; b < size; b++) {
        const distance = level === "nominal" ? 1 : (between + counts[b] / 2) ** 2;
        observed += sums[FIXED + size * (2 + a) + b] * distance;
        expected += counts[a] * counts[b] * distance;
        between += counts[b];
      }
    }
    return expected > 0 ? 1 - ((n - 1) * observed) / expected : ONE_CATEGORY;
  }

  #corrected(sums: Float64Array, chanceOf: (share: number) => number): Value {
    const agreement = this.agreement(sums);
    if (typeof agreement === "string") return agreement;
    let chance = 0;
    for (let category = 0; category < this.size; category++) chance += chanceOf(sums[FIXED + category] / sums[RATED]);
    return 1 - chance < 1e-12 ? ONE_CATEGORY : (agreement - chance) / (1 - chance);
  }
}
