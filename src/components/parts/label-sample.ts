import { unlabelledItems } from "../../lib/analysis/label-sample.js";
import { show } from "../../lib/text/format.js";
import { itemsCounted } from "../../lib/text/words.js";
import type { Part } from "../slots/context.js";
import { onScores } from "../slots/context.js";
import { MAX_QUEUE, queueOf, shuffled } from "./queue.js";

const SEED = 11;

export const labelHeadline: Part = async (context) => {
  const selection = await context.select();
  const [all, left] = [selection.items.length, unlabelledItems(selection).length];
  if (left === 0)
    return [
      {
        type: "headline",
        title: "Nothing is left to label",
        lead: "Everything that the models rated already has a label.",
      },
    ];
  const labelled = left === all ? "none has" : `${show(all - left, "count")} have`;
  const lead = [
    `Of ${itemsCounted(selection, all)}, ${labelled} a person's rating.`,
    "Rating a random few shows how far the judge errs, and corrects its figure for all of them.",
    left > MAX_QUEUE && `The first ${show(MAX_QUEUE, "count")} of the sample are queued.`,
  ];
  return [{ type: "headline", title: "Label a sample to correct the judge", lead: lead.filter(Boolean).join(" ") }];
};

export const labelQueue = onScores((selection, context) =>
  queueOf("labels", selection, context, shuffled([...unlabelledItems(selection)], SEED)),
);
