import { type AgainstRest, againstRest as againstRestOf, crowdBins } from "../analysis/against-rest.js";
import type { Selection } from "../selection/selection.js";
import * as column from "./columns.js";
import { peopleListed } from "./pairs.js";
import { AGREEMENT, BIN, RATER } from "./shared-columns.js";
import { table } from "./table.js";

function cases(selection: Selection): AgainstRest[] {
  return againstRestOf(selection).filter(({ series }) => series.kind === "model" || peopleListed(selection));
}

export const againstRest = table(cases, {
  name: "against-rest",
  about: "Each rater against the others of its kind on the same items, one of them at a time",
  perMethod: true,
  columns: {
    rater: RATER,
    kind: column.code("Kind", ({ series }) => series.kind),
    n: column.count("Items", ({ items }) => items),
    ...AGREEMENT,
  },
});

export const crowd = table((selection) => crowdBins(selection).list(), {
  name: "crowd",
  about: "A crowd's raters in equal bins of their κ with the rest",
  perMethod: true,
  columns: BIN,
});
