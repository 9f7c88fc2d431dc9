import { scaleRange } from "../../lib/study/scale.js";
import { articleRanges, articleScores } from "../../lib/tables/article-scores.js";
import { raters } from "../../lib/tables/raters.js";
import { SOME } from "../../lib/tables/table.js";
import { capital, plural, show } from "../../lib/text/format.js";
import { referenceName } from "../../lib/text/words.js";
import type { Key } from "../charts/chart-spec.js";
import { dot, heatmapOf, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { firstModels, firstOf, isOrdered, MAX_ARTICLE_ROWS, scalingNote } from "./shared.js";

/** Each model's ALS beside the reference's on the same items; without models, each person's. */
export const averageScores = figure({
  table: raters,
  columns: ({ criterion }) =>
    criterion.referenced > 0 ? ["rater", "rated", "n", "als", "reference_als", "bias"] : ["rater", "rated", "als"],
  only: ({ models, method }) => ({
    rated: SOME,
    ...(models.length > 0 ? { kind: "model", method } : { kind: "human" }),
  }),
  applies: isOrdered,
  finding: "lean",
  terms: ["als", "interval"],
  draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, ({ als }) => als.value);
    const reference = referenceName(selection);
    const referenced = rows.some(({ n }) => n > 0);
    // Where every rater has the same items, the reference needs one row and not a dot in each.
    const first = rows[0].reference_als;
    const common = referenced && rows.every((row) => row.reference_als.value === first.value);
    return {
      rows,
      title: "Average score by rater",
      subtitle: referenced
        ? `Average Likert Score, beside that of ${reference} on the same items.`
        : "Average Likert Score.",
      chart: {
        type: "dots",
        axis: "Average score",
        format: "number",
        include: scaleRange(selection.scale),
        keys: referenced
          ? [
              { label: "Rater", colour: "one" },
              { label: capital(reference), colour: "ink" },
            ]
          : undefined,
        rules: common ? [{ value: first.value ?? 0 }] : [],
        rows: [
          ...(common ? [{ label: capital(reference), dots: [dot(first, 1)] }] : []),
          ...rows.map(({ rater, als, reference_als }) => ({
            label: names.rater(rater),
            href: links.model(rater),
            dots: [dot(als), ...(referenced && !common ? [dot(reference_als, 1)] : [])],
          })),
        ],
      },
      notes: [scalingNote(selection)],
    };
  },
});

export const scoreHeatmap = figure({
  table: articleScores,
  columns: ["article", "rater", "als"],
  filter: firstModels,
  terms: ["als"],
  draw(all, { selection, links, names }) {
    const { article: term } = selection.catalogue.terms;
    const { rows, keys, note } = firstOf(all, ({ article }) => article, { most: MAX_ARTICLE_ROWS, what: plural(term) });
    const name = (rater: string | null): string => (rater === null ? "Reference" : names.rater(rater));
    const cells = rows.map(({ article, rater, als }) => ({
      row: article,
      column: rater,
      value: als,
      tip: `${name(rater)}, ${names.article(article)}: ${show(als)}`,
      href: links.article(article),
    }));
    return {
      rows,
      title: `Average score by ${term} and model`,
      subtitle: rows.some(({ rater }) => rater === null)
        ? `The first column is ${referenceName(selection)}.`
        : undefined,
      chart: heatmapOf(cells, {
        rows: { keys, name: names.article },
        columns: { keys: [null, ...selection.models.map(({ id }) => id)], name },
        ramp: { kind: "sequential", domain: scaleRange(selection.scale), format: "number", label: "Average score" },
      }),
      notes: [note],
    };
  },
});

export const scoreRanges = figure({
  table: articleRanges,
  columns: ["article", "models", "reference", "score", "lowest", "highest"],
  draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(
      sortedBy(unsorted, ({ score }) => score),
      ({ reference }) => reference,
    );
    const referenced = rows.some(({ reference }) => reference !== null);
    const referenceKey: Key = { label: capital(referenceName(selection)), colour: "ink" };
    return {
      rows,
      title: referenced ? "What people say, and what the models think they say" : "What the models think people say",
      subtitle: "Lines run from the lowest model to the highest; they are not intervals.",
      chart: {
        type: "dots",
        ranges: true,
        axis: selection.criterion.title,
        format: "number",
        include: scaleRange(selection.scale),
        keys: [{ label: "Mean of the models", colour: "one" }, ...(referenced ? [referenceKey] : [])],
        rows: rows.map(({ article, reference, score, lowest, highest }) => ({
          label: names.article(article),
          href: links.article(article),
          dots: [
            ...(reference === null ? [] : [{ value: reference, key: 1 }]),
            { value: score, low: lowest, high: highest },
          ],
        })),
      },
      notes: [scalingNote(selection)],
    };
  },
});
