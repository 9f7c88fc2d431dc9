import { sum } from "d3-array";
import { categoryCount } from "../../lib/analysis/agreement.js";
import { againstReference, selectedRows } from "../../lib/analysis/comparison.js";
import { scoreCounts } from "../../lib/analysis/scores.js";
import type { Selection, Series } from "../../lib/selection/selection.js";
import { categoryEdges, categoryLabels, categoryOf, scaleRange } from "../../lib/study/scale.js";
import type { RichRow } from "../../lib/tables/rows.js";
import { capital, show } from "../../lib/text/format.js";
import { referenceName } from "../../lib/text/words.js";
import type { Figure } from "../../page/page.js";
import type { Colour, MultiplesSpec } from "../charts/chart-spec.js";
import { figure, scalingNote } from "./figure.js";
import { figureSql } from "./figure-sql.js";

const BINS = 20;
/** More points than this cannot be told apart by colour. */
const MAX_LIKERT_POINTS = 7;

export function binOf([least, most]: [number, number], bins: number, value: number): number {
  return Math.max(0, Math.min(bins - 1, Math.floor(((value - least) / (most - least)) * bins + 1e-9)));
}

interface Counted {
  name: string;
  counts: number[];
}

/** Histograms on one vertical scale, and their rows. */
export function histograms(
  list: Counted[],
  axis: string,
  domain: [number, number],
  rule?: number,
): { chart: MultiplesSpec; rows: RichRow[] } {
  const shares = list.map(({ counts }) => counts.map((count) => count / sum(counts)));
  const top = Math.max(...shares.map((each) => Math.max(...each)));
  const edge = (bin: number): number =>
    Number((domain[0] + ((domain[1] - domain[0]) * bin) / list[0].counts.length).toPrecision(10));
  return {
    chart: {
      type: "multiples",
      panels: list.map(({ name, counts }, index) => ({
        title: name,
        note: `n = ${show(sum(counts), "count")}`,
        chart: {
          type: "histogram",
          axis,
          domain,
          shares: shares[index],
          top,
          rule: rule === undefined ? undefined : { value: rule },
        },
      })),
    },
    rows: list.flatMap(({ name, counts }, index) =>
      counts.map((count, bin) => ({ name, from: edge(bin), to: edge(bin + 1), count, share: shares[index][bin] })),
    ),
  };
}

/** Diverging bars for a Likert scale, histograms for a continuous or a long one. */
export function distributionFigure(selection: Selection, list: Series[]): Figure[] {
  const { scale, frame } = selection;
  const size = categoryCount(scale);
  const binned = scale.type === "continuous" || (scale.type === "ordinal" && size > MAX_LIKERT_POINTS);
  const byPoint = scale.type !== "continuous" && (!binned || size <= BINS + 1);
  const [range, edges, bins] = [scaleRange(scale), categoryEdges(scale), byPoint ? size : BINS];
  const counts = scoreCounts(selection, list, bins, (entry) =>
    byPoint ? frame.category[entry] : binOf(range, bins, frame.score[entry]),
  );
  const reference = new Array<number>(bins).fill(0);
  for (const item of selection.items) {
    if (!Number.isNaN(frame.reference[item]))
      reference[byPoint ? categoryOf(edges, frame.reference[item]) : binOf(range, bins, frame.reference[item])]++;
  }
  const all = [
    { name: capital(referenceName(selection)), counts: reference },
    ...list.map(({ name }, slot) => ({ name, counts: counts[slot] })),
  ].filter((each) => sum(each.counts) > 0);
  if (all.length === 0) return [];
  const half = byPoint ? (range[1] - range[0]) / (size - 1) / 2 : 0;
  return figure({
    id: "distributions",
    title: "How each rater uses the scale",
    subtitle: `Share of each rater's scores ${binned ? "in each part of the scale" : "at each rating"}, on all that it rated.`,
    ...(binned ? histograms(all, "Score", [range[0] - half, range[1] + half]) : likertBars(selection, all)),
    terms: ["score"],
    sql: figureSql(selection, {
      from: "scores",
      series: list,
      groupBy: ["rater", "category", "label"],
      select: ["count(*) AS n"],
    }),
  });
}

function likertBars({ scale }: Selection, list: Counted[]): Pick<Parameters<typeof figure>[0], "chart" | "rows"> {
  const labels = categoryLabels(scale);
  const rows = list.flatMap(({ name, counts }) =>
    counts.map((count, category) => ({ name, rating: labels[category], count, share: count / sum(counts) })),
  );
  if (labels.length > MAX_LIKERT_POINTS) return { rows };
  const colour = (category: number): Colour =>
    `div-${labels.length < 2 ? 0 : Math.round((category * 6) / (labels.length - 1))}`;
  return {
    rows,
    chart: {
      type: "bars",
      axis: "Share of ratings",
      format: "percent",
      left: scale.type === "ordinal" ? labels.length / 2 : 0,
      keys: labels.map((label, category) => ({ label, colour: colour(category) })),
      rows: list.map(({ name, counts }) => ({
        label: name,
        parts: counts.map((count) => count / sum(counts)),
        text: `n = ${show(sum(counts), "count")}`,
      })),
    },
  };
}

export function errorDistributionFigure(selection: Selection, list: { series: Series; name: string }[]): Figure[] {
  const [least, most] = scaleRange(selection.scale);
  const domain: [number, number] = [least - most, most - least];
  const all = list.map(({ series, name }) => {
    const comparison = againstReference(selection, series);
    const counts = new Array<number>(BINS + 1).fill(0);
    for (const row of selectedRows(selection, comparison))
      counts[binOf(domain, BINS + 1, comparison.score[row] - comparison.reference[row])]++;
    return { name, counts };
  });
  if (all.length === 0) return [];
  const series = list.map((each) => each.series);
  return figure({
    id: "errors",
    title: "How far off each score is",
    subtitle: `Score less ${referenceName(selection)}. A model that matched it would have all its scores at 0.`,
    ...histograms(all, "Error", domain, 0),
    notes: [
      scalingNote(
        selection,
        series.map(({ method }) => method),
      ),
    ],
    terms: ["bias"],
    sql: figureSql(selection, { from: "errors", series, select: ["item, rater, method, error"] }),
  });
}
