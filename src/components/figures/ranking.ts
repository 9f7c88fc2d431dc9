import { extent } from "d3-array";
import type { Yardstick } from "../../lib/analysis/model-ranking.js";
import { errorYardstick, headlineYardstick } from "../../lib/analysis/model-ranking.js";
import { chosenOne } from "../../lib/selection/filters.js";
import type { Selection } from "../../lib/selection/selection.js";
import type { Point } from "../../lib/statistics/value.js";
import { baselines } from "../../lib/tables/baselines.js";
import { errorRanking, ranking } from "../../lib/tables/rankings.js";
import { rowsOf } from "../../lib/tables/table.js";
import { capital } from "../../lib/text/format.js";
import { itemsCounted, referenceName } from "../../lib/text/words.js";
import type { DotsSpec, Key } from "../charts/chart-spec.js";
import { dot } from "../charts/shapes.js";
import type { FigureMaker } from "./figure.js";
import { figure } from "./figure.js";
import { methodColumn, scalingNote } from "./shared.js";

function rankingFigure(table: typeof ranking, yardstickOf: (selection: Selection) => Yardstick): FigureMaker {
  const byR = (selection: Selection): boolean => yardstickOf(selection).measure === "r";
  return figure({
    table,
    columns: (selection) => [
      ...(["rater", ...methodColumn(selection), "n"] as const),
      ...(byR(selection) ? (["r", "r_within_article"] as const) : []),
      ...(selection.scale.type === "nominal" ? [] : (["mae", "bias"] as const)),
      ...(["misaligned", "behind"] as const),
    ],
    finding: yardstickOf === headlineYardstick ? "closest" : undefined,
    terms: (selection) =>
      byR(selection)
        ? ["r", "baseline", "within", "interval"]
        : [yardstickOf(selection).measure, "reference", "interval"],
    async draw(rows, { selection, links, names }) {
      const by = yardstickOf(selection);
      const [baseline] = byR(selection) ? await rowsOf(baselines, selection, ["r"]) : [];
      const subject = chosenOne(selection.state, "model", selection.catalogue.raters);
      const keys = markKeys(
        subject?.name,
        rows.some(({ behind }) => behind),
      );
      const [fewest, most] = extent(rows, ({ n }) => n) as [number, number];
      const items = `${fewest < most ? "up to " : ""}${itemsCounted(selection, most)}`;
      return {
        title: subject ? `${subject.name} among the models` : "The models, from closest to furthest",
        subtitle: `${byR(selection) ? "Correlation" : capital(by.name)} against ${referenceName(selection)}, on ${items}.`,
        chart: {
          type: "dots",
          axis: by.axis,
          format: by.format,
          include: [0],
          keys: byR(selection) ? [...keys, WITHIN_KEY] : keys.length > 1 ? keys : undefined,
          rules: baselineRule(baseline?.r),
          rows: rows.map((row) => ({
            label: names.series({ ...row, method: row.method ?? selection.method }),
            href: links.model(row.rater),
            dots: [
              dot(row[by.measure], Number(subject ? row.rater !== subject.id : row.behind === true)),
              ...(byR(selection) ? [dot(row.r_within_article, keys.length)] : []),
            ],
          })),
        },
        notes: [!byR(selection) && scalingNote(selection, selection.methods)],
      };
    },
  });
}

const WITHIN_KEY: Key = { label: "Within topics only", colour: "two" };

/** The page's own model stands out or, without one, those level with the first. */
function markKeys(subject: string | undefined, split: boolean): Key[] {
  if (subject === undefined && !split) return [{ label: "Across topics", colour: "one" }];
  return [
    { label: subject ?? "First, or not clearly behind", colour: "one" },
    { label: subject === undefined ? "Clearly behind the first" : "Other models", colour: "muted" },
  ];
}

export function baselineRule(r?: Point): DotsSpec["rules"] {
  return typeof r?.value === "number" ? [{ value: r.value, label: "Country-blind baseline" }] : [];
}

export const rankedModels = rankingFigure(ranking, headlineYardstick);
export const rankedErrors = rankingFigure(errorRanking, errorYardstick);
