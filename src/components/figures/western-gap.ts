import { BY_ERROR, BY_R } from "../../lib/analysis/model-ranking.js";
import type { GapMeasure } from "../../lib/analysis/regions.js";
import { comparedCountries, NO_COUNTRY, westernFlags } from "../../lib/analysis/regions.js";
import type { ClaimName } from "../../lib/findings/index.js";
import type { Selection } from "../../lib/selection/selection.js";
import type { Estimate } from "../../lib/statistics/value.js";
import { gaps } from "../../lib/tables/gaps.js";
import { counted, plural, show } from "../../lib/text/format.js";
import type { Control } from "../blocks.js";
import { optionsOf } from "../blocks.js";
import type { DotsSpec } from "../charts/chart-spec.js";
import { dot, sortedBy } from "../charts/shapes.js";
import type { FigureMaker } from "./figure.js";
import { figure } from "./figure.js";
import { BLIND_GUESS } from "./ranking.js";
import { isOrdered } from "./shared.js";

/** It lists the countries on show. The group's others stay in it, for another survey or filter. */
function westernControl(selection: Selection): Control[] {
  const { countries } = selection.catalogue;
  const [flags, present] = [westernFlags(selection), new Set(comparedCountries(selection))];
  const western = (shown: boolean): string[] =>
    countries.filter((_, at) => flags[at] && present.has(at) === shown).map(({ id }) => id);
  const [value, others] = [western(true), western(false)];
  const options = optionsOf(countries.filter((_, at) => present.has(at)));
  const unlisted = others.length === 0 && value.length <= 1 ? [NO_COUNTRY] : others;
  return [{ type: "checks", key: "western", label: "Western group", options, value, none: "None", unlisted }];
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
      const line = (label: string, sides: (Estimate | undefined)[]): DotsSpec["rows"][number] => {
        const [west, rest] = sides.map((side) => side?.value ?? null);
        return {
          label: west === null || rest === null ? label : `${label} (gap ${show(west - rest, "signed")})`,
          dots: sides.map((side, key) => dot(side, key)),
        };
      };
      const models = sortedBy(rows.slice(0, -1), (row) => row[western].value, by.first);
      const several = models.length > 1;
      const who = several ? `Mean of ${counted(models.length, "model")}` : names.rater(models[0].rater);
      const inside = `${who}, within ${plural(selection.catalogue.terms.article)}`;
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
            line(who, [mean[western], mean[other]]),
            ...(measure === "r" ? [line(inside, [mean.r_within_western, mean.r_within_non_western])] : []),
            line(BLIND_GUESS, [mean[blind[0]], mean[blind[1]]]),
            ...(several ? models : []).map((row) => line(names.rater(row.rater), [row[western], row[other]])),
          ],
        },
        notes: [
          mean[`${measure}_gap`].low !== null &&
            "The verdict rests on the gap's interval, from which the table's permutation test can differ.",
        ],
      };
    },
  });
}

export const correlationGap = gapFigure("r", "western-gap", "Correlation in Western and in other countries");
export const errorGap = gapFigure("mae", "western-error-gap", "Mean error in Western and in other countries");
