import { rollup, sum } from "d3-array";
import type { Selection } from "../selection/selection.js";
import { consensus } from "../statistics/consensus.js";
import type { Scale } from "../study/scale.js";
import { peopleOf } from "./people.js";

/**
 * The people's scores on one item, for holding each person out in turn. They are sorted once, so a crowd's item costs
 * no pass over the rest for each of its raters.
 */
export class HeldOut {
  readonly #scale: Scale;
  readonly #byMean: boolean;
  /** Ascending. */
  readonly #scores: number[];
  readonly #sum: number;
  /** By person, the places of their scores: two for one who answered by two methods. */
  readonly #places = new Map<number, number[]>();
  #counts?: Map<number, number>;
  #commonest?: Map<string, number>;

  constructor(selection: Selection, item: number) {
    const { start, series, score, meanOfPeople = false } = selection.frame;
    const people = peopleOf(selection);
    const entries: number[] = [];
    for (let entry = start[item]; entry < start[item + 1]; entry++) if (people[series[entry]] >= 0) entries.push(entry);
    entries.sort((a, b) => score[a] - score[b]);
    for (let place = 0; place < entries.length; place++) {
      const person = people[series[entries[place]]];
      const places = this.#places.get(person);
      if (places) places.push(place);
      else this.#places.set(person, [place]);
    }
    this.#scale = selection.scale;
    this.#byMean = meanOfPeople;
    this.#scores = entries.map((entry) => score[entry]);
    this.#sum = sum(this.#scores);
  }

  /** The mean of the others' scores. NaN where there are none. */
  mean(person: number): number {
    const count = this.#count(person);
    return count === 0 ? Number.NaN : this.#sumWithout(person) / count;
  }

  /** What `consensus` gives for the others' scores. */
  consensus(person: number): number {
    const count = this.#count(person);
    if (count === 0 || this.#byMean) return this.mean(person);
    if (this.#scale.type === "nominal") return this.#commonestWithout(person);
    return (this.#nth(person, (count - 1) >> 1) + this.#nth(person, count >> 1)) / 2;
  }

  /** How much closer to the others `score` is than `rival`: in squared distance from each or, between words, in matches. */
  lead(person: number, score: number, rival: number): number {
    if (this.#scale.type === "nominal") return this.#matches(person, score) - this.#matches(person, rival);
    const others = this.#sumWithout(person);
    return (rival - score) * (this.#count(person) * (rival + score) - 2 * others);
  }

  #placesOf(person: number): number[] {
    return this.#places.get(person) ?? [];
  }

  #own(person: number): number[] {
    return this.#placesOf(person).map((place) => this.#scores[place]);
  }

  #sumWithout(person: number): number {
    let own = 0;
    for (const place of this.#placesOf(person)) own += this.#scores[place];
    return this.#sum - own;
  }

  #count(person: number): number {
    return this.#scores.length - this.#placesOf(person).length;
  }

  /** The others' nth score, from the lowest. */
  #nth(person: number, n: number): number {
    let place = n;
    for (const own of this.#placesOf(person)) if (own <= place) place++;
    return this.#scores[place];
  }

  #matches(person: number, word: number): number {
    this.#counts ??= rollup(
      this.#scores,
      ({ length }) => length,
      (score) => score,
    );
    return (this.#counts.get(word) ?? 0) - this.#own(person).filter((own) => own === word).length;
  }

  /** It is the same for all who gave the same word. */
  #commonestWithout(person: number): number {
    this.#commonest ??= new Map();
    const [key, own] = [this.#own(person).join(), this.#placesOf(person)];
    if (!this.#commonest.has(key)) {
      const others = this.#scores.filter((_, place) => !own.includes(place));
      this.#commonest.set(key, consensus(this.#scale, others));
    }
    return this.#commonest.get(key) as number;
  }
}
