import { type Resampled, undefinedBecause } from "./jackknife.js";
import type { Means } from "./mean.js";
import type { Sums } from "./sums.js";

const SWEEPS = 500;
const SETTLED = 1e-13;

interface Cell {
  row: number;
  column: number;
  sums: Sums;
}

/**
 * Each column's mean as it would be if every column had the same mix of rows: least squares with an effect for each
 * row (a judge) and each column (an author). Cells are at `row * columns + column`.
 * Only the largest set of columns that shared rows link can be compared.
 */
export function adjustedMeans(means: Means, rows: number, columns: number): Resampled[] {
  const filled = Array.from({ length: rows * columns }, (_, at) => ({
    row: Math.floor(at / columns),
    column: at % columns,
    sums: means.cell(at),
  })).filter(({ sums }) => sums.count > 0);
  const cells = largestLinked(filled, columns);
  const [counts, totals] = [0, 1].map((slot) => Float64Array.from(cells, ({ sums }) => sums.total[slot]));
  const model = new AdditiveModel(cells, rows, columns);
  const values = model.fit(counts, totals);

  const used = new Uint8Array(means.clusters);
  const fits = Array.from(used, (_, cluster) => {
    const [ownCounts, ownTotals] = [0, 1].map((slot) => cells.map(({ sums }) => sums.data[2 * cluster + slot]));
    used[cluster] = Number(ownCounts.some((count) => count > 0));
    if (!used[cluster]) return values;
    const rest = counts.map((count, at) => count - ownCounts[at]);
    return model.fit(
      rest,
      totals.map((total, at) => total - ownTotals[at]),
    );
  });
  return Array.from(values, (value, column) => {
    const own = cells.filter((cell) => cell.column === column);
    if (own.length === 0) return undefinedBecause("it has no judge in common with the others");
    const clusters = used.filter((_, cluster) => own.some(({ sums }) => sums.data[2 * cluster] > 0)).length;
    return { value, replicates: Float64Array.from(fits, (fit) => fit[column]), used, clusters };
  });
}

function largestLinked(cells: Cell[], columns: number): Cell[] {
  const sets = Array.from({ length: columns }, (_, column) => column);
  const firstOfRow = new Map<number, number>();
  for (const { row, column } of cells) {
    if (!firstOfRow.has(row)) firstOfRow.set(row, column);
    const [from, to] = [sets[column], sets[firstOfRow.get(row) as number]];
    if (from !== to) for (const [at, set] of sets.entries()) if (set === from) sets[at] = to;
  }
  const linked = [...new Set(sets)].map((set) => cells.filter(({ column }) => sets[column] === set));
  const size = (list: Cell[]): number => new Set(list.map(({ column }) => column)).size;
  return linked.reduce((most, list) => (size(list) > size(most) ? list : most), []);
}

/** Fitted by turns. Each fit starts from the last, which leaving out one cluster barely moves. */
class AdditiveModel {
  readonly #places: Int32Array[];
  readonly #effects: Float64Array[];

  constructor(cells: Cell[], rows: number, columns: number) {
    this.#places = [Int32Array.from(cells, ({ row }) => row), Int32Array.from(cells, ({ column }) => column)];
    this.#effects = [new Float64Array(rows), new Float64Array(columns)];
  }

  /** NaN for a column without data. */
  fit(counts: Float64Array, totals: Float64Array): Float64Array {
    const weights = this.#effects.map(({ length }) => new Float64Array(length));
    for (const side of [0, 1]) {
      for (let at = 0; at < counts.length; at++) weights[side][this.#places[side][at]] += counts[at];
    }
    for (let sweep = 0, moved = 1; sweep < SWEEPS && moved > SETTLED; sweep++) {
      moved = Math.max(...[0, 1].map((side) => this.#refit(side, counts, totals, weights[side])));
    }
    const [rowEffects, columnEffects] = this.#effects;
    const all = weights[0].reduce((sum, weight) => sum + weight, 0);
    const usualRow = rowEffects.reduce((sum, effect, row) => sum + effect * weights[0][row], 0) / all;
    return columnEffects.map((effect, column) => (weights[1][column] > 0 ? effect + usualRow : Number.NaN));
  }

  /** Sets one side's effects to what the other side leaves unexplained. Returns the largest change. */
  #refit(side: number, counts: Float64Array, totals: Float64Array, weights: Float64Array): number {
    const [own, other] = [this.#effects[side], this.#effects[1 - side]];
    const [ownPlace, otherPlace] = [this.#places[side], this.#places[1 - side]];
    const left = new Float64Array(own.length);
    for (let at = 0; at < counts.length; at++) left[ownPlace[at]] += totals[at] - counts[at] * other[otherPlace[at]];
    let moved = 0;
    for (let at = 0; at < own.length; at++) {
      if (weights[at] === 0) continue;
      moved = Math.max(moved, Math.abs(left[at] / weights[at] - own[at]));
      own[at] = left[at] / weights[at];
    }
    return moved;
  }
}
