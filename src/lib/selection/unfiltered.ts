import { conditionOf } from "../study/state.js";
import { perSelection } from "./per-selection.js";
import type { Selection } from "./selection.js";
import { perFrame } from "./study-data.js";

/** The same raters on every item of this side of the splits. */
export const unfiltered = perSelection((selection: Selection): Selection => {
  const { keys, frame, filters } = selection;
  const isWhole = filters.every(({ field }) => field.split) && conditionOf(selection.state) === undefined;
  if (isWhole || selection.items.length === 0) return selection;
  const side = keys.split[selection.items[0]];
  const { mask, items } = perFrame(frame, `side ${side}`, () => {
    const mask = Uint8Array.from(keys.split, (each) => Number(each === side));
    const isKept = (item: number): boolean => mask[item] === 1 && frame.start[item + 1] > frame.start[item];
    return { mask, items: Int32Array.from(mask.keys()).filter(isKept) };
  });
  return { ...selection, mask, items, filters: filters.filter(({ field }) => field.split) };
});
