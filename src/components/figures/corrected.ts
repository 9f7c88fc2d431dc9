import { DEFAULT_MARGIN, isCorrectable, leadingJudge, marginOf } from "../../lib/analysis/corrected.js";
import { measuresOf } from "../../lib/analysis/labels.js";
import type { Selection } from "../../lib/selection/selection.js";
import type { Estimate, Point } from "../../lib/statistics/value.js";
import { scaleRange } from "../../lib/study/scale.js";
import { corrected } from "../../lib/tables/corrected.js";
import { SOME } from "../../lib/tables/table.js";
import { counted, show } from "../../lib/text/format.js";
import { failingName, labelsName } from "../../lib/text/words.js";
import type { Control } from "../blocks.js";
import type { DotsSpec } from "../charts/chart-spec.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { type FigureMaker, figure } from "./figure.js";
import { scoreAxis } from "./shared.js";
import { judgeControl } from "./systems.js";

const ESTIMATES = ["judged", "labelled", "judge_only", "people_only", "corrected"] as const;
const MARGINS = [0.2, 0.15, 0.1, 0.05, 0.03, 0.02, 0.01];

function controls(selection: Selection): Control[] {
  return judgeControl(selection.models, leadingJudge(selection)?.id ?? "");
}

function axisOf(selection: Selection, measure: string): Omit<DotsSpec, "rows"> {
  return measure === "share"
    ? { type: "dots", axis: failingName(selection.criterion), format: "percent", include: [0, 1] }
    : scoreAxis(selection);
}

const KEYS: DotsSpec["keys"] = [
  { label: "Corrected", colour: "one" },
  { label: "Judge alone", colour: "two" },
  { label: "Labels alone", colour: "muted" },
];

function threeDots(
  row: Record<"corrected" | "judge_only" | "people_only", Estimate>,
): DotsSpec["rows"][number]["dots"] {
  return [dot(row.corrected), dot(row.judge_only, 1), dot(row.people_only, 2)];
}

function dependsNote(rows: { labels_depend_on: string | null }[]): string | false {
  const what = rows.find(({ labels_depend_on }) => labels_depend_on !== null)?.labels_depend_on;
  return what !== undefined && `Having a label depends on ${what}, so the labels alone may mislead too.`;
}

export const correctedOverall = figure({
  table: corrected,
  columns: ["judge", ...ESTIMATES, "labels_depend_on"],
  only: (selection) => ({
    author: null,
    measure: measuresOf(selection)[0],
    judge: leadingJudge(selection)?.id ?? null,
  }),
  applies: isCorrectable,
  controls,
  finding: "corrected",
  terms: ["corrected", "interval"],
  draw(rows, { selection, names }) {
    const [row] = rows;
    const labels = [
      "Corrected",
      `${names.rater(row.judge)} alone (${show(row.judged, "count")})`,
      `Labels alone (${show(row.labelled, "count")})`,
    ];
    return {
      title: "The judge, the labels, and the two together",
      subtitle: `What ${labelsName(selection)} would make of everything that the judge rated.`,
      chart: {
        ...axisOf(selection, measuresOf(selection)[0]),
        keys: KEYS,
        rows: threeDots(row).flatMap((each, at) => (each.value === null ? [] : { label: labels[at], dots: [each] })),
      },
      notes: [dependsNote(rows)],
    };
  },
});

/** `place` is the measure's place among the criterion's: the finding is about the first. */
function byAuthor(place: 0 | 1): FigureMaker {
  return figure({
    table: corrected,
    columns: ["author", ...ESTIMATES, "labels_depend_on"],
    only: (selection) => ({
      author: SOME,
      measure: measuresOf(selection)[place],
      judge: leadingJudge(selection)?.id ?? null,
    }),
    applies: (selection) => isCorrectable(selection) && place < measuresOf(selection).length,
    controls: place === 0 ? controls : undefined,
    finding: place === 0 ? "corrected-authors" : undefined,
    terms: ["corrected", "interval"],
    draw(unsorted, { selection, links, names }) {
      const rows = sortedBy(unsorted, (row) => row.corrected.value ?? row.judge_only.value);
      const axis = axisOf(selection, measuresOf(selection)[place]);
      return {
        rows,
        title: `${axis.axis}, before and after correction`,
        subtitle: `${leadingJudge(selection)?.name}'s ratings of each model, corrected by the labels of that model.`,
        chart: {
          ...axis,
          keys: KEYS,
          rows: rows.map((row) => ({
            label: `${names.rater(row.author)} (${counted(row.labelled, "label")})`,
            href: links.model(row.author),
            n: row.judged,
            dots: threeDots(row),
          })),
        },
        notes: [dependsNote(rows)],
      };
    },
  });
}

export const correctedAuthors = byAuthor(0);
export const correctedScores = byAuthor(1);

function marginName(selection: Selection, margin: number): string {
  if (measuresOf(selection)[0] === "share") return `${show(100 * margin, "plain")} points`;
  const [least, most] = scaleRange(selection.scale);
  return show(margin * (most - least), "plain");
}

export const labelsNeeded = figure({
  table: corrected,
  columns: ["author", "judged", "labelled", "corrected", "present_margin", "least_margin", "labels_needed"],
  only: (selection) => ({
    measure: measuresOf(selection)[0],
    judge: leadingJudge(selection)?.id ?? null,
    labels_depend_on: null,
  }),
  applies: isCorrectable,
  controls(selection) {
    const margins = [...new Set([...MARGINS, marginOf(selection)])].sort((a, b) => b - a);
    const options = margins.map((margin) => ({ id: String(margin), name: `± ${marginName(selection, margin)}` }));
    return [
      {
        type: "select",
        key: "margin",
        label: "Margin",
        options,
        value: String(marginOf(selection)),
        initial: String(DEFAULT_MARGIN),
      },
    ];
  },
  draw(rows, { selection, names }) {
    const share = measuresOf(selection)[0] === "share";
    const [least, most] = share ? [0, 1] : scaleRange(selection.scale);
    const needs = ({ value }: Point, reachable: boolean): string => {
      if (value === null) return reachable ? "out of reach" : "too few labels to tell";
      return value === 0 ? "reached" : `about ${show(value, "count")} more`;
    };
    return {
      title: `How many more labels would give a margin of ${marginName(selection, marginOf(selection))}`,
      subtitle:
        "The margin is half of the corrected interval. Labels narrow it only so far: past that, it takes more items.",
      chart: {
        type: "dots",
        axis: "Margin",
        format: share ? "percent" : "number",
        include: [0],
        rules: [{ value: marginOf(selection) * (most - least), label: "Aim" }],
        keys: [
          { label: "Now", colour: "one" },
          { label: "If every item had a label", colour: "muted" },
        ],
        rows: rows.map(({ author, labelled, present_margin, least_margin, labels_needed }) => ({
          label: `${author === null ? "All" : names.rater(author)}: ${needs(labels_needed, least_margin.value !== null)}`,
          n: labelled,
          dots: [dot({ value: present_margin }), dot(least_margin, 1)],
        })),
      },
      notes: [
        "The labels must be drawn at random. These are forecasts from the labels so far, and rough where they are few.",
      ],
    };
  },
});
