import { isSurvey } from "../../lib/analysis/baseline.js";
import { levelled } from "../../lib/analysis/scaling.js";
import { raters } from "../../lib/tables/raters.js";
import { SOME } from "../../lib/tables/table.js";
import { capital } from "../../lib/text/format.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";

export const spreadBetweenCountries = figure({
  table: raters,
  columns: ["rater", "n", "spread_ratio", "r_within_article"],
  only: ({ method }) => ({ kind: "model", method, n: SOME }),
  applies: (selection) => isSurvey(selection.criterion) && levelled(selection) !== undefined,
  filter: (selection) => ({ method: [(levelled(selection) ?? selection).method] }),
  finding: "flattening",
  terms: ["spread", "interval"],
  draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, (row) => row.spread_ratio?.value ?? null, "lowest");
    const { people, article } = selection.catalogue.terms;
    return {
      rows,
      title: "How far a model's countries differ from one another",
      subtitle: `The spread between countries on the same ${article}, as a share of the spread among the ${people}.`,
      chart: {
        type: "dots",
        axis: "Spread between countries",
        format: "percent",
        include: [0, 1],
        rules: [{ value: 1, label: capital(people) }],
        rows: rows.map((row) => ({
          label: names.rater(row.rater),
          href: links.model(row.rater),
          n: row.n,
          dots: [dot(row.spread_ratio)],
        })),
      },
    };
  },
});
