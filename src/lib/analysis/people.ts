import { type Selection, type Series, seriesOf, withMethod } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";

/** By series: the number of the person who gave it, or -1 for a model and for a person who is set aside. */
export function peopleOf({ frame, catalogue }: Selection): Int32Array {
  return perFrame(frame, "people", () => {
    const people = new Int32Array(catalogue.series.length).fill(-1);
    for (const { index, kind, rater } of seriesOf(catalogue, frame.criterion)) {
      if (kind === "human") people[index] = rater;
    }
    return people;
  });
}

/** The people whom judges are held against. A filter that names only judges picks those, and leaves the panel whole. */
export function panelOf(selection: Selection): Series[] {
  if (selection.humans.length > 0) return selection.humans;
  const series = seriesOf(selection.catalogue, selection.frame.criterion);
  return withMethod({ ...selection, series }, selection.method).humans;
}

/** People often rate a small sample of a large study. */
export function itemsWithPeople(selection: Selection): Int32Array {
  const { frame, catalogue } = selection;
  return perFrame(frame, "items with people", () => {
    const people = peopleOf(selection);
    const items: number[] = [];
    for (let item = 0; item < catalogue.items; item++) {
      let entry = frame.start[item];
      while (entry < frame.start[item + 1] && people[frame.series[entry]] < 0) entry++;
      if (entry < frame.start[item + 1]) items.push(item);
    }
    return Int32Array.from(items);
  });
}
