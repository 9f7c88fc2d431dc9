import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { jackknife, type Resampled, undefinedBecause } from "../statistics/jackknife.js";
import { Means, meanOf } from "../statistics/mean.js";
import type { Sums } from "../statistics/sums.js";
import { type Slice, scanSlice } from "../store/slices.js";
import { scoresTable } from "../store/stored-tables.js";

export type Steadiness = "spread" | "similarity";
export const BOUNDS: Record<Steadiness, [number, number]> = { spread: [0, Infinity], similarity: [-1, 1] };

export interface Consistency {
  series: Series;
  /** Items with two samples or more. */
  n: number;
  /** The mean over items of the standard deviation of their samples. */
  spread: Resampled;
  similarity: Resampled;
}

/** One model's value on each item that has one, before any filter. */
export interface ItemValues {
  item: Int32Array;
  value: number[];
  length: number;
}

export const consistencyOf = perSelection(async (selection): Promise<Consistency[]> => {
  const [spreads, similarities] = [
    await steadinessOf(selection, "spread"),
    await steadinessOf(selection, "similarity"),
  ];
  const mean = (sums: Sums, reason: string): Resampled =>
    sums.count > 0 ? jackknife(sums, meanOf) : undefinedBecause(reason);
  return selection.series
    .filter(({ kind }) => kind === "model")
    .map((series) => {
      const spread = valueSums(selection, spreads(series));
      return {
        series,
        n: spread.count,
        spread: mean(spread, "no item has two samples"),
        similarity: mean(valueSums(selection, similarities(series)), "the study has no embeddings of these traces"),
      };
    })
    .filter(({ spread, similarity }) => typeof spread.value === "number" || typeof similarity.value === "number");
});

export function valueSums({ mask, keys, catalogue }: Selection, { item, value, length }: ItemValues): Sums {
  const means = new Means(1, catalogue.clusters.groups);
  for (let row = 0; row < length; row++) if (mask[item[row]]) means.add(0, keys.cluster[item[row]], value[row]);
  return means.cell(0);
}

export async function steadinessOf(selection: Selection, measure: Steadiness): Promise<(series: Series) => ItemValues> {
  const { study, frame } = selection;
  const byKey = await study.once(`${measure} ${frame.index}`, () => readValues(selection, measure));
  // Traces come from a model's direct answers.
  const keyOf = ({ index, rater, method }: Series): number =>
    measure === "spread" ? index : method === "direct" ? rater : -1;
  return (series) => byKey[keyOf(series)] ?? { item: new Int32Array(0), value: [], length: 0 };
}

async function readValues(
  { study, frame, criterion, catalogue }: Selection,
  measure: Steadiness,
): Promise<ItemValues[]> {
  if (measure === "spread" ? !criterion.repeated : catalogue.similarities === 0) return [];
  const [table, keyed, valued] =
    measure === "spread" ? [scoresTable(frame.index), "series", "spread"] : ["similarities", "rater_number", "value"];
  const slice: Slice = { table, where: [[{ column: valued, present: true }]], order: ["i"] };
  const read: { items: number[]; values: number[] }[] = [];
  await scanSlice(
    study.store,
    { ...slice, columns: ["i", keyed, valued] },
    ({ i, [keyed]: key, [valued]: value }, length) => {
      for (let row = 0; row < length; row++) {
        // Similarities name no criterion: they belong to the one on which their item was scored.
        if (frame.start[i[row] + 1] === frame.start[i[row]]) continue;
        read[key[row]] ??= { items: [], values: [] };
        read[key[row]].items.push(i[row]);
        read[key[row]].values.push(value[row]);
      }
    },
  );
  return read.map(({ items, values }) => ({ item: Int32Array.from(items), value: values, length: items.length }));
}
