import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { Tally } from "../statistics/kappa.js";
import { categoryCount, emptyTally } from "./agreement.js";
import { bitCounter } from "./bit-planes.js";

/** Two positions in a list of raters, the lower first, and what was added up on the items that both rated. */
export type Shared<Sum> = [a: number, b: number, sum: Sum];

/** How to add up the entries that two raters have on one item. */
interface Adder<Sum> {
  start(clusters: number): Sum;
  add(sum: Sum, cluster: number, first: number, second: number): void;
}

/** Each pair that shares a selected item, in order. Pairs that share none cost nothing, which suits a crowd. */
export function* sharingPairs<Sum>(selection: Selection, list: Series[], adder: Adder<Sum>): Generator<Shared<Sum>> {
  const { frame, keys, catalogue } = selection;
  const slots = slotsOf(catalogue, list);
  for (const [a, { items, entries }] of ratingsOf(selection, list).entries()) {
    // A rater with few items needs room for few clusters.
    const clusters = new Map<number, number>();
    for (const item of items) clusters.set(keys.cluster[item], clusters.get(keys.cluster[item]) ?? clusters.size);
    const sums: Sum[] = new Array(list.length);
    const partners: number[] = [];
    for (const [at, item] of items.entries()) {
      const cluster = clusters.get(keys.cluster[item]) as number;
      for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
        const b = slots[frame.series[entry]];
        if (b <= a) continue;
        if (!sums[b]) partners.push(b);
        sums[b] ??= adder.start(clusters.size);
        adder.add(sums[b], cluster, entries[at], entry);
      }
    }
    for (const b of Int32Array.from(partners).sort()) yield [a, b, sums[b]];
  }
}

/** For each rater, its selected items and its entry on each. */
function ratingsOf({ frame, catalogue, items }: Selection, list: Series[]): { items: number[]; entries: number[] }[] {
  const slots = slotsOf(catalogue, list);
  const ratings = list.map(() => ({ items: [] as number[], entries: [] as number[] }));
  for (const item of items) {
    for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
      const slot = slots[frame.series[entry]];
      if (slot < 0) continue;
      ratings[slot].items.push(item);
      ratings[slot].entries.push(entry);
    }
  }
  return ratings;
}

/** The tally of each pair that shares an item, by whichever way of counting is faster. */
export function pairTallies(selection: Selection, list: Series[]): Generator<Shared<Tally>> {
  const { frame, scale, catalogue } = selection;
  const scoresPerSeries = frame.start[catalogue.items] / frame.criterion.series.length;
  const words = catalogue.items / 32 + catalogue.clusters.groups;
  const dense = words * categoryCount(scale) ** 2 < 2 * scoresPerSeries;
  return (dense ? talliesByBits : talliesByItem)(selection, list);
}

export function talliesByItem(selection: Selection, list: Series[]): Generator<Shared<Tally>> {
  const [{ category }, categories] = [selection.frame, categoryCount(selection.scale)];
  return sharingPairs(selection, list, {
    start: (clusters) => new Tally(categories, clusters),
    add: (tally, cluster, first, second) => tally.add(cluster, category[first], category[second], 1),
  });
}

export function* talliesByBits(selection: Selection, list: Series[]): Generator<Shared<Tally>> {
  const count = bitCounter(selection, list);
  for (let a = 0; a < list.length; a++) {
    for (let b = a + 1; b < list.length; b++) {
      const tally = emptyTally(selection);
      count(a, b, tally);
      if (tally.sums.count > 0) yield [a, b, tally];
    }
  }
}
