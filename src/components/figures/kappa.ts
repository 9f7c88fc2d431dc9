import { kappaName, weightingOf } from "../../lib/analysis/weighting.js";
import { orderBySimilarity } from "../../lib/statistics/seriation.js";
import { valuesOf } from "../../lib/study/state.js";
import { pairs } from "../../lib/tables/pairs.js";
import { kappaColumn } from "../../lib/tables/shared-columns.js";
import { SOME } from "../../lib/tables/table.js";
import { show, withInterval } from "../../lib/text/format.js";
import { heatmapOf } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { bandsNote, firstRaters, weightingControl } from "./shared.js";

export const kappaHeatmap = figure({
  table: pairs,
  columns: (selection) => ["a", "b", "n", kappaColumn(weightingOf(selection))],
  only: { n: SOME },
  filter: (selection) => firstRaters([...selection.models, ...selection.humans], selection),
  finding: "agreement",
  terms: ["kappa", "interval"],
  controls: weightingControl,
  draw(rows, { selection, links, names }) {
    const weighting = weightingOf(selection);
    const key = kappaColumn(weighting);
    const values = new Map(
      rows.flatMap(({ a, b, [key]: kappa }) => [
        [`${a}\n${b}`, kappa.value],
        [`${b}\n${a}`, kappa.value],
      ]),
    );
    const order = [selection.models, selection.humans].flatMap((list) => {
      const ids = list.map(({ id }) => id).sort();
      return orderBySimilarity(ids.length, (a, b) => values.get(`${ids[a]}\n${ids[b]}`) ?? null).map((at) => ids[at]);
    });
    const cells = rows.map(({ a, b, n, [key]: kappa }) => {
      const [row, column] = order.indexOf(a) > order.indexOf(b) ? [a, b] : [b, a];
      const value = kappa.value === null ? `undefined, as ${kappa.reason}` : withInterval(kappa);
      return {
        row,
        column,
        value: kappa.value,
        tip: `${names.rater(row)} and ${names.rater(column)}: ${value}, n = ${show(n, "count")}`,
        href: links.to("confusion", {
          against: [row],
          judge: [column],
          weighting: valuesOf(selection.state, "weighting"),
        }),
      };
    });
    const axis = { keys: order, name: names.rater };
    return {
      title: "Agreement between each pair of raters",
      subtitle: "Agreement beyond chance for each pair: 1 is perfect, 0 is chance. Similar raters stand together.",
      hint: "Choose a cell for its confusion matrix; the table has n and intervals.",
      chart: heatmapOf(cells, {
        rows: axis,
        columns: axis,
        ramp: { kind: "sequential", domain: [0, 1], format: "number", label: kappaName(weighting) },
      }),
      notes: [
        bandsNote(selection),
        rows.length < (order.length * (order.length - 1)) / 2 && "A pair with no item in common is left blank.",
      ],
    };
  },
});
