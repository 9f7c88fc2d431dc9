import { unlabelledItems } from "../../lib/analysis/label-sample.js";
import { measuresOf, type SystemMeasure } from "../../lib/analysis/labels.js";
import { chosen } from "../../lib/selection/filters.js";
import type { Selection } from "../../lib/selection/selection.js";
import { sliceRows } from "../../lib/store/slices.js";
import { scaleRange } from "../../lib/study/scale.js";
import { valuesOf } from "../../lib/study/state.js";
import { corrected } from "../../lib/tables/corrected.js";
import { type RowOf, rowsOf } from "../../lib/tables/table.js";
import { counted, show } from "../../lib/text/format.js";
import { failingName } from "../../lib/text/words.js";
import { type Answer, LABELS_KEY, type LiveEstimates } from "../queue-blocks.js";
import { onScores } from "../slots/context.js";
import { valueOfRating } from "./queue.js";

const MAX_JUDGES = 6;
const COLUMNS = [
  "judge",
  "labelled",
  "people_only",
  "corrected",
  "margin",
  "labels_needed",
  "labels_depend_on",
] as const;
type Row = Pick<RowOf<typeof corrected.columns>, (typeof COLUMNS)[number]>;

/**
 * The rows of `corrected` as they will be once this browser's labels are in the study. Nothing is given by author or
 * of the judge alone, which would hint at the items to come.
 */
export const labelEstimates = onScores(async ({ state, catalogue }, context) => {
  const judges = chosen(state, "rater", catalogue.raters).filter(({ kind }) => kind === "model");
  const own = await context.select({ rater: judges.map(({ id }) => id) });
  const [measure] = measuresOf(own);
  if (unlabelledItems(own).length === 0) return [];
  const selection = await withLabels(own, JSON.parse(valuesOf(state, LABELS_KEY)[0] ?? "[]"));
  const shown = { ...selection, models: selection.models.slice(0, MAX_JUDGES) };
  const rows = measure ? await rowsOf(corrected, shown, [...COLUMNS], { author: null, measure }) : [];
  const ready = rows.filter((row) => row.corrected.low !== null || row.labels_depend_on !== null);
  const notes = [
    !measure && "These ratings have no mean and no failing side, so there is no figure to correct.",
    !measure && "Your labels will show how often each judge agrees with you.",
    measure && ready.length === 0 && "The estimate appears after about eight labels, and then narrows.",
    ready.length > 0 && "Ranges are 95% intervals. The judge's own figure is hidden, so that it cannot sway you.",
    own.models.length > MAX_JUDGES && ready.length > 0 && "Choose other judges under Rater.",
  ];
  return [
    {
      type: "live-estimates",
      heading: measure === "share" ? failingName(own.criterion) : measure ? "Mean rating" : "Your labels",
      format: measure === "share" ? "percent" : "number",
      bounds: measure === "share" ? [0, 1] : scaleRange(own.scale),
      judges: ready.map((row) => judgeOf(own, row, measure)),
      notes: notes.filter((note) => typeof note === "string"),
    },
  ];
});

/** A label is the item's reference, unless the study has one by now. */
async function withLabels(selection: Selection, labels: Answer[]): Promise<Selection> {
  if (labels.length === 0) return selection;
  const { frame, scale, study } = selection;
  const ratings = new Map(labels.map(({ item, rating }) => [item, rating]));
  const items = await sliceRows<{ i: number; item: string }>(study.store, {
    table: "items",
    columns: ["i", "item"],
    where: [[{ column: "item", among: [...ratings.keys()] }]],
  });
  const reference = frame.reference.slice();
  for (const { i, item } of items)
    if (Number.isNaN(reference[i])) reference[i] = valueOfRating(scale, ratings.get(item) as string) ?? Number.NaN;
  return { ...selection, frame: { ...frame, reference } };
}

function judgeOf({ models }: Selection, row: Row, measure: SystemMeasure): LiveEstimates["judges"][number] {
  const { low, high } = row.corrected;
  const needed = row.labels_needed.value;
  const margin = (size: number): string =>
    measure === "share" ? `±${show(size * 100, "count")} points` : `±${show(size)}`;
  const notes = [
    low !== null && high !== null && `${margin((high - low) / 2)}, from ${counted(row.labelled, "label")}.`,
    needed !== null && needed > 0 && `About ${show(needed, "count")} more would reach ${margin(row.margin)}.`,
    row.labels_depend_on !== null &&
      `Nothing is corrected, as the labels do not look like a random sample: they depend on ${row.labels_depend_on}.`,
  ];
  const estimates = [
    { label: "Corrected", estimate: row.corrected, main: true },
    { label: "Labels alone", estimate: row.people_only, main: false },
  ];
  return {
    name: `Judge: ${models.find(({ id }) => id === row.judge)?.name}`,
    rows: low === null ? [] : estimates,
    notes: notes.filter((note) => note !== false),
  };
}
