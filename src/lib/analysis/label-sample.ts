import { perSelection } from "../selection/per-selection.js";
import { kept } from "../selection/selection.js";
import { itemsWithPeople } from "./people.js";

/** The items that some model scored and no person did, whichever raters are chosen: one sample serves every judge. */
export const unlabelledItems = perSelection((selection): Int32Array => {
  const { catalogue, frame, items } = selection;
  const rated = new Uint8Array(catalogue.items);
  for (const item of itemsWithPeople(selection)) rated[item] = 1;
  return kept(items, (item) => !rated[item] && Number.isNaN(frame.reference[item]));
});
