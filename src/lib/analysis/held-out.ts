import type { Frame } from "../selection/frame.js";
import type { Selection } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { itemsWithPeople, peopleOf } from "./people.js";

/**
 * The people's scores on one item after another, for holding each person out in turn. They are sorted once, so a
 * crowd's item costs no pass over the rest for each of its raters. A person is named by an entry of theirs in the
 * frame. One who answered by two methods has two entries, side by side, and both are held out.
 */
export class HeldOut {
  readonly #frame: Frame;
  readonly #people: Int32Array;
  /** On a nominal scale: each category's value. */
  readonly #words?: number[];
  /** On a nominal scale: how many of the people chose each category. */
  readonly #counts: Int32Array;
  /** The first `size` are the people's scores, ascending. */
  readonly #scores: Float64Array;
  /** By place among the item's entries: where that person's own begin and end. */
  readonly #from: Int32Array;
  readonly #to: Int32Array;
  #start = 0;
  #size = 0;
  #sum = 0;
  #sorted = false;

  constructor(selection: Selection) {
    const { frame, scale, catalogue } = selection;
    this.#frame = frame;
    this.#people = peopleOf(selection);
    this.#words = scale.type === "nominal" ? scale.points : undefined;
    this.#counts = new Int32Array(this.#words?.length ?? 0);
    this.#scores = new Float64Array(catalogue.series.length);
    this.#from = new Int32Array(catalogue.series.length);
    this.#to = new Int32Array(catalogue.series.length);
  }

  turnTo(item: number): void {
    const { start, series, score, category } = this.#frame;
    const people = this.#people;
    const first = start[item];
    const end = start[item + 1];
    let size = 0;
    let sum = 0;
    if (this.#words) this.#counts.fill(0);
    for (let from = first, to = first + 1; from < end; from = to++) {
      const person = people[series[from]];
      if (person < 0) continue;
      while (to < end && people[series[to]] === person) to++;
      for (let entry = from; entry < to; entry++) {
        this.#from[entry - first] = from;
        this.#to[entry - first] = to;
        this.#scores[size++] = score[entry];
        sum += score[entry];
        if (this.#words) this.#counts[category[entry]]++;
      }
    }
    this.#start = first;
    this.#size = size;
    this.#sum = sum;
    this.#sorted = false;
  }

  /** The mean of the others' scores. NaN where there are none. */
  mean(entry: number): number {
    const count = this.#countWithout(entry);
    return count === 0 ? Number.NaN : this.#sumWithout(entry) / count;
  }

  /** What `consensus` gives for the others' scores. */
  consensus(entry: number): number {
    const count = this.#countWithout(entry);
    if (count === 0 || this.#frame.meanOfPeople) return this.mean(entry);
    if (this.#words) return this.#commonestWithout(entry, this.#words);
    if (!this.#sorted) this.#scores.subarray(0, this.#size).sort();
    this.#sorted = true;
    return (this.#nthWithout(entry, (count - 1) >> 1) + this.#nthWithout(entry, count >> 1)) / 2;
  }

  /**
   * How much closer to the others a judge's entry is than the person's own: in squared distance from each or, between
   * words, in matches.
   */
  lead(entry: number, judge: number): number {
    const { score, category } = this.#frame;
    if (this.#words) return this.#matchesWithout(entry, category[judge]) - this.#matchesWithout(entry, category[entry]);
    const both = score[entry] + score[judge];
    return (score[entry] - score[judge]) * (this.#countWithout(entry) * both - 2 * this.#sumWithout(entry));
  }

  #countWithout(entry: number): number {
    return this.#size - this.#to[entry - this.#start] + this.#from[entry - this.#start];
  }

  #sumWithout(entry: number): number {
    const at = entry - this.#start;
    let sum = 0;
    for (let own = this.#from[at]; own < this.#to[at]; own++) sum += this.#frame.score[own];
    return this.#sum - sum;
  }

  /** The others' nth score, from the lowest: it lies a place further on for each own score that is no higher. */
  #nthWithout(entry: number, n: number): number {
    const at = entry - this.#start;
    let place = -1;
    let next = n;
    while (next > place) {
      place = next;
      next = n;
      for (let own = this.#from[at]; own < this.#to[at]; own++)
        if (this.#frame.score[own] <= this.#scores[place]) next++;
    }
    return this.#scores[place];
  }

  #matchesWithout(entry: number, category: number): number {
    const at = entry - this.#start;
    let matches = this.#counts[category];
    for (let own = this.#from[at]; own < this.#to[at]; own++) if (this.#frame.category[own] === category) matches--;
    return matches;
  }

  #commonestWithout(entry: number, words: number[]): number {
    let winner = Number.NaN;
    let most = 0;
    for (let category = 0; category < words.length; category++) {
      const matches = this.#counts[category] && this.#matchesWithout(entry, category);
      if (matches >= most) winner = matches > most ? words[category] : Number.NaN;
      most = Math.max(most, matches);
    }
    return winner;
  }
}

/** The study as if one person had taken no part: the references that they shared in are worked out again. */
export function withoutPerson(selection: Selection, rater: number): Selection {
  const { frame, catalogue } = selection;
  const reduced = perFrame(frame, `without ${rater}`, () => {
    const [rated, people, heldOut] = [itemsWithPeople(selection), peopleOf(selection), new HeldOut(selection)];
    const reference = frame.reference.slice();
    for (const item of rated) {
      let entry = frame.start[item];
      while (entry < frame.start[item + 1] && people[frame.series[entry]] !== rater) entry++;
      if (frame.given[item] || entry === frame.start[item + 1]) continue;
      heldOut.turnTo(item);
      reference[item] = heldOut.consensus(entry);
    }
    const series = frame.criterion.series.filter((index) => catalogue.series[index].rater !== rater);
    const rest = { ...frame, reference, criterion: { ...frame.criterion, series } };
    // An item or two too many does no harm, and saves a pass over every score.
    perFrame(rest, "items with people", () => rated);
    return rest;
  });
  const others = (series: { rater: number }): boolean => series.rater !== rater;
  return {
    ...selection,
    frame: reduced,
    series: selection.series.filter(others),
    humans: selection.humans.filter(others),
  };
}
