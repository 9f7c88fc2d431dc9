import type { Selection } from "../../lib/selection/selection.js";
import { hasScores } from "../../lib/selection/selection.js";
import type { Estimate } from "../../lib/statistics/value.js";
import { constants } from "../../lib/tables/constants.js";
import { articleErrors } from "../../lib/tables/error-cells.js";
import { articles, overall } from "../../lib/tables/pooled.js";
import { raters } from "../../lib/tables/raters.js";
import type { ERRORS } from "../../lib/tables/shared-columns.js";
import type { RowOf } from "../../lib/tables/table.js";
import { rowsOf, SOME } from "../../lib/tables/table.js";
import { capital, plural, show } from "../../lib/text/format.js";
import { directions, misalignedMeans, referenceName } from "../../lib/text/words.js";
import type { Ramp } from "../charts/chart-spec.js";
import { heatmapOf, rampAroundZero, rampFromZero, sortedBy } from "../charts/shapes.js";
import type { Drawing, FigureMaker } from "./figure.js";
import { figure } from "./figure.js";
import {
  always,
  firstModels,
  firstOf,
  isOrdered,
  MAX_ARTICLE_ROWS,
  methodColumn,
  thresholdControl,
  worstFirst,
} from "./shared.js";

const SHARES: ("misaligned" | "too_high" | "too_low")[] = ["misaligned", "too_high", "too_low"];
type Shares = Record<(typeof SHARES)[number], Estimate>;

function errorColumns({ scale }: Selection): ("n" | keyof typeof ERRORS)[] {
  return scale.type === "nominal" ? ["n", "misaligned"] : ["n", "misaligned", "too_high", "too_low", "mae", "bias"];
}

type Bar = Shares & { label: string; href?: string; n: number };

/** Misaligned shares, too low to the left and too high to the right: in all, one by one, and for the best constant. */
async function directionBars(
  own: Bar[],
  selection: Selection,
  [key, all]: [key: string, label: string],
): Promise<Pick<Drawing, "subtitle" | "chart" | "beside">> {
  const { high, low } = directions(selection.criterion);
  const ordered = selection.scale.type !== "nominal";
  const together = own.length > 1 ? await rowsOf(overall, selection, ["n", ...SHARES]) : [];
  const fixed = await rowsOf(constants, selection, ["rating", "n", ...SHARES], { measure: "misaligned" });
  const above = together.map((row) => ({ ...row, label: all }));
  const below = fixed.map(({ rating, ...row }) => ({ ...row, label: always(selection, rating) }));
  const rows: Bar[] = [...above, ...sortedBy(own, ({ misaligned }) => misaligned.value), ...below];
  const withIntervals = rows.some(({ misaligned }) => misaligned.low !== null);
  return {
    beside: [...above, ...below].map(({ label, ...row }) => ({ [key]: label, ...row })),
    subtitle: `Ratings ${misalignedMeans(selection)}. Each row gives their total${withIntervals ? ", with its 95% interval" : ""}.`,
    chart: {
      type: "bars",
      axis: "Share of ratings",
      format: "percent",
      left: Number(ordered),
      keys: ordered
        ? [
            { label: capital(low), colour: "one" },
            { label: capital(high), colour: "two" },
          ]
        : [{ label: "Misaligned", colour: "two" }],
      rows: rows.map((row) => ({
        label: row.label,
        href: row.href,
        n: row.n,
        parts: (ordered ? [row.too_low, row.too_high] : [row.misaligned]).map(({ value }) => value ?? 0),
        text: shareText(row.misaligned),
      })),
    },
  };
}

/** "48% (41–55%)". */
function shareText({ value, low, high }: Estimate): string {
  const share = show(value, "percent");
  return low === null ? share : `${share} (${show(low, "percent").replace("%", "")}–${show(high, "percent")})`;
}

export const misalignedArticles = figure({
  table: articles,
  columns: (selection) => ["article" as const, ...errorColumns(selection)],
  only: { n: SOME },
  finding: "hardest",
  terms: ["misaligned", "reference", "constant", "interval"],
  controls: thresholdControl,
  async draw(rows, { selection, links, names }) {
    const { article: term } = selection.catalogue.terms;
    const bars = rows.map((row) => ({ ...row, label: names.article(row.article), href: links.article(row.article) }));
    return {
      title: `Misaligned ratings by ${term}`,
      ...(await directionBars(bars, selection, ["article", `All ${plural(term)}`])),
    };
  },
});

export const misalignedModels = figure({
  table: raters,
  columns: (selection) => ["rater" as const, "method" as const, ...errorColumns(selection)],
  only: { kind: "model", n: SOME },
  finding: "misaligned",
  terms: ["misaligned", "constant", "interval"],
  // Where there are articles, their figure has this control.
  controls: (selection) => (selection.catalogue.articles.length > 0 ? [] : thresholdControl(selection)),
  async draw(rows, { selection, links, names }) {
    const bars = rows.map((row) => ({ ...row, label: names.series(row), href: links.model(row.rater) }));
    const all = selection.methods.length > 1 ? `All ${names.method(selection.method)} scores` : "All the models";
    return {
      title: "Misaligned ratings by model",
      ...(await directionBars(bars, selection, ["rater", all])),
      notes: [
        rows.some(({ n }) => n !== rows[0].n) &&
          "The models rated different items, so this is no like-for-like ranking.",
      ],
    };
  },
});

type ArticleCell = RowOf<typeof articleErrors.columns>;

/** Article by model, the most often misaligned article first. */
function articleHeatmap(
  measure: "misaligned" | "bias",
  describe: (values: (number | null)[], selection: Selection) => { title: string; subtitle: string; ramp: Ramp },
): FigureMaker {
  return figure({
    table: articleErrors,
    columns: [...new Set<keyof ArticleCell>(["article", "rater", "n", "misaligned", measure])],
    filter: firstModels,
    applies: measure === "bias" ? isOrdered : hasScores,
    terms: [measure],
    draw(all, { selection, links, names }) {
      const articleOf = ({ article }: ArticleCell): string => article;
      const { rows, keys, note } = firstOf(all, articleOf, {
        keys: worstFirst(all, articleOf, ({ misaligned }) => misaligned),
        most: MAX_ARTICLE_ROWS,
        what: plural(selection.catalogue.terms.article),
      });
      const { ramp, ...words } = describe(
        rows.map((row) => row[measure].value),
        selection,
      );
      const method = methodColumn(selection).map(() => selection.method);
      const cells = rows.map(({ article, rater, n, [measure]: cell }) => ({
        row: article,
        column: rater,
        value: cell.value,
        tip: `${names.rater(rater)}, ${names.article(article)}: ${show(cell.value, ramp.format)} (n = ${n})`,
        href: links.to("items", { article: [article], rater: [rater], method }),
      }));
      const columns = { keys: selection.models.map(({ id }) => id), name: names.rater };
      return {
        ...words,
        rows,
        hint: "Choose a cell to see its items.",
        chart: heatmapOf(cells, { rows: { keys, name: names.article }, columns, ramp }),
        notes: ["Single cells rest on few ratings and carry no interval: read them as pointers.", note],
      };
    },
  });
}

export const misalignedHeatmap = articleHeatmap("misaligned", (values, selection) => ({
  title: `How often each model is misaligned on each ${selection.catalogue.terms.article}`,
  subtitle: `Share of ratings ${misalignedMeans(selection)}.`,
  ramp: rampFromZero(values, { format: "percent", label: "Misaligned ratings" }),
}));

export const biasHeatmap = articleHeatmap("bias", (values, selection) => ({
  title: `Which way each model leans on each ${selection.catalogue.terms.article}`,
  subtitle: `Mean score less ${referenceName(selection)}.`,
  ramp: biasRamp(values, selection),
}));

export function biasRamp(values: (number | null)[], { criterion }: Selection): Ramp {
  const { high, low } = directions(criterion);
  return rampAroundZero(values, { format: "signed", label: "Average gap", ends: [low, high] });
}
