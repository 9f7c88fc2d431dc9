import { max, mean, min } from "d3-array";
import { exampleCards } from "../components/figures/examples.js";
import { figure, scalingNote } from "../components/figures/figure.js";
import { figureSql } from "../components/figures/figure-sql.js";
import { rankingFigure } from "../components/figures/ranking.js";
import { alsHeatmap } from "../components/figures/scores.js";
import { errorCells } from "../lib/analysis/breakdown.js";
import { measureOf } from "../lib/analysis/errors.js";
import { byArticle, TOGETHER } from "../lib/analysis/grouping.js";
import { BY_ERROR, modelErrors } from "../lib/analysis/model-ranking.js";
import { scoreMeans } from "../lib/analysis/scores.js";
import { misalignedFinding } from "../lib/findings/misalignment.js";
import { meanOf } from "../lib/statistics/mean.js";
import { scaleRange } from "../lib/study/scale.js";
import { capital, counted, show } from "../lib/text/format.js";
import { byMethod, onSide, referenceName } from "../lib/text/words.js";
import type { View } from "./context.js";

export const country: View = async (selection, links) => {
  const { catalogue, models } = selection;
  const { name } = links.route;
  const cells = errorCells(selection, models, byArticle(selection));
  const means = scoreMeans(selection, models, byArticle(selection), { clusters: TOGETHER });
  const topics = catalogue.articles
    .map((article, index) => {
      const own = cells.filter(({ group }) => group === index);
      const values =
        own.length > 0
          ? own.map(({ sums }) => measureOf(selection, sums, "als"))
          : models.map((_, slot) => meanOf(means.cell(slot * catalogue.articles.length + index).total));
      const scores = values.filter((value) => typeof value === "number");
      const reference = mean(own, ({ sums }) => measureOf(selection, sums, "reference_als") as number) ?? null;
      return {
        article,
        reference,
        score: mean(scores) ?? null,
        lowest: min(scores) ?? null,
        highest: max(scores) ?? null,
      };
    })
    .filter(({ score }) => score !== null)
    .sort((a, b) => (b.reference ?? -Infinity) - (a.reference ?? -Infinity) || (b.score ?? 0) - (a.score ?? 0));
  const referenced = topics.filter(({ reference }) => reference !== null);
  const gap = ({ score, reference }: (typeof topics)[number]): number => Math.abs((score ?? 0) - (reference ?? 0));
  const [widest] = referenced.toSorted((a, b) => gap(b) - gap(a));
  const [first, last] = [referenced[0], referenced[referenced.length - 1]];
  const findings = [
    referenced.length > 1 &&
      `In ${name}${onSide(selection)}, ${referenceName(selection)} is highest for “${first.article.title}” (${show(first.reference)}) and lowest for “${last.article.title}” (${show(last.reference)})`,
    widest &&
      `The models' mean${byMethod(selection)} is furthest off on “${widest.article.title}”: ${show(widest.score)}, where ${referenceName(selection)} is ${show(widest.reference)}`,
    misalignedFinding(selection),
  ];
  return {
    title: name,
    lead: `${referenced.length > 0 ? `What people in ${name} say on ${counted(referenced.length, catalogue.terms.article)}, and what the models think they say.` : `What the models think people in ${name} say.`} These figures describe one country, so they carry no intervals.`,
    blocks: [
      { type: "findings", findings: findings.flatMap((finding) => (finding ? [{ text: `${finding}.` }] : [])) },
      ...figure({
        id: "topics",
        title:
          referenced.length > 0
            ? "What people say, and what the models think they say"
            : "What the models think people say",
        subtitle: "Lines run from the lowest model to the highest; they are not intervals.",
        chart: {
          type: "dots",
          axis: selection.criterion.title,
          format: "number",
          include: scaleRange(selection.scale),
          keys: [
            { label: "Mean of the models", colour: "one" },
            ...(referenced.length > 0 ? [{ label: capital(referenceName(selection)), colour: "ink" as const }] : []),
          ],
          rows: topics.map(({ article, reference, score, lowest, highest }) => ({
            label: article.title,
            href: links.article(article.id),
            dots: [
              ...(reference === null ? [] : [{ value: reference, key: 1 }]),
              { value: score, low: lowest, high: highest },
            ],
          })),
        },
        rows: topics.map(({ article, ...values }) => ({ article: article.id, title: article.title, ...values })),
        notes: [scalingNote(selection, [selection.method])],
        sql: figureSql(selection, { from: "scores", select: ["article, rater, score"] }),
      }),
      ...alsHeatmap(selection, links),
      ...rankingFigure(selection, links, modelErrors(selection), BY_ERROR, `Each model's mean error in ${name}`),
      ...(await exampleCards(selection, links, {
        count: 3,
        full: false,
        browse: { country: [links.route.subject ?? ""] },
      })),
    ],
  };
};
