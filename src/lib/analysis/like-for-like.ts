import { perSelection } from "../selection/per-selection.js";
import { type Selection, slotsOf } from "../selection/selection.js";
import { Tally } from "../statistics/kappa.js";
import { emptyTally } from "./agreement.js";
import { ItemPanel } from "./item-panel.js";
import { itemsWithPeople, panelOf } from "./people.js";

/** The people's tallies hold sums for κ, and no confusion matrix. */
export interface Yardstick {
  /** Person against single other people, on all the items. */
  people: Tally;
  items: number;
  /** For each model: it against single people, and the people among themselves on just its items. */
  models: { model: Tally; people: Tally; items: number }[];
}

/** Agreement with one person at a time. Every item weighs the same, however many people rated it. */
export const yardstick = perSelection((selection: Selection): Yardstick => {
  const { frame, keys, catalogue, mask } = selection;
  const { start, series, category } = frame;
  const [humanSlots, modelSlots] = [slotsOf(catalogue, panelOf(selection)), slotsOf(catalogue, selection.models)];
  const models = selection.models.map(() => ({
    model: emptyTally(selection),
    people: emptyTally(selection),
    items: 0,
  }));
  const result = { people: emptyTally(selection), items: 0, models };
  const panel = new ItemPanel(result.people.categories);
  const among = new Tally(result.people.categories, 1);
  for (const item of itemsWithPeople(selection)) {
    if (!mask[item]) continue;
    panel.clear();
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      if (humanSlots[series[entry]] >= 0) panel.add(category[entry]);
    }
    if (panel.size < 2) continue;
    const cluster = keys.cluster[item];
    among.sums.data.fill(0);
    panel.tallyAmong(among, 0);
    result.people.sums.addRow(cluster, among.sums.data);
    result.items++;
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      const slot = modelSlots[series[entry]];
      if (slot < 0) continue;
      panel.tallyAgainst(models[slot].model, cluster, category[entry]);
      models[slot].people.sums.addRow(cluster, among.sums.data);
      models[slot].items++;
    }
  }
  return result;
});
