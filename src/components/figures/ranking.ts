import { baselineRow } from "../../lib/analysis/alignment.js";
import { againstReference } from "../../lib/analysis/comparison.js";
import { estimate, estimates, withinArticles } from "../../lib/analysis/errors.js";
import { type ModelErrors, rankModels, type Yardstick } from "../../lib/analysis/model-ranking.js";
import { rankingFinding } from "../../lib/findings/models.js";
import type { Selection } from "../../lib/selection/selection.js";
import { coefficientInterval } from "../../lib/statistics/interval.js";
import { capital } from "../../lib/text/format.js";
import { itemsCounted, referenceName, seriesName } from "../../lib/text/words.js";
import type { Figure } from "../../page/page.js";
import type { Links } from "../../views/context.js";
import type { Key } from "../charts/chart-spec.js";
import { dot, figure, scalingNote, sortedRows } from "./figure.js";
import { errorsSql } from "./figure-sql.js";

/** The models in order, each with its interval. It marks the `subject` rater, else those level with the first. */
export function rankingFigure(
  selection: Selection,
  links: Links,
  models: ModelErrors[],
  by: Yardstick,
  title?: string,
  subject?: number,
): Figure[] {
  const ranking = rankModels(selection, models, by);
  const baseline = by.measure === "r" ? baselineRow(selection).r.value : null;
  const split = subject === undefined && ranking.level.length < ranking.order.length;
  const keys = markKeys(subject === undefined ? undefined : selection.catalogue.raters[subject].name, split);
  const marked = (model: ModelErrors): boolean =>
    subject === undefined ? !split || ranking.level.includes(model) : model.series.rater === subject;
  const within = new Map(
    by.measure === "r"
      ? models.map(({ series }) => [
          series,
          coefficientInterval(withinArticles(selection, againstReference(selection, series))),
        ])
      : [],
  );
  const rows = models.map((model) => {
    const second = within.get(model.series);
    return {
      label: seriesName(selection, model.series),
      href: links.model(model.series.id),
      dots: [
        dot(estimate(selection, model.sums, by.measure), marked(model) ? 0 : 1),
        ...(second ? [dot(second, keys.length)] : []),
      ],
    };
  });
  const sizes = models.map(({ sums }) => sums.count);
  const ordered = selection.scale.type !== "nominal";
  return figure({
    id: "ranking",
    title: title ?? rankingFinding(selection, ranking, by),
    subtitle: `${capital(by.name === "r" ? "correlation" : by.name)} against ${referenceName(selection)}, on ${Math.min(...sizes) < Math.max(...sizes) ? "up to " : ""}${itemsCounted(selection, Math.max(...sizes))}. Lines are 95% intervals.`,
    chart: {
      type: "dots",
      axis: by.axis,
      format: by.format,
      include: [0],
      rows: sortedRows(rows, by.first),
      keys:
        within.size > 0
          ? [...keys, { label: "Within topics only", colour: "two" }]
          : keys.length > 1
            ? keys
            : undefined,
      rules: baseline === null ? [] : [{ value: baseline, label: "Country-blind baseline" }],
    },
    rows: [...ranking.order, ...models.filter((model) => !ranking.order.includes(model))].map(({ series, sums }) => ({
      rater: series.id,
      name: series.name,
      method: selection.criterion.methods.length > 1 ? series.method : undefined,
      n: sums.count,
      ...estimates(selection, sums, by.measure, ...(ordered ? (["mae", "bias"] as const) : []), "misaligned"),
      r_within_article: within.get(series),
    })),
    notes: [
      by.measure !== "r" &&
        scalingNote(
          selection,
          models.map(({ series }) => series.method),
        ),
    ],
    terms: by.measure === "r" ? ["r", "baseline", "within", "interval"] : [by.measure, "reference", "interval"],
    sql: errorsSql(
      selection,
      ["rater", "method"],
      models.map(({ series }) => series),
    ),
  });
}

function markKeys(subject: string | undefined, split: boolean): Key[] {
  if (subject === undefined && !split) return [{ label: "Across topics", colour: "one" }];
  return [
    { label: subject ?? "First, or not clearly behind", colour: "one" },
    { label: subject === undefined ? "Clearly behind the first" : "Other models", colour: "muted" },
  ];
}
