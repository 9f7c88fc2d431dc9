import { kappaName } from "../../lib/analysis/weighting.js";
import { criteria } from "../../lib/tables/criteria.js";
import { heatmapOf, rampOver } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { valueOn, worstFirst } from "./shared.js";

export const judgesByCriterion = figure({
  table: criteria,
  columns: ["rater", "criterion", "n", "agreement", "weighting", "kappa"],
  applies: ({ catalogue }) => catalogue.criteria.filter(({ referenced }) => referenced > 0).length > 1,
  finding: "weakest-criterion",
  terms: ["kappa"],
  draw(rows, { selection, links, names }) {
    const title = (id: string): string => selection.catalogue.criteria.find((each) => each.id === id)?.title ?? id;
    const kinds = new Set(rows.map(({ weighting }) => kappaName(weighting)));
    const cells = rows.map(({ rater, criterion, n, weighting, kappa }) => ({
      row: rater,
      column: criterion,
      value: kappa.value,
      tip: `${names.rater(rater)}, ${title(criterion)}: ${kappaName(weighting)} ${valueOn(kappa, "number", n, "item")}`,
      href: links.to("confusion", { criterion: [criterion], judge: [rater] }),
    }));
    const best = (key: "rater" | "criterion"): string[] =>
      worstFirst(
        rows,
        (row) => row[key],
        ({ kappa }) => kappa,
      );
    return {
      title: "Where each judge follows the reference, and where it does not",
      subtitle: "Agreement with the reference beyond chance, on each criterion: 1 is perfect, and 0 is chance.",
      hint: "Choose a cell for its confusion matrix.",
      chart: heatmapOf(cells, {
        rows: { keys: best("rater"), name: names.rater },
        columns: { keys: best("criterion"), name: title },
        ramp: rampOver([0, 1, ...cells.map(({ value }) => value)], {
          format: "number",
          label: kinds.size === 1 ? [...kinds][0] : "κ",
        }),
      }),
      notes: [
        kinds.size > 1 &&
          "Scales of words take the plain κ, and ordered scales a weighted one, so compare like with like.",
      ],
    };
  },
});
