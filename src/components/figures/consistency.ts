import { consistency } from "../../lib/tables/consistency.js";
import { SOME } from "../../lib/tables/table.js";
import { dot, sortedBy } from "../charts/shapes.js";
import type { FigureMaker } from "./figure.js";
import { figure } from "./figure.js";

const MEASURES = {
  similarity: {
    finding: "steady-reasoning",
    title: "How steady each model's reasoning is",
    subtitle: "Mean cosine similarity between the embeddings of a model's reasoning traces on one item.",
    axis: "Similarity (higher is steadier)",
    best: 1,
  },
  spread: {
    finding: "steady-scores",
    title: "How steady each model's scores are",
    subtitle: "Mean standard deviation of a model's samples on one item.",
    axis: "Standard deviation (lower is steadier)",
    best: 0,
  },
} as const;

function steadiness(measure: keyof typeof MEASURES): FigureMaker {
  const { finding, title, subtitle, axis, best } = MEASURES[measure];
  return figure({
    table: consistency,
    columns: ["rater", "method", "n", measure],
    only: { [measure]: SOME },
    finding,
    terms: ["consistency", "interval"],
    draw(unsorted, { links, names }) {
      const rows = sortedBy(unsorted, (row) => row[measure].value, best === 1 ? "highest" : "lowest");
      const dots = rows.map((row) => ({
        label: names.rater(row.rater),
        href: links.model(row.rater),
        dots: [dot(row[measure])],
      }));
      return { rows, title, subtitle, chart: { type: "dots", axis, format: "number", include: [best], rows: dots } };
    },
  });
}

export const steadyReasoning = steadiness("similarity");
export const steadyScores = steadiness("spread");
