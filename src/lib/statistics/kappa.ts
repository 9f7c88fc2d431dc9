import { Sums } from "./sums.js";
import { NOTHING_RATED, ratio, type Value, withoutResidue } from "./value.js";

export const WEIGHTINGS = ["plain", "linear", "quadratic"] as const;
export type Weighting = (typeof WEIGHTINGS)[number];

// A row of sums: the count, the observed disagreement under each weighting, then each rater's margin.
const MARGINS = 4;

/** Two raters' categories on the items that both rated. */
export class Tally {
  readonly categories: number;
  readonly sums: Sums;
  /** The confusion matrix, the first rater in rows. */
  readonly cells: Float64Array;

  constructor(categories: number, clusters: number) {
    this.categories = categories;
    this.sums = new Sums(clusters, MARGINS + 2 * categories);
    this.cells = new Float64Array(categories * categories);
  }

  add(cluster: number, first: number, second: number, count: number): void {
    const { data, width } = this.sums;
    const at = cluster * width;
    const distance = Math.abs(first - second);
    data[at] += count;
    if (distance > 0) {
      data[at + 1] += count;
      data[at + 2] += count * distance;
      data[at + 3] += count * distance * distance;
    }
    data[at + MARGINS + first] += count;
    data[at + MARGINS + this.categories + second] += count;
    this.cells[first * this.categories + second] += count;
  }

  get matrix(): number[][] {
    const size = this.categories;
    return Array.from({ length: size }, (_, row) => Array.from(this.cells.subarray(row * size, (row + 1) * size)));
  }
}

export function agreementOf(sums: Float64Array): Value {
  return ratio(sums[0] - sums[1], sums[0]);
}

/** Cohen's κ (1960, 1968): 1 - observed / expected disagreement, weighted by position on the whole scale. */
export function kappaOf(sums: Float64Array, weighting: Weighting): Value {
  const n = sums[0];
  if (n < 1e-9) return NOTHING_RATED;
  const size = (sums.length - MARGINS) / 2;
  let same = 0;
  let linear = 0;
  let belowA = 0;
  let belowB = 0;
  let meanA = 0;
  let meanB = 0;
  let squares = 0;
  for (let category = 0; category < size; category++) {
    const a = sums[MARGINS + category] / n;
    const b = sums[MARGINS + size + category] / n;
    // Two ratings are as far apart as the number of gaps between categories that separate them.
    linear += belowA * (1 - belowB) + belowB * (1 - belowA);
    same += a * b;
    belowA += a;
    belowB += b;
    meanA += a * category;
    meanB += b * category;
    squares += (a + b) * category * category;
  }
  if (1 - same < 1e-12) return "both raters used one category";
  if (weighting === "plain") return withoutResidue(1 - sums[1] / n / (1 - same));
  return withoutResidue(1 - (weighting === "linear" ? sums[2] / linear : sums[3] / (squares - 2 * meanA * meanB)) / n);
}

/** The textbook standard error of plain κ (Fleiss, Cohen and Everitt 1969), which takes items as independent. */
export function kappaStandardError({ sums, cells, categories }: Tally): Value {
  const kappa = kappaOf(sums.total, "plain");
  if (typeof kappa === "string") return kappa;
  const n = sums.count;
  const margin = (rater: number, category: number): number => sums.total[MARGINS + rater * categories + category] / n;
  let [chance, spread] = [0, 0];
  for (let row = 0; row < categories; row++) {
    chance += margin(0, row) * margin(1, row);
    for (let column = 0; column < categories; column++) {
      const influence = Number(row === column) - (1 - kappa) * (margin(1, row) + margin(0, column));
      spread += (cells[row * categories + column] / n) * influence ** 2;
    }
  }
  return Math.sqrt(Math.max(0, spread - (kappa - chance * (1 - kappa)) ** 2) / n) / (1 - chance);
}
