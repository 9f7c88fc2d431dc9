export interface Bin {
  from: number;
  to: number;
  count: number;
  /** Of all that was counted. */
  share: number;
}

/** Counts values in equal bins. A value beyond the domain falls in the bin at that end. */
export class Bins {
  readonly domain: [number, number];
  readonly counts: number[];

  constructor(domain: [number, number], size: number, counts = new Array<number>(size).fill(0)) {
    this.domain = domain;
    this.counts = counts;
  }

  indexOf(value: number): number {
    const [least, most] = this.domain;
    const size = this.counts.length;
    return Math.max(0, Math.min(size - 1, Math.floor(((value - least) / (most - least || 1)) * size + 1e-9)));
  }

  add(value: number, count = 1): void {
    this.counts[this.indexOf(value)] += count;
  }

  /** Where a bin begins; 2.5 is the middle of the third. */
  edge(bin: number): number {
    const [least, most] = this.domain;
    return Number((least + ((most - least) * bin) / this.counts.length).toFixed(10));
  }

  /** Every bin, or none if nothing was counted. */
  list(): Bin[] {
    const total = this.counts.reduce((sum, count) => sum + count, 0);
    if (total === 0) return [];
    return this.counts.map((count, bin) => ({
      from: this.edge(bin),
      to: this.edge(bin + 1),
      count,
      share: count / total,
    }));
  }
}
