import { perSelection } from "../selection/per-selection.js";
import { seriesOf } from "../selection/selection.js";

/** The items that some model scored and no person did, whichever raters are chosen: one sample serves every judge. */
export const unlabelledItems = perSelection(({ catalogue, criterion, frame, items }): number[] => {
  const people = new Set(seriesOf(catalogue, criterion).flatMap(({ kind, index }) => (kind === "human" ? index : [])));
  const isLabelled = (item: number): boolean => {
    for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++)
      if (people.has(frame.series[entry])) return true;
    return !Number.isNaN(frame.reference[item]);
  };
  return Array.from(items).filter((item) => !isLabelled(item));
});
