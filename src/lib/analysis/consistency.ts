import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { jackknife, type Resampled, undefinedBecause } from "../statistics/jackknife.js";
import { Means, meanOf } from "../statistics/mean.js";
import { openWhole } from "../store/store.js";
import { scoresTable } from "../store/stored-tables.js";

export interface Consistency {
  series: Series;
  /** Items with two samples or more. */
  n: number;
  /** The mean over items of the standard deviation of their samples. */
  spread: Resampled;
  similarity: Resampled;
}

export async function consistencyOf(selection: Selection): Promise<Consistency[]> {
  const { study, catalogue, frame, mask, keys } = selection;
  const models = selection.series.filter(({ kind }) => kind === "model");
  const meansOf = async (sql: string, slotOf: (key: number) => number): Promise<Means> => {
    const means = new Means(models.length, catalogue.clusters.groups);
    await study.store.db.scan(`${sql} ORDER BY i`, ({ i, key, value }, length) => {
      for (let row = 0; row < length; row++) {
        const slot = slotOf(key[row]);
        // Similarities name no criterion: they belong to the one on which their item was scored.
        const scored = frame.start[i[row] + 1] > frame.start[i[row]];
        if (slot >= 0 && scored && mask[i[row]]) means.add(slot, keys.cluster[i[row]], value[row]);
      }
    });
    return means;
  };
  const slots = slotsOf(catalogue, models);
  const spreads = await meansOf(
    `SELECT i, series AS key, spread AS value FROM ${await openWhole(study.store, scoresTable(frame.index))} WHERE spread IS NOT NULL`,
    (series) => slots[series],
  );
  // Traces come from a model's direct answers.
  const traced = catalogue.raters.map((_, rater) =>
    models.findIndex((each) => each.rater === rater && each.method === "direct"),
  );
  const similarities = await meansOf(
    `SELECT i, rater_number AS key, value FROM ${await openWhole(study.store, "similarities")}`,
    (rater) => traced[rater],
  );
  const mean = (means: Means, slot: number, reason: string): Resampled =>
    means.cell(slot).count > 0 ? jackknife(means.cell(slot), meanOf) : undefinedBecause(reason);
  return models
    .map((series, slot) => ({
      series,
      n: spreads.cell(slot).count,
      spread: mean(spreads, slot, "no item has two samples"),
      similarity: mean(similarities, slot, "the study has no embeddings of these traces"),
    }))
    .filter(({ spread, similarity }) => typeof spread.value === "number" || typeof similarity.value === "number");
}
