import { group } from "d3-array";
import { BY_R } from "../../lib/analysis/model-ranking.js";
import { scaleRange } from "../../lib/study/scale.js";
import { baselines } from "../../lib/tables/baselines.js";
import { methods } from "../../lib/tables/methods.js";
import { ranking } from "../../lib/tables/rankings.js";
import { raters } from "../../lib/tables/raters.js";
import { gridSize, scatter } from "../../lib/tables/scatter.js";
import { rowsOf, SOME } from "../../lib/tables/table.js";
import { capital, show, withInterval } from "../../lib/text/format.js";
import { methodName, referenceName } from "../../lib/text/words.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { baselineRule } from "./ranking.js";
import { isOrdered } from "./shared.js";

const RATED_MODELS = { kind: "model", n: SOME } as const;

export const correlations = figure({
  table: raters,
  columns: ["rater", "method", "n", "r", "r_within_article", "r_baseline", "r_less_baseline"],
  only: RATED_MODELS,
  applies: isOrdered,
  finding: "closest",
  terms: ["r", "within", "baseline", "interval"],
  async draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, ({ r }) => r.value);
    const [baseline] = await rowsOf(baselines, selection, ["r"]);
    return {
      rows,
      title: "How closely each model follows the reference",
      subtitle: `Correlation with ${referenceName(selection)}.`,
      chart: {
        type: "dots",
        axis: BY_R.axis,
        format: "number",
        include: [0],
        keys: [
          { label: "Across topics", colour: "one" },
          { label: "Within topics", colour: "two" },
        ],
        rules: baselineRule(baseline?.r),
        rows: rows.map((row) => ({
          label: names.series(row),
          href: links.model(row.rater),
          dots: [dot(row.r), dot(row.r_within_article, 1)],
        })),
      },
      notes: [
        typeof baseline?.r.value === "number" &&
          `The baseline's r is ${withInterval(baseline.r)}. It applies to r across topics; within a topic it is undefined.`,
      ],
    };
  },
});

export const paperTests = figure({
  table: raters,
  columns: ["rater", "method", "n", "r", "r_baseline", "r_within_article", "mae", "p_holm", "tier"],
  only: RATED_MODELS,
  applies: isOrdered,
  terms: ["p", "tier", "mae"],
  draw(rows, { selection }) {
    const { top, mid } = selection.catalogue.analysis.tiers;
    return {
      rows: sortedBy(rows, ({ r }) => r.value),
      title: "The paper's tests and tiers",
      subtitle:
        `Tiers: top from r ${show(top)}, mid from ${show(mid)}. ` +
        "p treats items as independent, so trust the intervals over it.",
    };
  },
});

export const methodContrast = figure({
  table: methods,
  columns: ["rater", "method", "other_method", "n", "r", "other_r", "r_difference", "mae_difference"],
  finding: "methods",
  terms: ["logprob", "r", "interval"],
  draw(rows, { selection: { catalogue }, names }) {
    const pairOf = (row: (typeof rows)[number]): string =>
      `${methodName(catalogue, row.method)} less ${methodName(catalogue, row.other_method)}`;
    const pair = pairOf(rows[0]);
    return {
      title: "One method against another",
      subtitle: `Difference in r, ${pair}, on the items that have both.`,
      chart: {
        type: "dots",
        axis: `r, ${pair}`,
        format: "signed",
        include: [0],
        rules: [{ value: 0, label: "No difference" }],
        rows: sortedBy(rows, ({ r_difference }) => r_difference.value).map((row) => ({
          label: pairOf(row) === pair ? names.rater(row.rater) : `${names.rater(row.rater)} (${pairOf(row)})`,
          dots: [dot(row.r_difference)],
        })),
      },
    };
  },
});

export const scatterPlots = figure({
  table: scatter,
  columns: ["rater", "method", "reference", "score", "n"],
  async draw(rows, { selection, names }) {
    const domain = scaleRange(selection.scale);
    const points = group(rows, names.series);
    const models = await rowsOf(ranking, selection, ["rater", "method", "r", "r_within_article"]);
    const [baseline] = await rowsOf(baselines, selection, ["r"]);
    const reference = referenceName(selection);
    const size = gridSize(selection);
    return {
      title: `Each score against ${reference}`,
      subtitle:
        `${capital(reference)} runs across and the model's score up. A perfect model would lie on the diagonal. ` +
        "Darker dots hold more items.",
      chart: {
        type: "multiples",
        panels: models.map((model) => ({
          title: names.series(model),
          note: `r ${show(model.r.value)}; within topics ${show(model.r_within_article.value)}`,
          chart: {
            type: "scatter",
            x: { axis: "Reference", format: "plain", domain },
            y: { axis: "Score", format: "plain", domain },
            points: (points.get(names.series(model)) ?? []).map((row) => ({
              x: row.reference,
              y: row.score,
              weight: row.n,
            })),
            diagonal: true,
          },
        })),
      },
      notes: [
        typeof baseline?.r.value === "number" && `The baseline's r is ${show(baseline.r.value)}.`,
        `Points are rounded to a grid of ${size} by ${size}.`,
      ],
    };
  },
});
