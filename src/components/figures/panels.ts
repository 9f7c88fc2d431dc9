import type { PanelRow } from "../../lib/analysis/panels.js";
import { panelFinding } from "../../lib/findings/judges.js";
import type { Selection } from "../../lib/selection/selection.js";
import { capital } from "../../lib/text/format.js";
import type { Figure } from "../../page/page.js";
import { figure } from "./figure.js";
import { categoriesSql } from "./figure-sql.js";

import { bandsNote } from "./kappa.js";

export function panelFigure(selection: Selection, panels: PanelRow[]): Figure[] {
  const rated = panels.filter(({ n }) => n > 0);
  const paradox = rated.some(({ ac1, fleiss }) => (ac1.value ?? 0) - (fleiss.value ?? 0) > 0.2);
  return figure({
    id: "panels",
    title: panelFinding(selection, rated) ?? "Agreement within each group",
    subtitle: "Agreement within each group of raters, on the items that at least two of them rated.",
    rows: rated.map(({ kind, raters, n, agreement, alpha, fleiss, ac1 }) => ({
      group: kind === "human" ? capital(selection.catalogue.terms.people) : "Models",
      raters,
      n,
      agreement,
      alpha,
      fleiss,
      ac1,
    })),
    notes: [
      paradox &&
        "AC1 is far above Fleiss' κ here because most ratings fall in one category. α and Fleiss' κ then expect raters to agree by chance, and give little credit for it; AC1 does not.",
      rated.length > 0 && `α is taken at the ${rated[0].level} level.`,
      bandsNote(selection),
    ],
    terms: ["panel"],
    sql: categoriesSql(
      selection,
      rated.flatMap(({ kind }) => (kind === "human" ? selection.humans : selection.models)),
    ),
  });
}
