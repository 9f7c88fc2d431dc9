import { sum } from "d3-array";
import { Sums } from "./sums.js";
import type { Value } from "./value.js";

const [ITEMS, RATINGS, RATINGS_SQUARED, TOTAL, SQUARES, ITEM_SQUARES, WIDTH] = [0, 1, 2, 3, 4, 5, 6];

/**
 * The one-way intraclass correlations, ICC(1,1) and ICC(1,k) of Shrout and Fleiss (1979). Items may have different
 * raters, and different numbers of them (Donner 1986).
 */
export class Intraclass extends Sums {
  constructor(clusters: number) {
    super(clusters, WIDTH);
  }

  add(cluster: number, scores: number[]): void {
    const [count, total] = [scores.length, sum(scores)];
    if (count < 2) return;
    const row = [1, count, count ** 2, total, sum(scores, (score) => score ** 2), total ** 2 / count];
    for (let slot = 0; slot < WIDTH; slot++) this.data[cluster * WIDTH + slot] += row[slot];
  }
}

/** How reliable one rater's score is. */
export function iccOfOne(row: Float64Array): Value {
  const squares = meanSquares(row);
  if (typeof squares === "string") return squares;
  const raters = (row[RATINGS] - row[RATINGS_SQUARED] / row[RATINGS]) / (row[ITEMS] - 1);
  return (squares.between - squares.within) / (squares.between + (raters - 1) * squares.within);
}

/** How reliable the mean of an item's raters is. */
export function iccOfMean(row: Float64Array): Value {
  const squares = meanSquares(row);
  if (typeof squares === "string") return squares;
  return squares.between > 0 ? 1 - squares.within / squares.between : "every item has the same mean";
}

function meanSquares(row: Float64Array): { between: number; within: number } | string {
  if (row[ITEMS] < 2) return "fewer than two items have two ratings";
  // What is left of a constant after rounding is not variation.
  const real = (squares: number): number => (squares > 1e-12 * row[SQUARES] + 1e-24 ? squares : 0);
  const between = real(row[ITEM_SQUARES] - row[TOTAL] ** 2 / row[RATINGS]) / (row[ITEMS] - 1);
  const within = real(row[SQUARES] - row[ITEM_SQUARES]) / (row[RATINGS] - row[ITEMS]);
  return between + within > 0 ? { between, within } : "every rating is the same";
}
