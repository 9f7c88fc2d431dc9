import type { ConflictKind } from "../../lib/analysis/conflicts.js";
import { findConflicts } from "../../lib/analysis/conflicts.js";
import { isScaled } from "../../lib/analysis/scaling.js";
import { findingsOf } from "../../lib/findings/index.js";
import type { Selection } from "../../lib/selection/selection.js";
import { scaleRange } from "../../lib/study/scale.js";
import { valuesOf } from "../../lib/study/state.js";
import { conflictKinds, conflictSummary, differences } from "../../lib/tables/conflicts.js";
import { keysOf, SOME } from "../../lib/tables/table.js";
import { show } from "../../lib/text/format.js";
import { LIST } from "../blocks.js";
import { histogramOf } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { bandsNote } from "./shared.js";

const SLIDER_STEPS = 40;

export const KIND_NAMES: Record<ConflictKind, string> = {
  binary: "Binary: two camps",
  gradient: "Gradient: a spread",
  outlier: "Outlier: one model apart",
};

function stretchNote(chosen: Selection): string | false {
  return (
    isScaled(findConflicts(chosen)?.selection ?? chosen) &&
    "Each model's scores were stretched to fill the scale, so these distances and conflicts depend on that stretch."
  );
}

export const scoreDifferences = figure({
  table: differences,
  columns: ["threshold", "from", "to", "n", "share"],
  terms: ["conflict"],
  controls(selection) {
    const [least, most] = scaleRange(selection.scale);
    const step = (most - least) / SLIDER_STEPS;
    const value = findConflicts(selection)?.threshold ?? step;
    return [
      { type: "range", key: "conflict", label: "Conflict from", min: step, max: most - least, step, value, unit: "" },
    ];
  },
  async draw(rows, { selection }) {
    const [{ threshold }] = rows;
    const [finding] = await findingsOf(selection, "conflicts");
    const average = finding?.kind === "conflicts" ? ` (${show(finding.facts.distance)} on average)` : "";
    return {
      title: "How far apart two models' scores are",
      subtitle: "The distance between two models' scores on the same item.",
      chart: {
        ...histogramOf(rows, `Difference between two models${average}`),
        rule: { value: threshold, label: `Threshold ${show(threshold, "plain")}` },
      },
      notes: [stretchNote(selection)],
    };
  },
});

function isArbitrated(rows: { arbitrated: number }[]): boolean {
  return rows.some(({ arbitrated }) => arbitrated > 0);
}

export const kindsOfConflict = figure({
  table: conflictKinds,
  columns: ["threshold", "kind", "conflicts", "resolved", "by_majority", "arbitrated", "open"],
  terms: ["conflict"],
  draw: (rows, { selection, links }) => ({
    title: "Conflicts by kind",
    subtitle:
      "A conflict is settled when an arbiter decides it, or more than half of the models give a score in the same band.",
    chart: {
      type: "bars",
      axis: "Conflicts",
      format: "count",
      left: 0,
      keys: [
        { label: "Settled by a majority", colour: "one" },
        ...(isArbitrated(rows) ? [{ label: "Settled by an arbiter", colour: "three" as const }] : []),
        { label: "Still open", colour: "two" },
      ],
      rows: rows.map(({ kind, conflicts, by_majority, arbitrated, open }) => ({
        label: KIND_NAMES[kind],
        href: links.to(
          "conflicts",
          { kind: [kind], conflict: valuesOf(selection.state, "conflict") },
          { anchor: LIST },
        ),
        parts: [by_majority, ...(isArbitrated(rows) ? [arbitrated] : []), open],
        text: show(conflicts, "count"),
      })),
    },
    notes: [bandsNote(selection), stretchNote(selection)],
  }),
});

export const conflictCounts = figure({
  table: conflictSummary,
  columns: keysOf(conflictSummary),
  only: { items: SOME },
  draw: (_, { selection }) => ({ title: "Conflicts counted by item and by pair", notes: [stretchNote(selection)] }),
});
