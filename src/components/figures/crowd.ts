import { crowdKind } from "../../lib/analysis/against-rest.js";
import { kappaName, weightingOf } from "../../lib/analysis/weighting.js";
import { findingsOf } from "../../lib/findings/index.js";
import type { Selection } from "../../lib/selection/selection.js";
import { againstRest, crowd } from "../../lib/tables/against-rest.js";
import { kappaColumn } from "../../lib/tables/shared-columns.js";
import { show } from "../../lib/text/format.js";
import type { HistogramSpec } from "../charts/chart-spec.js";
import { dot, histogramOf, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { bandsNote, weightingControl } from "./shared.js";

const MOST_LISTED = 15;

function hasCrowd(selection: Selection): boolean {
  return crowdKind(selection) !== undefined;
}

function crowdName(selection: Selection): string {
  return crowdKind(selection) === "human" ? selection.catalogue.terms.people : "models";
}

function axisOf(selection: Selection): string {
  return `Agreement with the rest (${kappaName(weightingOf(selection))})`;
}

async function typicalRule(selection: Selection): Promise<HistogramSpec["rule"]> {
  const [finding] = await findingsOf(selection, "crowd");
  const value = finding?.estimate?.value;
  return typeof value === "number" ? { value, label: `Typical: ${show(value)}` } : undefined;
}

export const crowdAgreement = figure({
  table: crowd,
  columns: ["from", "to", "n", "share"],
  applies: hasCrowd,
  finding: "crowd",
  terms: ["kappa"],
  controls: weightingControl,
  draw: async (rows, { selection }) => ({
    title: `How well each of the ${crowdName(selection)} agrees with the rest`,
    subtitle: `Share of the ${crowdName(selection)} at each level. 1 is perfect, 0 is chance.`,
    chart: { ...histogramOf(rows, axisOf(selection)), rule: await typicalRule(selection) },
    notes: [bandsNote(selection), "To see some of them pair by pair, filter by rater."],
  }),
});

/** The top of its interval ranks a rater, so that a low κ on a few items does not come first. */
export const leastInAgreement = figure({
  table: againstRest,
  columns: (selection) => ["rater", "n", "agreement", kappaColumn(weightingOf(selection))],
  only: (selection) => ({ kind: crowdKind(selection) }),
  applies: hasCrowd,
  terms: ["kappa", "interval"],
  async draw(unsorted, { selection, links, names }) {
    const kappa = kappaColumn(weightingOf(selection));
    const byValue = sortedBy(unsorted, (row) => row[kappa].value, "lowest");
    const rows = sortedBy(byValue, (row) => row[kappa].high, "lowest");
    const typical = await typicalRule(selection);
    return {
      rows,
      title: `The ${crowdName(selection)} who agree least with the rest`,
      subtitle: `The lowest ${Math.min(MOST_LISTED, rows.length)} of ${show(rows.length, "count")}; the table has them all.`,
      chart: {
        type: "dots",
        axis: axisOf(selection),
        format: "number",
        include: [0, 1],
        rules: typical && [typical],
        rows: rows.slice(0, MOST_LISTED).map((row) => ({
          label: names.rater(row.rater),
          href: links.model(row.rater),
          n: row.n,
          dots: [dot(row[kappa])],
        })),
      },
      notes: [
        "They are in the order of their intervals' upper ends.",
        "Among so many, some are low by chance alone: read their ratings before you set any aside.",
      ],
    };
  },
});
