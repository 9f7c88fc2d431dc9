import { rollup, sum } from "d3-array";
import { everyRater, matchesOf } from "../../lib/analysis/matches.js";
import { kappaName, weightingOf } from "../../lib/analysis/weighting.js";
import type { Selection } from "../../lib/selection/selection.js";
import type { Scale } from "../../lib/study/scale.js";
import { categoryLabels } from "../../lib/study/scale.js";
import { valuesOf } from "../../lib/study/state.js";
import { classes, confusion, matches } from "../../lib/tables/matches.js";
import { kappaColumn } from "../../lib/tables/shared-columns.js";
import { rowsOf } from "../../lib/tables/table.js";
import { capital, shorten, show } from "../../lib/text/format.js";
import { referenceName } from "../../lib/text/words.js";
import type { Control, Option } from "../blocks.js";
import { LIST, optionsOf } from "../blocks.js";
import type { HeatmapSpec, Ramp } from "../charts/chart-spec.js";
import { figure } from "./figure.js";
import { bandsNote, methodColumn, poolingCrowds, weightingControl } from "./shared.js";

/** A larger matrix is given as a table. */
const MAX_DRAWN_CATEGORIES = 12;

interface MatrixOptions {
  shares: boolean;
  /** Its title names the rater of the columns, so their axis need not. */
  titled?: boolean;
  rowAxis: string;
  columnAxis: string;
  href?(row: number, column: number): string | undefined;
}

/** Short enough to stand over a cell: a point's number where its label is a gloss on it. */
function shortLabels(scale: Scale): string[] {
  const glossed = scale.type === "ordinal" && scale.points.some((point, position) => point !== position);
  return glossed ? scale.points.map((point) => show(point, "plain")) : categoryLabels(scale);
}

/** A square confusion matrix. Colour always shows the row's share, so that matrices can be compared. */
export function matrixChart(labels: string[], matrix: number[][], options: MatrixOptions): HeatmapSpec {
  const { shares, titled, rowAxis, columnAxis, href } = options;
  const cells = matrix.flatMap((counts, row) =>
    counts.map((count, column) => {
      const value = sum(counts) > 0 ? count / sum(counts) : null;
      const ofRow = value === null ? "" : ` (${show(value, "percent")} of the row)`;
      return {
        row,
        column,
        value,
        count: shares ? undefined : count,
        text: shares ? undefined : count >= 10_000 ? `${Math.round(count / 1000)}k` : String(count),
        tip: `${rowAxis} ${labels[row]}, ${columnAxis} ${labels[column]}: ${show(count, "count")}${ofRow}`,
        href: count > 0 ? href?.(row, column) : undefined,
      };
    }),
  );
  const ramp: Ramp = { kind: "sequential", domain: [0, 1], format: "percent", label: "Share of the row" };
  return {
    type: "heatmap",
    rows: labels,
    columns: labels,
    rowAxis,
    columnAxis: titled ? "Rating given" : columnAxis,
    ramp,
    cells,
  };
}

export function againstName(selection: Selection): string {
  return matchesOf(selection).against?.name ?? referenceName(selection);
}

function showsShares({ state }: Selection): boolean {
  return valuesOf(state, "shares")[0] === "rows";
}

function controls(selection: Selection): Control[] {
  const { against, judge } = matchesOf(selection);
  const others = [...selection.models, ...selection.humans].filter(({ id }) => id !== against?.id);
  const select = (key: string, label: string, options: Option[], value = ""): Control[] =>
    options.length > 1 ? [{ type: "select", key, label, options: optionsOf(options), value }] : [];
  const reference = selection.criterion.referenced > 0 ? [{ id: "", name: "The reference" }] : [];
  const cells = [
    { id: "", name: "Counts" },
    { id: "rows", name: "Row shares" },
  ];
  return [
    ...select("against", "Against", [...reference, ...everyRater(selection)], against?.id),
    ...select("judge", "Show", others.length > 1 ? [{ id: "", name: "All raters" }, ...others] : [], judge?.id),
    ...select("shares", "Cells", cells, showsShares(selection) ? "rows" : ""),
    ...weightingControl(selection),
  ];
}

export const confusionMatrices = figure({
  table: confusion,
  columns: ["rater", "against", "reference", "rating", "n", "share"],
  filter: poolingCrowds,
  finding: "match",
  terms: ["reference", "kappa"],
  controls,
  async draw(rows, { selection, links, names }) {
    const { scale, criterion, state } = selection;
    const labels = categoryLabels(scale);
    const weighting = weightingOf(selection);
    const kappa = kappaColumn(weighting);
    const totals = await rowsOf(matches, selection, ["rater", "against", "n", "agreement", kappa]);
    const counts = rollup(
      rows,
      ([{ n }]) => n,
      ({ rater }) => rater,
      (row) => row.reference,
      (row) => row.rating,
    );
    const settings = Object.fromEntries(["against", "shares", "weighting"].map((key) => [key, valuesOf(state, key)]));
    const panels = totals.map(({ rater, against, n, agreement, [kappa]: beyondChance }) => {
      const alone = selection.series.some(({ id }) => id === rater);
      const own = { ...settings, judge: [rater], method: methodColumn(selection).map(() => selection.method) };
      const matrix = labels.map((row) => labels.map((column) => counts.get(rater)?.get(row)?.get(column) ?? 0));
      return {
        title: names.rater(rater),
        note: [
          `${show(agreement.value, "percent")} of ${show(n, "count")} match`,
          `${kappaName(weighting)} ${show(beyondChance.value)}`,
        ].join(", "),
        href: alone && totals.length > 1 ? links.to("confusion", own) : undefined,
        chart: matrixChart(shortLabels(scale), matrix, {
          titled: true,
          shares: showsShares(selection),
          rowAxis: shorten(against === null ? capital(referenceName(selection)) : names.rater(against), 22),
          columnAxis: shorten(names.rater(rater), 22),
          href: (row, column) =>
            alone ? links.to("confusion", { ...own, cell: [`${row}-${column}`] }, { anchor: LIST }) : undefined,
        }),
      };
    });
    const heldOut = totals[0].against === null && criterion.given < criterion.referenced && selection.humans.length > 0;
    return {
      title: "Where the ratings land",
      subtitle: `Rows are ${againstName(selection)}, columns the rater. Matches lie on the diagonal.`,
      hint: "Choose a cell to list its items.",
      chart: labels.length <= MAX_DRAWN_CATEGORIES ? { type: "multiples", panels } : undefined,
      notes: [
        bandsNote(selection),
        rows.some(({ n }) => n % 1 !== 0) &&
          "Where the people's median lies between two ratings, it counts half in each.",
        heldOut &&
          selection.models.length > 0 &&
          "Each person is held against the other people only, so their matrices are not like for like with the models'.",
      ],
    };
  },
});

export const matchScores = figure({
  table: matches,
  columns: (selection) => ["rater", "against", "n", "agreement", kappaColumn(weightingOf(selection)), "macro_f1"],
  filter: poolingCrowds,
  terms: ["kappa", "classes", "interval"],
  draw: (_, { selection }) => ({ title: `Each rater against ${againstName(selection)}` }),
});

export const classTable = figure({
  table: classes,
  columns: ["rater", "against", "category", "support", "precision", "recall", "f1"],
  filter: poolingCrowds,
  terms: ["classes"],
  draw: () => ({ title: "Precision, recall and F1 for each rating" }),
});
