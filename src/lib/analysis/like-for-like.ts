import { perSelection } from "../selection/per-selection.js";
import type { Selection } from "../selection/selection.js";
import type { Tally } from "../statistics/kappa.js";
import { emptyTally } from "./agreement.js";
import { eachPanelItem } from "./people.js";

// Until the pages import these from where they are defined.
export { MIN_PEOPLE_TO_HOLD_OUT, STAND_IN_MARGIN, type StandInRow, standInRows } from "./stand-in.js";

export interface Yardstick {
  /** Person against single other people, on all the items. */
  people: Tally;
  items: number;
  /** For each model: it against single people, and the people among themselves on just its items. */
  models: { model: Tally; people: Tally; items: number }[];
}

/** Agreement with one person at a time. Every item weighs the same, however many people rated it. */
export const yardstick = perSelection((selection: Selection): Yardstick => {
  const { frame, keys } = selection;
  const result: Yardstick = {
    people: emptyTally(selection),
    items: 0,
    models: selection.models.map(() => ({ model: emptyTally(selection), people: emptyTally(selection), items: 0 })),
  };
  const counts = new Int32Array(result.people.categories);
  const used: number[] = [];
  const addPeople = (tally: Tally, cluster: number, size: number): void => {
    for (const a of used)
      for (const b of used)
        tally.add(cluster, a, b, (counts[a] * (counts[b] - (a === b ? 1 : 0))) / (size * (size - 1)));
  };
  eachPanelItem(selection, (item, people, models) => {
    const cluster = keys.cluster[item];
    for (const entry of people) if (counts[frame.category[entry]]++ === 0) used.push(frame.category[entry]);
    addPeople(result.people, cluster, people.length);
    result.items++;
    for (const [slot, entry] of models) {
      const own = result.models[slot];
      for (const category of used)
        own.model.add(cluster, category, frame.category[entry], counts[category] / people.length);
      addPeople(own.people, cluster, people.length);
      own.items++;
    }
    while (used.length > 0) counts[used.pop() as number] = 0;
  });
  return result;
});
