/**
 * A criterion's scores as pages load them. Each item has a few blocks, of some raters each, and a row is a block that
 * holds a score. Its place is a `step` from the row before, which is nearly always 1 and so takes almost no room.
 * `present` has a bit for each rater who scored, and `categories` a few bits for each rater's category.
 */

import type { NumberColumns } from "../database/database.js";
import type { Catalogue, CriterionInfo } from "../study/catalogue.js";
import { categoryEdges } from "../study/scale.js";

/** As many bits as JavaScript's small integers are sure to hold. */
const WORD = 30;

interface Packing {
  /** For a category. */
  bits: number;
  /** In a block. */
  raters: number;
  /** For an item. */
  blocks: number;
}

export function packedTable(criterion: number): string {
  return `packed-${criterion}`;
}

/** On most scales of words a score is its category, and is not stored twice. */
export function scoreIsCategory({ scale }: CriterionInfo): boolean {
  return scale.type === "nominal" && scale.points.every((point, position) => point === position);
}

export function packedColumns(criterion: CriterionInfo): string[] {
  return ["step", "categories", scoreIsCategory(criterion) ? "present" : "score"];
}

/** A block that must give its score has one rater, and so needs no `present`. */
function packingOf(criterion: CriterionInfo): Packing {
  const bits = Math.max(1, Math.ceil(Math.log2(categoryEdges(criterion.scale).length + 1)));
  const raters = scoreIsCategory(criterion) ? Math.floor(WORD / bits) : 1;
  return { bits, raters, blocks: Math.max(1, Math.ceil(criterion.series.length / raters)) };
}

/** One file of stored scores, packed. Its first step is from the first item's first block. */
export function packedSql({ criteria, items }: Catalogue, index: number, scores: string): string {
  const criterion = criteria[index];
  const { bits, raters, blocks } = packingOf(criterion);
  const series = `[${criterion.series}]::INTEGER[]`;
  return `SELECT ${packedColumns(criterion)} FROM (
      SELECT *, (place - lag(place, 1, 0) OVER (ORDER BY place))::${items * blocks < 2 ** 31 ? "INTEGER" : "DOUBLE"} AS step
      FROM (
        SELECT i::BIGINT * ${blocks} + k // ${raters} AS place, first(score) AS score, bit_or(1 << k % ${raters})::INTEGER AS present,
          bit_or(category::BIGINT << ${bits} * (k % ${raters}))::INTEGER AS categories
        FROM ${scores} JOIN (SELECT unnest(${series}) AS series, generate_subscripts(${series}, 1) - 1 AS k) USING (series)
        GROUP BY place
      )
    ) ORDER BY place`;
}

/** Scores in order of item and series. `counts` has each item's number of them, one place after the item's own. */
export interface Unpacked {
  counts: Int32Array;
  series: Uint16Array;
  category: Uint8Array;
  score: Float64Array | Uint8Array;
}

/** Fills arrays from packed rows, file after file. */
export class Unpacker {
  readonly #packing: Packing;
  readonly #series: number[];
  readonly #into: Unpacked;
  #place = 0;
  #filled = 0;

  constructor(criterion: CriterionInfo, into: Unpacked) {
    this.#packing = packingOf(criterion);
    this.#series = criterion.series;
    this.#into = into;
  }

  startFile(): void {
    this.#place = 0;
  }

  add({ step, categories, present, score }: NumberColumns, length: number): void {
    const { bits, raters, blocks } = this.#packing;
    const { counts, series, category } = this.#into;
    if (score) this.#into.score.set(score, this.#filled);
    const all = this.#series;
    let place = this.#place;
    let entry = this.#filled;
    for (let row = 0; row < length; row++) {
      place += step[row];
      const item = Math.floor(place / blocks);
      const before = entry;
      let rater = (place - item * blocks) * raters;
      let word = categories[row];
      for (let left = present ? present[row] : 1; left > 0; left >>= 1, word >>= bits, rater++) {
        if ((left & 1) === 0) continue;
        series[entry] = all[rater];
        category[entry++] = word & ((1 << bits) - 1);
      }
      counts[item + 1] += entry - before;
    }
    this.#place = place;
    this.#filled = entry;
  }
}
