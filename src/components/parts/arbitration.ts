import { findConflicts } from "../../lib/analysis/conflicts.js";
import { perSelection } from "../../lib/selection/per-selection.js";
import type { Selection } from "../../lib/selection/selection.js";
import { type ItemRecord, type ItemText, readRecords } from "../../lib/store/item-texts.js";
import { counted, show } from "../../lib/text/format.js";
import type { QueueCase } from "../queue-blocks.js";
import type { Part } from "../slots/context.js";
import { onScores } from "../slots/context.js";
import { answerName } from "./cards.js";
import { MAX_QUEUE, queueOf, shuffled } from "./queue.js";

const SEED = 7;

/** The conflicts that neither a majority nor an arbiter has settled. */
const openIn = perSelection((selection): number[] => {
  const open = findConflicts(selection)?.list.filter(({ settledBy }) => settledBy === null) ?? [];
  return shuffled(
    open.map(({ item }) => item),
    SEED,
  );
});

export const arbitrationHeadline: Part = async (context) => {
  const selection = await context.select();
  const conflicts = findConflicts(selection)?.list ?? [];
  if (conflicts.length === 0) return [{ type: "headline", title: "No two models conflict here" }];
  const { length } = openIn(selection);
  const decided = conflicts.filter(({ settledBy }) => settledBy === "arbiter").length;
  const title = length === 0 ? "Every conflict here is settled" : "Settle what the models cannot agree on";
  const lead = [
    length === 0
      ? "Nothing is left for a person to decide."
      : `${counted(length, "conflict")} ${length === 1 ? "has" : "have"} no majority among the models.`,
    decided > 0 && `Arbitration has already settled ${show(decided, "count")}.`,
    length > MAX_QUEUE && `The first ${show(MAX_QUEUE, "count")} are queued; filter to reach the rest.`,
  ];
  return [{ type: "headline", title, lead: lead.filter(Boolean).join(" ") }];
};

export const arbitrationQueue = onScores((chosen, context) => {
  const selection = findConflicts(chosen)?.selection ?? chosen;
  return queueOf("arbitration", selection, context, openIn(chosen), async (batch, traces) => {
    // A model's reasons are with its rating or, where they were reviewed, in its traces.
    const records = await readRecords(selection.study, batch);
    return new Map(records.map((record) => [record.item.i, positionsOn(selection, record, traces)]));
  });
});

/** By score, so that their order says nothing of who gave them. */
function positionsOn(
  { criterion, models }: Selection,
  { item, ratings }: ItemRecord,
  traces: ItemText[],
): QueueCase["positions"] {
  const answers = ratings.filter((rating) => rating.criterion === criterion.id && rating.value !== null);
  const positions = models.flatMap(({ id, method }) => {
    const samples = answers.filter((rating) => rating.rater === id && rating.method === method);
    if (samples.length === 0) return [];
    const trace = traces.find(
      ({ parent, author, sample }) => parent === item.item && author === id && sample === samples[0].sample,
    );
    const value = samples.map((sample) => answerName(criterion, sample)).join(", ");
    return [{ value, reason: samples[0].rationale ?? trace?.text ?? null, first: samples[0].value as number }];
  });
  return positions.sort((a, b) => a.first - b.first || (a.reason ?? "").localeCompare(b.reason ?? ""));
}
