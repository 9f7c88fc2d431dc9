import { jackknife, type Resampled, standardError } from "./jackknife.js";
import { Sums } from "./sums.js";
import { ratio } from "./value.js";

// A row of sums: the count, the sum and the sum of squares, then a count and a sum for each level in each stratum.
const CELLS = 3;
const ONE_LEVEL = "there is nothing to set the group against";

/** A number for each level, from 0 to 1: an effect is the change from 0 to 1. */
export type Contrast = number[];

/** One level against all the others. */
export function levelContrast(level: number, levels: number): Contrast {
  return Array.from({ length: levels }, (_, each) => Number(each === level));
}

/** A straight line from the first level to the last. */
export function trendContrast(levels: number): Contrast {
  return Array.from({ length: levels }, (_, each) => each / (levels - 1));
}

/** How some values change with a factor's levels: over all of them, and within strata. */
export class LevelEffects {
  readonly #levels: number;
  readonly #strata: number;
  readonly #sums: Sums;

  constructor(levels: number, strata: number, clusters: number) {
    this.#levels = levels;
    this.#strata = strata;
    this.#sums = new Sums(clusters, CELLS + 2 * levels * strata);
  }

  add(cluster: number, level: number, stratum: number, value: number): void {
    const { data, width } = this.#sums;
    const at = cluster * width;
    const cell = at + this.#cell(level, stratum);
    data[at]++;
    data[at + 1] += value;
    data[at + 2] += value * value;
    data[cell]++;
    data[cell + 1] += value;
  }

  /** The count and the sum of one level; read them with `meanOf`. */
  level(level: number): Sums {
    const { clusters, data, width } = this.#sums;
    const own = new Sums(clusters, 2);
    for (let cluster = 0; cluster < clusters; cluster++) {
      for (let stratum = 0; stratum < this.#strata; stratum++) {
        const cell = cluster * width + this.#cell(level, stratum);
        own.data[2 * cluster] += data[cell];
        own.data[2 * cluster + 1] += data[cell + 1];
      }
    }
    return own;
  }

  /** The least-squares slope on a contrast. `within` gives each stratum a level of its own. */
  effect(contrast: Contrast, within: boolean): Resampled {
    const slope = jackknife(this.#sums, (row) => {
      const [xx, xy] = this.#moments(row, contrast, within);
      return xx > 1e-9 ? ratio(xy, xx) : ONE_LEVEL;
    });
    if (typeof slope.value === "string") return slope;
    // A small group may by luck hold no error at all. It is taken to vary at least as much as the rest.
    const { total } = this.#sums;
    const [xx, xy] = this.#moments(total, contrast, within);
    const residual = total[2] - this.#explainedByStrata(within) - xy ** 2 / xx;
    const unseen = Math.max(0, residual / total[0] / xx - standardError(slope) ** 2) || 0;
    const sides = [(x: number) => x < 0.5, (x: number) => x >= 0.5].map((keep) => this.#clustersWith(contrast, keep));
    return { ...slope, unseen, clusters: Math.min(...sides) };
  }

  #cell(level: number, stratum: number): number {
    return CELLS + 2 * (stratum * this.#levels + level);
  }

  #moments(row: Float64Array, contrast: Contrast, within: boolean): [xx: number, xy: number] {
    let [xx, xy, count, sumX, sumY] = [0, 0, 0, 0, 0];
    for (let stratum = 0; stratum < this.#strata; stratum++) {
      for (let level = 0, cell = this.#cell(0, stratum); level < this.#levels; level++, cell += 2) {
        count += row[cell];
        sumX += row[cell] * contrast[level];
        sumY += row[cell + 1];
        xx += row[cell] * contrast[level] ** 2;
        xy += row[cell + 1] * contrast[level];
      }
      if (count === 0 || (!within && stratum < this.#strata - 1)) continue;
      xx -= sumX ** 2 / count;
      xy -= (sumX * sumY) / count;
      count = sumX = sumY = 0;
    }
    return [xx, xy];
  }

  #explainedByStrata(within: boolean): number {
    const { total } = this.#sums;
    if (!within) return total[1] ** 2 / total[0];
    let explained = 0;
    for (let stratum = 0; stratum < this.#strata; stratum++) {
      let [count, sum] = [0, 0];
      for (let level = 0; level < this.#levels; level++) {
        count += total[this.#cell(level, stratum)];
        sum += total[this.#cell(level, stratum) + 1];
      }
      if (count > 0) explained += sum ** 2 / count;
    }
    return explained;
  }

  #clustersWith(contrast: Contrast, keep: (x: number) => boolean): number {
    const { clusters, data, width } = this.#sums;
    let found = 0;
    for (let cluster = 0; cluster < clusters; cluster++) {
      let cell = 0;
      const cells = this.#levels * this.#strata;
      while (cell < cells && !(data[cluster * width + CELLS + 2 * cell] > 0 && keep(contrast[cell % this.#levels])))
        cell++;
      if (cell < cells) found++;
    }
    return found;
  }
}
