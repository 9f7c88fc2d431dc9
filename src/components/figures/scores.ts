import { MOST_SHOWN_APART } from "../../lib/analysis/crowd.js";
import { isScaled } from "../../lib/analysis/scaling.js";
import { scaleRange } from "../../lib/study/scale.js";
import { articleRanges, articleScores } from "../../lib/tables/article-scores.js";
import { raters } from "../../lib/tables/raters.js";
import { SOME } from "../../lib/tables/table.js";
import { capital, counted, plural, show } from "../../lib/text/format.js";
import { directions, referenceName, scaleEnds } from "../../lib/text/words.js";
import type { Key } from "../charts/chart-spec.js";
import { dot, heatmapOf, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { endsOfCrowd, firstModels, firstOf, isOrdered, MAX_ARTICLE_ROWS, scoreAxis } from "./shared.js";

const LEAN_COLOURS = ["two", "one"] as const;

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
  draw(unsorted, { selection, links, names, finding }) {
    // In a crowd each rated other items, so it is the gap from the reference that sets one apart.
    const byGap = unsorted.length > MOST_SHOWN_APART && selection.criterion.referenced > 0;
    const rows = sortedBy(unsorted, ({ als, bias }) => (byGap ? bias : als).value);
    const { drawn, note } = endsOfCrowd(rows, finding);
    const reference = referenceName(selection);
    const referenced = rows.some(({ n }) => n > 0);
    // Where every rater has the same items, the reference needs one row and not a dot in each.
    const first = rows[0].reference_als;
    const common = referenced && rows.every((row) => row.reference_als.value === first.value);
    const sides = finding?.kind === "lean" ? [finding.facts.above, finding.facts.below] : [];
    const { high, low } = directions(selection.criterion);
    const leans = sides.flatMap((side, at) =>
      side.length > 0 ? [{ side, label: `Clearly ${[high, low][at]}`, colour: LEAN_COLOURS[at] }] : [],
    );
    // After the reference and the plain raters.
    const keyOf = (rater: string): number => {
      const lean = leans.findIndex(({ side }) => side.some(({ name }) => name === names.rater(rater)));
      return lean < 0 ? 0 : lean + 2;
    };
    return {
      rows,
      title: "Average score by rater",
      subtitle: referenced
        ? `Average Likert Score, beside that of ${reference} on the same items.`
        : "Average Likert Score.",
      chart: {
        ...scoreAxis(selection),
        keys: referenced
          ? [
              leans.length > 0 ? { label: "No clear lean", colour: "muted" } : { label: "Rater", colour: "one" },
              { label: capital(reference), colour: "ink" },
              ...leans.map(({ label, colour }) => ({ label, colour })),
            ]
          : undefined,
        rules: common ? [{ value: first.value ?? 0 }] : [],
        rows: [
          ...(common ? [{ label: capital(reference), dots: [dot(first, 1)] }] : []),
          ...drawn.map(({ rater, n, rated, als, reference_als }) => ({
            n: n || rated,
            label: names.rater(rater),
            href: links.model(rater),
            dots: [dot(als, keyOf(rater)), ...(referenced && !common ? [dot(reference_als, 1)] : [])],
          })),
        ],
      },
      notes: [note],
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
    const name = (rater: string | null): string =>
      rater === null ? capital(referenceName(selection)) : names.rater(rater);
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
        ramp: {
          kind: "sequential",
          domain: scaleRange(selection.scale),
          format: "number",
          label: "Average score",
          ends: scaleEnds(selection),
        },
      }),
      notes: [note],
    };
  },
});

/** The reference and the models on each article: as scores or, where those have no level, as places in an order. */
export const scoreRanges = figure({
  table: articleRanges,
  columns: ["article", "unit", "models", "only", "reference", "score", "lowest", "highest"],
  draw(rows, { selection, links, names }) {
    const places = isScaled(selection);
    const articles = plural(selection.catalogue.terms.article);
    const referenced = rows.some(({ reference }) => reference !== null);
    const referenceKey: Key = { label: capital(referenceName(selection)), colour: "ink" };
    const sole = rows.every(({ only }) => only === rows[0].only) ? rows[0].only : null;
    const most = Math.max(...rows.map(({ models }) => models));
    const mean = `Mean of ${rows.some(({ models }) => models < most) ? "up to " : ""}${counted(most, "model")}`;
    const who = sole ? names.rater(sole) : "the models";
    const beside = referenced ? `, beside ${referenceName(selection)}` : "";
    return {
      title: places ? `The order of the ${articles} by ${who}${beside}` : `The scores of ${who}${beside}`,
      subtitle: sole ? undefined : "Lines run from the lowest model to the highest; they are not intervals.",
      chart: {
        type: "dots",
        ranges: true,
        axis: places ? "Place in the order" : selection.criterion.title,
        ends: places ? ["lowest", "highest"] : scaleEnds(selection),
        format: places ? "plain" : "number",
        include: places ? [1, rows.length] : scaleRange(selection.scale),
        keys: [{ label: sole ? who : mean, colour: "one" }, ...(referenced ? [referenceKey] : [])],
        rows: rows.map(({ article, only, reference, score, lowest, highest }) => ({
          label: only && !sole ? `${names.article(article)} (${names.rater(only)} only)` : names.article(article),
          href: links.article(article),
          dots: [
            ...(reference === null ? [] : [{ value: reference, key: 1 }]),
            only ? { value: score } : { value: score, low: lowest, high: highest },
          ],
        })),
      },
      notes: [places && !sole && "Models that only guess would average out near the middle place."],
    };
  },
});
