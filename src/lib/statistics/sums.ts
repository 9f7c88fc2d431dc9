/**
 * Running sums, a row of `width` for each cluster of items. Every statistic is a function of one such row,
 * so leaving a cluster out is a subtraction, and an interval costs no second pass over the ratings.
 * The first sum of a row is a count: a cluster where it is 0 holds no data.
 */
export class Sums {
  readonly clusters: number;
  readonly width: number;
  readonly data: Float64Array;
  #total?: Float64Array;

  constructor(clusters: number, width: number, data: Float64Array = new Float64Array(clusters * width)) {
    this.clusters = clusters;
    this.width = width;
    this.data = data;
  }

  /** Read it only once the sums are complete. */
  get total(): Float64Array {
    this.#total ??= this.totalOf(() => true);
    return this.#total;
  }

  get count(): number {
    return this.total[0];
  }

  addRow(cluster: number, row: Float64Array): void {
    const { width, data } = this;
    for (let slot = 0; slot < width; slot++) data[cluster * width + slot] += row[slot];
  }

  totalOf(keep: (cluster: number) => boolean): Float64Array {
    const { width, data } = this;
    const total = new Float64Array(width);
    for (let cluster = 0; cluster < this.clusters; cluster++) {
      if (keep(cluster)) for (let slot = 0; slot < width; slot++) total[slot] += data[cluster * width + slot];
    }
    return total;
  }

  /** The same sums with the other clusters emptied. */
  only(keep: (cluster: number) => boolean): Sums {
    return new Sums(
      this.clusters,
      this.width,
      this.data.map((sum, index) => (keep(Math.floor(index / this.width)) ? sum : 0)),
    );
  }
}

/** One `Sums` for each of several cells, in one array for loops to fill. */
export class SumsTable {
  readonly clusters: number;
  readonly width: number;
  readonly data: Float64Array;

  constructor(cells: number, clusters: number, width: number) {
    this.clusters = clusters;
    this.width = width;
    this.data = new Float64Array(cells * clusters * width);
  }

  offset(cell: number, cluster: number): number {
    return (cell * this.clusters + cluster) * this.width;
  }

  merge(cell: number, { data }: Sums): void {
    const start = this.offset(cell, 0);
    for (let at = 0; at < data.length; at++) this.data[start + at] += data[at];
  }

  cell(cell: number): Sums {
    return new Sums(this.clusters, this.width, this.data.subarray(this.offset(cell, 0), this.offset(cell + 1, 0)));
  }
}
