import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import type { Tally } from "../statistics/kappa.js";
import { categoryCount, emptyTally } from "./agreement.js";
import { bitCounter } from "./bit-planes.js";

/** Each pair of a list once, by position, with the tally of the selected items that both rated. Unnamed raters have none. */
export function* pairTallies(
  selection: Selection,
  list: Series[],
  counter = fasterCounter(selection),
): Generator<[a: number, b: number, tally: Tally]> {
  const count = counter(selection, list);
  const { raters, series } = selection.catalogue;
  const unnamed = list.map(({ index }) => raters[series[index].rater].unnamed);
  for (let a = 0; a < list.length; a++) {
    for (let b = a + 1; b < list.length; b++) {
      if (unnamed[a] || unnamed[b]) continue;
      const tally = emptyTally(selection);
      count(a, b, tally);
      yield [a, b, tally];
    }
  }
}

function fasterCounter({ frame, scale, catalogue }: Selection): typeof bitCounter {
  const scoresPerSeries = frame.start[catalogue.items] / frame.criterion.series.length;
  const words = catalogue.items / 32 + catalogue.clusters.groups;
  return words * categoryCount(scale) ** 2 < 2 * scoresPerSeries ? bitCounter : lookupCounter;
}

/** Counts a pair by looking each of one rater's items up in the other's. */
export function lookupCounter(selection: Selection, list: Series[]): ReturnType<typeof bitCounter> {
  const { frame, keys, catalogue } = selection;
  const slots = slotsOf(catalogue, list);
  const columns = list.map(() => ({ items: [] as number[], categories: [] as number[] }));
  for (const item of selection.items) {
    for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
      const slot = slots[frame.series[entry]];
      if (slot < 0) continue;
      columns[slot].items.push(item);
      columns[slot].categories.push(frame.category[entry]);
    }
  }
  const lookup = new Int8Array(catalogue.items);
  let loaded = -1;
  return (a, b, tally) => {
    if (loaded !== a) {
      lookup.fill(-1);
      for (const [row, item] of columns[a].items.entries()) lookup[item] = columns[a].categories[row];
      loaded = a;
    }
    const { items, categories } = columns[b];
    for (let row = 0; row < items.length; row++) {
      if (lookup[items[row]] >= 0) tally.add(keys.cluster[items[row]], lookup[items[row]], categories[row], 1);
    }
  };
}
