import { isScaled } from "../../lib/analysis/scaling.js";
import type { Selection } from "../../lib/selection/selection.js";
import { constants } from "../../lib/tables/constants.js";
import { shuffled } from "../../lib/tables/shuffled.js";
import { rowsOf } from "../../lib/tables/table.js";
import { misalignedMeans } from "../../lib/text/words.js";
import { dot } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { always } from "./shared.js";

function scaledMethods(selection: Selection): string[] {
  return selection.methods.filter((method) => isScaled(selection, method));
}

/** The one place where a page shows the errors of scaled scores. */
export const scaledErrors = figure({
  table: shuffled,
  columns: ["rater", "n", "misaligned", "misaligned_shuffled", "mae", "mae_shuffled"],
  applies: (selection) => scaledMethods(selection).length > 0,
  filter: (selection) => ({ method: scaledMethods(selection).slice(0, 1) }),
  finding: "misaligned",
  terms: ["logprob", "shuffled", "constant", "interval"],
  async draw(rows, { selection, links, names }) {
    const fixed = await rowsOf(constants, selection, ["rating", "misaligned"], { measure: "misaligned" });
    return {
      title: "The paper's measure, beside shuffled scores",
      subtitle: `Share of stretched scores ${misalignedMeans(selection)}. This is no ranking.`,
      chart: {
        type: "dots",
        axis: "Scores that are far off",
        format: "percent",
        include: [0, 1],
        keys: [
          { label: "Real scores", colour: "one" },
          { label: "The same scores, shuffled", colour: "muted" },
        ],
        rules: fixed.map(({ rating, misaligned }) => ({
          value: misaligned.value ?? 0,
          label: always(selection, rating),
        })),
        rows: rows.map(({ rater, n, misaligned, misaligned_shuffled }) => ({
          n,
          label: rater === null ? "All the models" : names.rater(rater),
          href: links.model(rater),
          dots: [dot(misaligned), dot(misaligned_shuffled, 1)],
        })),
      },
    };
  },
});
