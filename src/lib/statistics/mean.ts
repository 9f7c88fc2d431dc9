import { SumsTable } from "./sums.js";
import { ratio, type Value } from "./value.js";

export function meanOf(sums: Float64Array): Value {
  return ratio(sums[1], sums[0]);
}

/** Sums for the mean of each of several cells; read them with `meanOf`. */
export class Means extends SumsTable {
  constructor(cells: number, clusters: number) {
    super(cells, clusters, 2);
  }

  add(cell: number, cluster: number, value: number, weight = 1): void {
    const at = this.offset(cell, cluster);
    this.data[at] += weight;
    this.data[at + 1] += value * weight;
  }
}
