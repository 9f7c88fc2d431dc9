import { figure, scalingNote, thresholdControl } from "../components/figures/figure.js";
import { errorsSql } from "../components/figures/figure-sql.js";
import {
  articleBarsFigure,
  articleHeatmaps,
  directionBars,
  misalignedColumns,
} from "../components/figures/misalignment.js";
import { responseFigure, responseHeatmap } from "../components/figures/responses.js";
import { modelErrors } from "../lib/analysis/model-ranking.js";
import { hasResponses, responseSides } from "../lib/analysis/responses.js";
import { misalignedFinding, responseFinding } from "../lib/findings/misalignment.js";

import { misalignedMeans, seriesName } from "../lib/text/words.js";
import type { Block } from "../page/page.js";
import type { View } from "./context.js";
import { headline } from "./headed.js";

export const misalignment: View = (selection, links) => {
  const models = modelErrors(selection);
  const byArticle = articleBarsFigure(selection, links, selection.models);
  const byModel = figure({
    id: "models",
    title: "Misaligned ratings by model",
    subtitle: `Ratings ${misalignedMeans(selection)}. Each row gives their total, with its 95% interval.`,
    chart: directionBars(
      selection,
      models.map(({ series, sums }) => ({ label: seriesName(selection, series), href: links.model(series.id), sums })),
    ),
    rows: models.map(({ series, sums }) => ({
      rater: series.id,
      name: series.name,
      method: series.method,
      ...misalignedColumns(selection, sums),
    })),
    controls: byArticle.length > 0 ? [] : thresholdControl(selection),
    notes: [scalingNote(selection, selection.methods)],
    terms: ["misaligned", "interval"],
    sql: errorsSql(
      selection,
      ["rater", "method"],
      models.map(({ series }) => series),
    ),
  });
  const sides = hasResponses(selection.criterion) ? responseSides(selection) : undefined;
  const responses = sides
    ? [...responseFigure(selection, links, sides), ...responseHeatmap(selection, links, sides)]
    : [];
  const ratings = misalignedFinding(selection);
  const change: Block = {
    type: "text",
    heading: "Misaligned responses",
    paragraphs: [
      "The figures above are about models as judges. Those below are about what models wrote themselves. The two are never added up.",
    ],
  };
  return {
    ...headline(ratings ?? (sides && responseFinding(selection, sides)) ?? "No model rating here has a reference"),
    blocks: [
      ...byArticle,
      ...articleHeatmaps(selection, links),
      ...byModel,
      ...(ratings && responses.length > 0 ? [change] : []),
      ...responses,
    ],
  };
};
