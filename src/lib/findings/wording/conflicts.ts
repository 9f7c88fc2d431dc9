import { counted, show } from "../../text/format.js";
import { estimated, type Words } from "./phrases.js";

export const CONFLICT_WORDS: Words<"conflicts" | "majority" | "arbitrated"> = {
  conflicts({ distance, threshold, fixed, pairs, flagged }, { scope }) {
    const reach = `${show(flagged, "count")} of ${counted(pairs, "pair")} of scores`;
    return {
      says: `Two models' scores of the same ${scope.words.item} differ by ${show(distance)} on average`,
      details: [
        `${reach} are ${show(threshold, "plain")} or more apart`,
        !fixed && "That threshold is set to flag a quarter of the pairs or more, whatever the models do",
      ],
    };
  },

  arbitrated({ conflicts, decided, open, disputed }) {
    return {
      says: `Arbitration has settled ${show(decided, "count")} of ${counted(conflicts, "conflict")}`,
      details: [
        `That leaves ${show(open, "count")} open`,
        disputed > 0 && `Arbiters disagree among themselves on ${show(disputed, "count")}`,
        "Their decisions count in no score or reference",
      ],
    };
  },

  majority({ settled, conflicts }, { scope, estimate }) {
    const closer = estimated(estimate, "percent");
    return {
      says: `A majority of the models takes one side in ${show(settled, "count")} of ${counted(conflicts, "conflict")}`,
      details: ["With few models or few ratings to choose from, guesses would often make a majority too"],
      checks: [
        `It is closer to ${scope.words.reference} than the other models ${closer} of the time, ties aside`,
        "Averaging more models helps by itself, so this does not show that a majority is right",
      ],
    };
  },
};
