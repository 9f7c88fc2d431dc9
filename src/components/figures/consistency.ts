import type { Steadiness } from "../../lib/analysis/consistency.js";
import { consistencyRanking } from "../../lib/tables/consistency.js";
import { itemsCounted } from "../../lib/text/words.js";
import { dot } from "../charts/shapes.js";
import type { FigureMaker } from "./figure.js";
import { figure } from "./figure.js";

const MEASURES = {
  similarity: {
    finding: "steady-reasoning",
    title: "How alike each model's lines of reasoning are",
    subtitle: "Mean cosine similarity between the embeddings of a model's reasoning on one item",
    axis: "Similarity (1 is identical)",
    best: 1,
  },
  spread: {
    finding: "steady-scores",
    title: "How much each model's answers vary",
    subtitle: "Mean standard deviation of a model's answers on one item",
    axis: "Standard deviation (0 is identical)",
    best: 0,
  },
} as const;

function steadiness(measure: Steadiness): FigureMaker {
  const { finding, title, subtitle, axis, best } = MEASURES[measure];
  return figure({
    table: consistencyRanking,
    columns: ["rater", "method", "n", "value"],
    only: { measure },
    finding,
    terms: ["consistency", "interval"],
    draw(rows, { selection, links, names }) {
      const mixed = rows.some(({ method }) => method !== rows[0].method);
      const dots = rows.map((row) => ({
        label: mixed ? names.series(row) : names.rater(row.rater),
        href: links.model(row.rater),
        n: row.n,
        dots: [dot(row.value)],
      }));
      return {
        title,
        subtitle: `${subtitle}, over the same ${itemsCounted(selection, rows[0].n)}.`,
        general: true,
        chart: { type: "dots", axis, format: "number", include: [best], rows: dots },
      };
    },
  });
}

export const steadyReasoning = steadiness("similarity");
export const steadyScores = steadiness("spread");
