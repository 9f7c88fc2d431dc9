import { baselineRow } from "../../lib/analysis/alignment.js";
import { againstReference, selectedRows } from "../../lib/analysis/comparison.js";
import { estimate, withinArticles } from "../../lib/analysis/errors.js";
import type { ModelErrors } from "../../lib/analysis/model-ranking.js";
import type { Selection } from "../../lib/selection/selection.js";
import { scaleRange } from "../../lib/study/scale.js";
import { capital, show } from "../../lib/text/format.js";
import { referenceName, seriesName } from "../../lib/text/words.js";
import type { Figure } from "../../page/page.js";
import type { ScatterSpec } from "../charts/chart-spec.js";
import { binOf } from "./distributions.js";
import { figure } from "./figure.js";
import { figureSql } from "./figure-sql.js";

/** Points are snapped to a grid, so that a scatter plot's size does not grow with the study. */
const [FINE_GRID, COARSE_GRID, MANY_PANELS] = [41, 21, 12];

export function scatterFigure(selection: Selection, models: ModelErrors[]): Figure[] {
  const domain = scaleRange(selection.scale);
  const grid = models.length > MANY_PANELS ? COARSE_GRID : FINE_GRID;
  const middles = Array.from({ length: grid }, (_, bin) =>
    Number((domain[0] + ((bin + 0.5) * (domain[1] - domain[0])) / grid).toPrecision(3)),
  );
  const panels = models.map(({ series, sums }) => {
    const comparison = againstReference(selection, series);
    const counts = new Int32Array(grid * grid);
    for (const row of selectedRows(selection, comparison))
      counts[binOf(domain, grid, comparison.reference[row]) * grid + binOf(domain, grid, comparison.score[row])]++;
    const points = Array.from(counts, (weight, cell) => ({
      x: middles[Math.floor(cell / grid)],
      y: middles[cell % grid],
      weight,
    })).filter(({ weight }) => weight > 0);
    const chart: ScatterSpec = {
      type: "scatter",
      x: { axis: "Reference", format: "plain", domain },
      y: { axis: "Score", format: "plain", domain },
      points,
      diagonal: true,
    };
    return {
      title: seriesName(selection, series),
      note: `r ${show(estimate(selection, sums, "r").value)}; within topics ${show(withinArticles(selection, comparison).value)}`,
      chart,
    };
  });
  return figure({
    id: "scatter",
    title: `Each score against ${referenceName(selection)}`,
    subtitle: `${capital(referenceName(selection))} runs across and the model's score up. A perfect model would lie on the diagonal. Darker dots hold more items. The baseline's r is ${show(baselineRow(selection).r.value)}.`,
    chart: { type: "multiples", panels },
    rows: panels.flatMap(({ title, chart }) =>
      chart.points.map(({ x, y, weight }) => ({ name: title, reference: x, score: y, count: weight })),
    ),
    notes: [`Points are rounded to a grid of ${grid} by ${grid}; the SQL gives them exactly.`],
    sql: figureSql(selection, {
      from: "errors",
      series: models.map(({ series }) => series),
      select: ["reference, score, rater, method, item"],
    }),
  });
}
