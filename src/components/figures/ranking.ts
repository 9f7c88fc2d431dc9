import { articleSizes } from "../../lib/analysis/reclustering.js";
import { anyScaled } from "../../lib/analysis/scaling.js";
import { errorStandingsOf, type Standings, standingsOf } from "../../lib/findings/standings.js";
import { chosenOne } from "../../lib/selection/filters.js";
import { hasScores, type Selection } from "../../lib/selection/selection.js";
import type { Point } from "../../lib/statistics/value.js";
import { baselines } from "../../lib/tables/baselines.js";
import { errorRanking, ranking } from "../../lib/tables/rankings.js";
import { rowsOf } from "../../lib/tables/table.js";
import { capital, listed, plural } from "../../lib/text/format.js";
import { itemsCounted, referenceName } from "../../lib/text/words.js";
import type { DotsSpec, Key } from "../charts/chart-spec.js";
import { dot } from "../charts/shapes.js";
import type { FigureMaker } from "./figure.js";
import { figure } from "./figure.js";
import { always, methodColumn } from "./shared.js";

function rankingFigure(table: typeof ranking, rankedBy: (selection: Selection) => Standings): FigureMaker {
  const byR = (selection: Selection): boolean => rankedBy(selection).by.measure === "r";
  const within = (selection: Selection): boolean => byR(selection) && hasWithin(selection);
  return figure({
    table,
    columns: (selection) => [
      ...(["rater", ...methodColumn(selection), "n"] as const),
      ...(byR(selection) ? (["r"] as const) : []),
      ...(within(selection) ? (["r_within_article"] as const) : []),
      ...(anyScaled(selection) || selection.scale.type === "nominal" ? [] : (["mae", "bias"] as const)),
      ...(anyScaled(selection) ? [] : (["misaligned"] as const)),
      "behind",
    ],
    // The page of a model that only wrote responses has no use for a ranking of judges.
    applies(selection) {
      const own = chosenOne(selection.state, "model", selection.catalogue.raters);
      return hasScores(selection) && (!own || selection.series.some(({ id }) => id === own.id));
    },
    finding: (selection) => (rankedBy(selection) === standingsOf(selection) ? "closest" : undefined),
    terms: (selection) =>
      byR(selection)
        ? ["r", "baseline", "within", "interval"]
        : [rankedBy(selection).by.measure, "reference", "constant", "interval"],
    async draw(rows, { selection, links, names, finding }) {
      const { by, shared, constant, unranked, test } = rankedBy(selection);
      const { article } = selection.catalogue.terms;
      const [baseline] = byR(selection) ? await rowsOf(baselines, shared, ["r"]) : [];
      const subject = chosenOne(selection.state, "model", selection.catalogue.raters);
      const marks = markKeys(
        subject?.name,
        rows.some(({ behind }) => behind),
      );
      const second: Key[] = within(selection) ? [withinKey(selection)] : [];
      const keys = [...(marks ?? [acrossKey(selection)]), ...second];
      const among = subject ? `${subject.name} among the models` : "The models, from best to worst";
      const items = itemsCounted(selection, shared.items.length);
      return {
        title: rows.length === 1 ? `How close ${names.rater(rows[0].rater)} comes` : among,
        subtitle: `${capital(by.name)} ${byR(selection) ? "with" : "against"} ${referenceName(selection)}, on ${items}.`,
        general: true,
        chart: {
          type: "dots",
          axis: by.axis,
          format: by.format,
          include: [0],
          keys: keys.length > 1 ? keys : undefined,
          rules: constant
            ? [{ value: constant.error, label: always(selection, constant.rating) }]
            : baselineRule(baseline?.r),
          rows: rows.map((row) => ({
            label: names.series({ ...row, method: row.method ?? selection.method }),
            href: links.model(row.rater),
            n: row.n,
            dots: [
              dot(row[by.measure], Number(subject ? row.rater !== subject.id : row.behind === true)),
              ...second.map(() => dot(row.r_within_article, keys.length - 1)),
            ],
          })),
        },
        notes: [
          test.general &&
            finding?.kind === "closest" &&
            `The intervals across ${plural(article)} allow for their choice.`,
          unranked.length > 0 && `${listed(unranked.map(({ name }) => name))} rated too few of these to be ranked.`,
        ],
      };
    },
  });
}

/** Within one article, or with one item to each, the second correlation would repeat the first or be undefined. */
export function hasWithin(selection: Selection): boolean {
  const sizes = [...articleSizes(selection).values()];
  return sizes.length > 1 && sizes.some((size) => size > 1);
}

export function acrossKey({ catalogue }: Selection): Key {
  return { label: `Across ${plural(catalogue.terms.article)}`, colour: "one" };
}

export function withinKey({ catalogue }: Selection): Key {
  return { label: `Within ${plural(catalogue.terms.article)} only`, colour: "two" };
}

/** The page's own model stands out or, without one, those level with the first. */
function markKeys(subject: string | undefined, split: boolean): Key[] | undefined {
  if (subject === undefined && !split) return undefined;
  return [
    { label: subject ?? "First, or not clearly behind", colour: "one" },
    { label: subject === undefined ? "Clearly behind the first" : "Other models", colour: "muted" },
  ];
}

export const BLIND_GUESS = "Guess that ignores the country";

export function baselineRule(r?: Point): DotsSpec["rules"] {
  return typeof r?.value === "number" ? [{ value: r.value, label: BLIND_GUESS }] : [];
}

export const rankedModels = rankingFigure(ranking, standingsOf);
export const rankedErrors = rankingFigure(errorRanking, errorStandingsOf);
