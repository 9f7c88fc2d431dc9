import type { Catalogue, CriterionInfo } from "../study/catalogue.js";
import type { State } from "../study/state.js";
import { chosenOne } from "./filters.js";
import type { Frame } from "./frame.js";
import { perFrame } from "./study-data.js";

export const CONSENSUS_CHOICES = [
  { id: "median", name: "Median" },
  { id: "mean", name: "Mean" },
];

/** Whether several people make up references that could be either their median or their mean. */
export function offersMean({ raters, series }: Catalogue, criterion: CriterionInfo): boolean {
  const people = criterion.series.filter((index) => raters[series[index].rater].kind === "human");
  return criterion.scale.type !== "nominal" && people.length > 1 && criterion.given < criterion.referenced;
}

/** The frame with the people's mean in place of their median, if the setting `consensus` asks for it. */
export function withConsensus(catalogue: Catalogue, frame: Frame, state: State): Frame {
  const asked = chosenOne(state, "consensus", CONSENSUS_CHOICES)?.id;
  if (asked !== "mean" || !offersMean(catalogue, frame.criterion)) return frame;
  return perFrame(frame, "mean reference", () => {
    const isPerson = catalogue.series.map(({ rater }) => catalogue.raters[rater].kind === "human");
    const reference = frame.reference.map((stored, item) => {
      if (frame.given[item] || Number.isNaN(stored)) return stored;
      let [count, sum] = [0, 0];
      for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++) {
        if (!isPerson[frame.series[entry]]) continue;
        count++;
        sum += frame.score[entry];
      }
      return sum / count;
    });
    return { ...frame, reference, meanOfPeople: true };
  });
}
