import { pairedRaters } from "../../lib/analysis/rated-pairs.js";
import { kappaName, weightingOf } from "../../lib/analysis/weighting.js";
import { hasScores, type Selection } from "../../lib/selection/selection.js";
import { orderBySimilarity } from "../../lib/statistics/seriation.js";
import type { Estimate } from "../../lib/statistics/value.js";
import { type State, valuesOf } from "../../lib/study/state.js";
import { pairCorrelations, pairs } from "../../lib/tables/pairs.js";
import { kappaColumn } from "../../lib/tables/shared-columns.js";
import { SOME } from "../../lib/tables/table.js";
import { show, withInterval } from "../../lib/text/format.js";
import type { Ramp } from "../charts/chart-spec.js";
import { heatmapOf, rampOver } from "../charts/shapes.js";
import { type Drawing, figure, type Scene } from "./figure.js";
import { bandsNote, correlationRamp, firstModels, onlyRaters, weightingControl } from "./shared.js";

interface Pair {
  a: string;
  b: string;
  n: number;
  value: Estimate;
}

/** Each pair once, below the diagonal, with similar raters side by side. */
function pairHeatmap(
  rows: Pair[],
  { selection, names }: Scene,
  ramp: Ramp,
  href?: (row: string, column: string) => string | undefined,
): Pick<Drawing, "chart" | "notes"> {
  const values = new Map(
    rows.flatMap(({ a, b, value }) => [
      [`${a}\n${b}`, value.value],
      [`${b}\n${a}`, value.value],
    ]),
  );
  const order = [selection.models, selection.humans].flatMap((list) => {
    const ids = list.map(({ id }) => id).sort();
    return orderBySimilarity(ids.length, (a, b) => values.get(`${ids[a]}\n${ids[b]}`) ?? null).map((at) => ids[at]);
  });
  const cells = rows.map(({ a, b, n, value }) => {
    const [row, column] = order.indexOf(a) > order.indexOf(b) ? [a, b] : [b, a];
    const text = value.value === null ? `undefined, as ${value.reason}` : withInterval(value);
    return {
      row,
      column,
      value: value.value,
      tip: `${names.rater(row)} and ${names.rater(column)}: ${text}, n = ${show(n, "count")}`,
      href: href?.(row, column),
    };
  });
  const axis = { keys: order, name: names.rater };
  return {
    chart: heatmapOf(cells, { rows: axis, columns: axis, ramp }),
    notes: [rows.length < (order.length * (order.length - 1)) / 2 && "A pair with no item in common is left blank."],
  };
}

function shownRaters(selection: Selection): State {
  const paired = pairedRaters(selection);
  return paired.length < selection.models.length + selection.humans.length ? onlyRaters(paired, selection) : {};
}

function hasPairs(selection: Selection): boolean {
  return pairedRaters(selection).length > 1 && hasScores(selection);
}

export const kappaHeatmap = figure({
  table: pairs,
  columns: (selection) => ["a", "b", "n", kappaColumn(weightingOf(selection))],
  only: { n: SOME },
  applies: hasPairs,
  filter: shownRaters,
  finding: "agreement",
  terms: ["kappa", "interval"],
  controls: weightingControl,
  draw(rows, scene) {
    const { selection, links } = scene;
    const weighting = weightingOf(selection);
    const asked = valuesOf(selection.state, "weighting");
    const kappas = rows.map((row) => ({ ...row, value: row[kappaColumn(weighting)] }));
    const { chart, notes = [] } = pairHeatmap(
      kappas,
      scene,
      rampOver(
        kappas.map(({ value }) => value.value),
        { format: "number", label: kappaName(weighting) },
      ),
      (row, column) => links.to("confusion", { against: [row], judge: [column], weighting: asked }),
    );
    return {
      title: "Agreement between each pair of raters",
      subtitle: "1 is perfect, 0 is chance. Similar raters stand together.",
      hint: "Choose a cell for its confusion matrix; the table has n and intervals.",
      chart,
      notes: [bandsNote(selection), ...notes],
    };
  },
});

/** κ would cut scaled scores into bands at arbitrary places. */
export const correlationHeatmap = figure({
  table: pairCorrelations,
  columns: ["a", "b", "n", "r"],
  only: { n: SOME },
  filter: (selection) => ({ ...shownRaters(selection), ...firstModels(selection) }),
  finding: "agreement",
  terms: ["r", "logprob", "interval"],
  draw: (rows, scene) => ({
    title: "Agreement between each pair of raters",
    subtitle: "These scores have an order but no level, so this is their correlation and not κ.",
    ...pairHeatmap(
      rows.map((row) => ({ ...row, value: row.r })),
      scene,
      correlationRamp(rows.map(({ r }) => r.value)),
    ),
  }),
});
