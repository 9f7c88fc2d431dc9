import type { Tally } from "../statistics/kappa.js";

/** Some raters' categories on one item. Each tally that it makes adds up to one. */
export class ItemPanel {
  size = 0;
  readonly #counts: Int32Array;
  /** The categories in use, in its first `#kinds` places. */
  readonly #used: Int32Array;
  #kinds = 0;

  constructor(categories: number) {
    this.#counts = new Int32Array(categories);
    this.#used = new Int32Array(categories);
  }

  clear(): void {
    this.#counts.fill(0);
    this.size = 0;
    this.#kinds = 0;
  }

  add(category: number): void {
    if (this.#counts[category]++ === 0) this.#used[this.#kinds++] = category;
    this.size++;
  }

  tallyAgainst(tally: Tally, cluster: number, category: number): void {
    for (let at = 0; at < this.#kinds; at++) {
      tally.add(cluster, this.#used[at], category, this.#counts[this.#used[at]] / this.size);
    }
  }

  /** For one of its own ratings, which is not held against itself. */
  tallyAgainstRest(tally: Tally, cluster: number, category: number): void {
    for (let at = 0; at < this.#kinds; at++) {
      const other = this.#used[at];
      tally.add(cluster, other, category, (this.#counts[other] - Number(other === category)) / (this.size - 1));
    }
  }

  tallyAmong(tally: Tally, cluster: number): void {
    const pairs = this.size * (this.size - 1);
    for (let first = 0; first < this.#kinds; first++) {
      for (let second = 0; second < this.#kinds; second++) {
        const a = this.#used[first];
        const b = this.#used[second];
        tally.add(cluster, a, b, (this.#counts[a] * (this.#counts[b] - Number(a === b))) / pairs);
      }
    }
  }
}
