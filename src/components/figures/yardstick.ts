import { kappaEstimate, resampleKappa } from "../../lib/analysis/agreement.js";
import { yardstick } from "../../lib/analysis/like-for-like.js";
import type { Selection } from "../../lib/selection/selection.js";
import { clearSign, interval } from "../../lib/statistics/interval.js";
import { difference } from "../../lib/statistics/jackknife.js";
import { capital, counted, show } from "../../lib/text/format.js";
import { itemsCounted } from "../../lib/text/words.js";
import type { Figure } from "../../page/page.js";
import { dot, figure, sortedRows } from "./figure.js";
import { categoriesSql } from "./figure-sql.js";

import { kappaName, weightingOf } from "./kappa.js";

export function yardstickFigure(selection: Selection): Figure[] {
  const weighting = weightingOf(selection);
  const { people, items, models } = yardstick(selection);
  const rows = models
    .map((model, slot) => ({ ...model, series: selection.models[slot] }))
    .filter((model) => model.items > 0)
    .map((model) => ({
      ...model,
      gap: difference(
        resampleKappa(selection, model.model, weighting),
        resampleKappa(selection, model.people, weighting),
      ),
    }));
  const who = selection.catalogue.terms.people;
  const [above, below] = [1, -1].map((sign) => rows.filter(({ gap }) => clearSign(gap, rows.length) === sign).length);
  const clearly = (count: number, side: string): string[] =>
    count === 0 ? [] : [`${counted(count, "model")} ${count === 1 ? "agrees" : "agree"} with them clearly ${side}`];
  const verdict =
    [...clearly(above, "more"), ...clearly(below, "less")].join(", and ") ||
    "no model is shown to agree with them more or less than that";
  const among = kappaEstimate(selection, people, weighting);
  return figure({
    id: "yardstick",
    title: `The ${who} agree with each other at ${kappaName(weighting)} ${show(among.value)}; ${verdict}`,
    subtitle: `Like for like: each model against one person at a time, and each person against one other, on the ${itemsCounted(selection, items)} that two or more people rated.`,
    chart: {
      type: "dots",
      axis: kappaName(weighting),
      format: "number",
      include: [0, 1],
      rules: among.value === null ? [] : [{ value: among.value }],
      keys: [
        { label: "Model with a person", colour: "one" },
        { label: "Person with a person", colour: "ink" },
      ],
      rows: [
        { label: capital(who), dots: [dot(among, 1)] },
        ...sortedRows(
          rows.map(({ series, model }) => ({
            label: series.name,
            dots: [dot(kappaEstimate(selection, model, weighting))],
          })),
        ),
      ],
    },
    rows: rows.map(({ series, items, model, people, gap }) => ({
      rater: series.id,
      name: series.name,
      n: items,
      kappa_with_people: kappaEstimate(selection, model, weighting),
      kappa_among_people: kappaEstimate(selection, people, weighting),
      difference: interval(gap),
    })),
    terms: ["kappa", "interval"],
    sql: categoriesSql(selection, [...selection.models, ...selection.humans]),
  });
}
