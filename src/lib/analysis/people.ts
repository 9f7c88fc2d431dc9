import { type Selection, type Series, seriesOf, withMethod } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { consensus } from "../statistics/consensus.js";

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

/** The scores on an item of the people other than one rater. */
export function otherPeople(selection: Selection, item: number, rater: number): number[] {
  const { start, series, score } = selection.frame;
  const people = peopleOf(selection);
  const scores: number[] = [];
  for (let entry = start[item]; entry < start[item + 1]; entry++) {
    if (people[series[entry]] >= 0 && people[series[entry]] !== rater) scores.push(score[entry]);
  }
  return scores;
}

function hasRated({ frame, catalogue }: Selection, item: number, rater: number): boolean {
  for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
    if (catalogue.series[frame.series[entry]].rater === rater) return true;
  }
  return false;
}

/** The study as if one person had taken no part: the references that they shared in are worked out again. */
export function withoutPerson(selection: Selection, rater: number): Selection {
  const { frame, catalogue } = selection;
  const reduced = perFrame(frame, `without ${rater}`, () => {
    const rated = itemsWithPeople(selection);
    const reference = frame.reference.slice();
    for (const item of rated) {
      if (frame.given[item] || !hasRated(selection, item, rater)) continue;
      reference[item] = consensus(selection.scale, otherPeople(selection, item, rater), frame.meanOfPeople);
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
