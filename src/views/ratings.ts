import { distributionFigure } from "../components/figures/distributions.js";
import { alsFigure, alsHeatmap } from "../components/figures/scores.js";
import type { View } from "./context.js";
import { headed } from "./headed.js";

export const ratings: View = (selection, links) => {
  const als = alsFigure(selection, links);
  const distributions = distributionFigure(selection, [...selection.models, ...selection.humans]);
  return headed(
    [...als, ...distributions, ...alsHeatmap(selection, links)],
    als.length > 0 ? "Average score by rater" : "Ratings by rater",
  );
};
