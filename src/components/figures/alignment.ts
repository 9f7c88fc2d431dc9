import { group } from "d3-array";
import { BY_R } from "../../lib/analysis/model-ranking.js";
import { anyScaled, isScaled } from "../../lib/analysis/scaling.js";
import { scaleRange } from "../../lib/study/scale.js";
import { baselines } from "../../lib/tables/baselines.js";
import { methods } from "../../lib/tables/methods.js";
import { raters } from "../../lib/tables/raters.js";
import { gridSize, scatter } from "../../lib/tables/scatter.js";
import { rowsOf, SOME } from "../../lib/tables/table.js";
import { capital, plural, shorten, show, withInterval } from "../../lib/text/format.js";
import { methodName, referenceName, scaleEnds } from "../../lib/text/words.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { acrossKey, baselineRule, hasWithin, withinKey } from "./ranking.js";
import { findingRow, isOrdered } from "./shared.js";

const RATED_MODELS = { kind: "model", n: SOME } as const;

export const correlations = figure({
  table: raters,
  columns: ["rater", "method", "n", "r", "r_within_article", "r_baseline", "r_less_baseline"],
  only: RATED_MODELS,
  applies: isOrdered,
  finding: "baseline",
  terms: ["r", "within", "baseline", "interval"],
  async draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, ({ r }) => r.value);
    const [baseline] = await rowsOf(baselines, selection, ["r"]);
    const within = hasWithin(selection);
    return {
      rows,
      title: `How closely each model follows ${referenceName(selection)}`,
      subtitle: `Each model on all that it rated, with the ${plural(selection.catalogue.terms.article)} held fixed.`,
      chart: {
        type: "dots",
        axis: BY_R.axis,
        format: "number",
        include: [0],
        keys: within ? [acrossKey(selection), withinKey(selection)] : undefined,
        rules: baselineRule(baseline?.r),
        rows: rows.map((row) => ({
          label: names.series(row),
          href: links.model(row.rater),
          n: row.n,
          dots: [dot(row.r), ...(within ? [dot(row.r_within_article, 1)] : [])],
        })),
      },
      notes: [typeof baseline?.r.value === "number" && `The guess has a correlation of ${withInterval(baseline.r)}.`],
    };
  },
});

export const paperTests = figure({
  table: raters,
  columns: ["rater", "method", "n", "r", "r_baseline", "r_within_article", "p_holm", "tier"],
  only: RATED_MODELS,
  applies: isOrdered,
  terms: ["p", "tier"],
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
  columns: ["rater", "method", "other_method", "n", "r", "other_r", "r_difference"],
  finding: "methods",
  terms: ["logprob", "r", "interval"],
  draw(rows, { selection: { catalogue }, names, finding }) {
    const pairOf = (row: (typeof rows)[number]): string =>
      `${methodName(catalogue, row.method)} less ${methodName(catalogue, row.other_method)}`;
    const pair = pairOf(rows[0]);
    const several = finding?.kind === "methods" && finding.facts.models.length > 1;
    const overall = several || finding?.test?.general ? [findingRow(finding, several ? "Average" : "Overall")] : [];
    return {
      beside: overall.map(({ label }) => ({ rater: label, r_difference: finding?.estimate ?? null })),
      title: "One method against another",
      subtitle: `Difference in correlation, ${pair}, on the items that have both.`,
      chart: {
        type: "dots",
        axis: `Correlation, ${pair}`,
        format: "signed",
        include: [0],
        rules: [{ value: 0, label: "No difference" }],
        rows: [
          ...overall,
          ...sortedBy(rows, ({ r_difference }) => r_difference.value).map((row) => ({
            label: pairOf(row) === pair ? names.rater(row.rater) : `${names.rater(row.rater)} (${pairOf(row)})`,
            n: row.n,
            dots: [dot(row.r_difference)],
          })),
        ],
      },
      general: true,
    };
  },
});

export const scatterPlots = figure({
  table: scatter,
  columns: ["rater", "method", "reference", "score", "n"],
  async draw(rows, { selection, names }) {
    const domain = scaleRange(selection.scale);
    const points = group(rows, names.series);
    const models = sortedBy(
      await rowsOf(raters, selection, ["rater", "method", "r"], RATED_MODELS),
      ({ r }) => r.value,
    );
    const reference = referenceName(selection);
    const size = gridSize(selection);
    return {
      title: `Each score against ${reference}`,
      subtitle: `${capital(reference)} runs across and the model's score up. Darker dots hold more items.`,
      chart: {
        type: "multiples",
        panels: models.map((model) => ({
          title: names.series(model),
          note: `Correlation ${show(model.r.value)}`,
          chart: {
            type: "scatter",
            x: { axis: shorten(capital(reference), 24), format: "plain", domain, ends: scaleEnds(selection) },
            y: { axis: isScaled(selection, model.method) ? "Stretched score" : "Score", format: "plain", domain },
            points: (points.get(names.series(model)) ?? []).map((row) => ({
              x: row.reference,
              y: row.score,
              weight: row.n,
            })),
            diagonal: !isScaled(selection, model.method),
          },
        })),
      },
      notes: [
        selection.methods.some((method) => !isScaled(selection, method)) && "A perfect model lies on the diagonal.",
        anyScaled(selection) && "Stretched scores have no level: read their slope, and not their height.",
        `Points are rounded to a grid of ${size} by ${size}.`,
      ],
    };
  },
});
