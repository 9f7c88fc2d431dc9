import { againstReference } from "../../lib/analysis/comparison.js";
import { errorSums, errorTable, estimate, measureOf, resample } from "../../lib/analysis/errors.js";
import { byArticle, TOGETHER } from "../../lib/analysis/grouping.js";
import { alsOf, scoreMeans } from "../../lib/analysis/scores.js";
import type { Selection } from "../../lib/selection/selection.js";
import { clearSign } from "../../lib/statistics/interval.js";
import { meanOf } from "../../lib/statistics/mean.js";
import { point } from "../../lib/statistics/value.js";
import { scaleRange } from "../../lib/study/scale.js";
import { capital, counted, listed, show } from "../../lib/text/format.js";
import { articles, directions, referenceName } from "../../lib/text/words.js";
import type { Figure } from "../../page/page.js";
import type { Links } from "../../views/context.js";
import { cutNote, dot, figure, heatmap, MAX_ARTICLE_ROWS, MAX_COLUMNS, scalingNote, sortedRows } from "./figure.js";
import { figureSql } from "./figure-sql.js";

function alsSql(selection: Selection, groupBy: string[], referenced: boolean): string {
  const select = ["avg(score) AS als", ...(referenced ? ["avg(reference) AS reference_als"] : []), "count(*) AS n"];
  return figureSql(selection, { from: referenced ? "errors" : "scores", groupBy, select });
}

/** Each model's ALS beside the reference's on the same items. */
export function alsFigure(selection: Selection, links: Links, title?: string): Figure[] {
  if (selection.scale.type === "nominal") return [];
  const list = selection.models.length > 0 ? selection.models : selection.humans;
  const means = scoreMeans(selection, list, TOGETHER);
  const models = list
    .map((series, slot) => ({
      series,
      sums: errorSums(selection, [againstReference(selection, series)]),
      scores: means.cell(slot),
    }))
    .filter(({ scores }) => scores.count > 0)
    .map((model) => ({
      ...model,
      als: alsOf(selection, model.sums, model.scores),
      reference: estimate(selection, model.sums, "reference_als"),
    }));
  const referenced = models.some(({ sums }) => sums.count > 0);
  const leaning = (sign: number, word: string): string[] => {
    const names = models
      .filter(({ sums }) => clearSign(resample(selection, sums, "bias"), models.length) === sign)
      .map(({ series }) => series.name);
    return names.length === 0
      ? []
      : [
          `${names.length > 3 ? counted(names.length, list[0].kind === "model" ? "model" : "person") : listed(names)} ${names.length === 1 ? "is" : "are"} ${word}`,
        ];
  };
  const { high, low } = directions(selection.criterion);
  const leans = [...leaning(1, high), ...leaning(-1, low)];
  const values = models.map(({ als }) => als.value ?? 0);
  // Where every rater has the same items, the reference needs one row and not a dot in each.
  const [common] =
    referenced && models.every(({ reference }) => reference.value === models[0].reference.value) ? models : [];
  const span =
    values.length === 1
      ? `The average score is ${show(values[0])}`
      : `Average scores run from ${show(Math.min(...values))} to ${show(Math.max(...values))}`;
  return figure({
    id: "als",
    title:
      title ??
      (leans.length > 0
        ? `On average ${leans.join(", and ")}`
        : referenced
          ? `${span}, with no clear gap from ${referenceName(selection)}`
          : span),
    subtitle: `Average Likert Score${referenced ? `, beside that of ${referenceName(selection)} on the same items` : ""}. Lines are 95% intervals.`,
    chart: {
      type: "dots",
      axis: "Average score",
      format: "number",
      include: scaleRange(selection.scale),
      keys: referenced
        ? [
            { label: "Rater", colour: "one" },
            { label: capital(referenceName(selection)), colour: "ink" },
          ]
        : undefined,
      rules: common ? [{ value: common.reference.value ?? 0 }] : [],
      rows: [
        ...(common ? [{ label: capital(referenceName(selection)), dots: [dot(common.reference, 1)] }] : []),
        ...sortedRows(
          models.map(({ series, als, reference }) => ({
            label: series.name,
            href: links.model(series.id),
            dots: [dot(als), ...(referenced && !common ? [dot(reference, 1)] : [])],
          })),
        ),
      ],
    },
    rows: models.map(({ series, sums, scores, als, reference }) => ({
      rater: series.id,
      name: series.name,
      n: sums.count || scores.count,
      als,
      ...(referenced && { reference_als: reference, bias: estimate(selection, sums, "bias") }),
    })),
    notes: [scalingNote(selection, [selection.method])],
    terms: ["als", "interval"],
    sql: alsSql({ ...selection, models: list }, ["rater"], referenced),
  });
}

export function alsHeatmap(selection: Selection, links: Links): Figure[] {
  const { articles: all, terms } = selection.catalogue;
  if (selection.scale.type === "nominal") return [];
  const models = selection.models.slice(0, MAX_COLUMNS);
  const comparisons = models.map((series) => againstReference(selection, series));
  const errors = [comparisons, ...comparisons.map((each) => [each])].map((list) =>
    errorTable(selection, list, byArticle(selection), TOGETHER),
  );
  const means = scoreMeans(selection, models, byArticle(selection), { clusters: TOGETHER });
  const present = [...all.keys()].filter((article) =>
    models.some((_, slot) => means.cell(slot * all.length + article).count > 0),
  );
  const shown = present.slice(0, MAX_ARTICLE_ROWS);
  const names = ["Reference", ...models.map(({ name }) => name)];
  const cells = shown.flatMap((article) =>
    names.flatMap((name, column) => {
      const sums = errors[column].cell(article);
      const value =
        sums.count > 0 || column === 0
          ? measureOf(selection, sums, column === 0 ? "reference_als" : "als")
          : meanOf(means.cell((column - 1) * all.length + article).total);
      return typeof value === "number" ? [{ article, column, name, value }] : [];
    }),
  );
  return figure({
    id: "als-heatmap",
    title: `Average score by ${terms.article} and model`,
    subtitle: cells.some(({ column }) => column === 0) ? `The first column is ${referenceName(selection)}.` : undefined,
    chart: heatmap(
      {
        rows: shown.map((article) => [article, all[article].title]),
        columns: names.map((name, column) => [column, name]),
        ramp: { kind: "sequential", domain: scaleRange(selection.scale), format: "number", label: "Average score" },
      },
      cells.map(({ article, column, name, value }) => ({
        row: article,
        column,
        value,
        tip: `${name}, ${all[article].title}: ${show(value)}`,
        href: links.article(all[article].id),
      })),
    ),
    rows: cells.map(({ article, column, name, value }) => ({
      article: all[article].id,
      title: all[article].title,
      rater: models[column - 1]?.id ?? null,
      name,
      als: point(value),
    })),
    notes: [
      cutNote(shown.length, present.length, articles(selection)),
      cutNote(models.length, selection.models.length, "models"),
    ],
    terms: ["als"],
    sql: alsSql(
      selection,
      ["article", "rater"],
      cells.some(({ column }) => column === 0),
    ),
  });
}
