import type { PanelRow } from "../analysis/panels.js";
import { panelRows } from "../analysis/panels.js";
import { reliabilityOf } from "../analysis/reliability.js";
import type { Selection } from "../selection/selection.js";
import { iccOfMean, iccOfOne } from "../statistics/intraclass.js";
import * as column from "./columns.js";
import { peopleListed } from "./pairs.js";
import { table } from "./table.js";

function cases(selection: Selection): PanelRow[] {
  return panelRows(selection).filter(({ kind }) => kind === "model" || peopleListed(selection));
}

export const panels = table(cases, {
  name: "panels",
  about: "Agreement among the people, and among the models",
  perMethod: true,
  columns: {
    kind: column.code("Kind", ({ kind }) => kind),
    raters: column.count("Raters", ({ raters }) => raters),
    n: column.count("Items", ({ n }) => n),
    level: column.code("Level", ({ level }) => level),
    agreement: column.shareEstimate("Agreement", ({ agreement }) => agreement),
    alpha: column.estimate("Krippendorff's α", ({ alpha }) => alpha),
    alpha_nominal: column.estimate("Nominal α", ({ alpha_nominal }) => alpha_nominal),
    fleiss: column.estimate("Fleiss' κ", ({ fleiss }) => fleiss),
    ac1: column.estimate("Gwet's AC1", ({ ac1 }) => ac1),
    icc: column.estimate("ICC of one rater", ({ kind }, selection) => reliabilityOf(selection, kind, iccOfOne)),
    icc_mean: column.estimate("ICC of their mean", ({ kind }, selection) => reliabilityOf(selection, kind, iccOfMean)),
  },
});
