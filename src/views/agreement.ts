import { kappaFigure } from "../components/figures/kappa.js";
import { panelFigure } from "../components/figures/panels.js";
import { yardstickFigure } from "../components/figures/yardstick.js";
import { panelRows } from "../lib/analysis/panels.js";
import { valuesOf } from "../lib/study/state.js";
import type { View } from "./context.js";
import { headed } from "./headed.js";

export const agreement: View = (selection, links) => {
  const weighting = valuesOf(selection.state, "weighting");
  const matrix = kappaFigure(selection, (a, b) => links.to("confusion", { against: [a.id], judge: [b.id], weighting }));
  return headed(
    [...matrix, ...yardstickFigure(selection), ...panelFigure(selection, panelRows(selection))],
    "Agreement between each pair of raters",
  );
};
