import { BY_ERROR, BY_R } from "../../lib/analysis/model-ranking.js";
import type { GapMeasure } from "../../lib/analysis/regions.js";
import { westernFlags } from "../../lib/analysis/regions.js";
import type { ClaimName } from "../../lib/findings/index.js";
import type { Selection } from "../../lib/selection/selection.js";
import type { Estimate } from "../../lib/statistics/value.js";
import { gaps } from "../../lib/tables/gaps.js";
import type { Control } from "../blocks.js";
import { optionsOf } from "../blocks.js";
import type { DotsSpec } from "../charts/chart-spec.js";
import { dot, sortedBy } from "../charts/shapes.js";
import type { FigureMaker } from "./figure.js";
import { figure } from "./figure.js";
import { isOrdered, scalingNote } from "./shared.js";

function westernControl(selection: Selection): Control[] {
  const { countries } = selection.catalogue;
  const flags = westernFlags(selection);
  const value = countries.filter((_, country) => flags[country]).map(({ id }) => id);
  return [{ type: "checks", key: "western", label: "Western group", options: optionsOf(countries), value }];
}

function gapFigure(measure: GapMeasure, finding: ClaimName, title: string): FigureMaker {
  const [western, other] = [`${measure}_western`, `${measure}_non_western`] as const;
  const blind = [`${measure}_baseline_western`, `${measure}_baseline_non_western`] as const;
  const within = measure === "r" ? (["r_within_western", "r_within_non_western"] as const) : [];
  const by = measure === "r" ? BY_R : BY_ERROR;
  return figure({
    table: gaps,
    columns: [
      "rater",
      western,
      other,
      `${measure}_gap`,
      `${measure}_gap_p`,
      ...within,
      ...blind,
      `${measure}_baseline_gap`,
    ],
    applies: isOrdered,
    finding,
    terms: [measure, "baseline", "permutation", "interval"],
    controls: measure === "r" ? westernControl : undefined,
    draw(rows, { selection, names }) {
      const mean = rows[rows.length - 1];
      const line = (label: string, sides: (Estimate | undefined)[]): DotsSpec["rows"][number] => ({
        label,
        dots: sides.map((side, key) => dot(side, key)),
      });
      const models = sortedBy(rows.slice(0, -1), (row) => row[western].value, by.first);
      return {
        title,
        chart: {
          type: "dots",
          axis: by.axis,
          format: "number",
          include: [0],
          keys: [
            { label: "Western", colour: "one" },
            { label: "Other countries", colour: "two" },
          ],
          rows: [
            line("Mean of the models", [mean[western], mean[other]]),
            ...(within.length > 0
              ? [
                  line(
                    "Mean of the models, within topics",
                    within.map((key) => mean[key]),
                  ),
                ]
              : []),
            line(
              "Country-blind baseline",
              blind.map((key) => mean[key]),
            ),
            ...models.map((row) => line(names.rater(row.rater), [row[western], row[other]])),
          ],
        },
        notes: [
          mean[`${measure}_gap`].low !== null &&
            "The verdict rests on the interval. Near the margin, the table's permutation test can fall on the other side.",
          measure === "mae" && scalingNote(selection),
        ],
      };
    },
  });
}

export const correlationGap = gapFigure("r", "western-gap", "Correlation in Western and in other countries");
export const errorGap = gapFigure("mae", "western-error-gap", "Mean error in Western and in other countries");
