import { briefCards } from "../components/figures/cards.js";
import { MAX_DRAWN_CATEGORIES, matrixChart, matrixRows, shortLabels } from "../components/figures/confusion.js";
import { figure } from "../components/figures/figure.js";
import { categoriesSql, figureSql } from "../components/figures/figure-sql.js";
import { bandsNote, kappaField, kappaName, weightingControl, weightingOf } from "../components/figures/kappa.js";
import { LIST, paged } from "../components/figures/paging.js";
import { agreementEstimate, categoryCount, kappaEstimate, tallyOf } from "../lib/analysis/agreement.js";
import { againstRater, againstReference, type Comparison, selectedRows } from "../lib/analysis/comparison.js";
import { chosenOne } from "../lib/selection/filters.js";
import type { Selection, Series } from "../lib/selection/selection.js";
import { classScores, macroF1 } from "../lib/statistics/classification.js";
import type { Tally } from "../lib/statistics/kappa.js";
import { point } from "../lib/statistics/value.js";
import { UsageError } from "../lib/study/errors.js";
import { categoryLabels } from "../lib/study/scale.js";
import { valuesOf } from "../lib/study/state.js";
import { capital, shorten, show, withInterval } from "../lib/text/format.js";
import { referenceName, valueName } from "../lib/text/words.js";
import type { Block, Control } from "../page/page.js";
import type { Links, View } from "./context.js";
import { headline } from "./headed.js";

interface Judge {
  series: Series;
  comparison: Comparison;
  tally: Tally;
}

export const confusion: View = async (selection, links) => {
  const { state, scale, criterion, catalogue } = selection;
  const all = [...selection.models, ...selection.humans];
  // A rater that a filter has since removed is dropped, not an error.
  const named = (key: string): Series | undefined =>
    all.find(({ id }) => id === chosenOne(state, key, catalogue.raters)?.id);
  const other = named("against") ?? (criterion.referenced > 0 ? undefined : all[0]);
  const one = named("judge") === other ? undefined : named("judge");
  const list = (one ? [one] : all).filter((series) => series !== other);
  const comparisons = other
    ? againstRater(selection, list, other)
    : list.map((series) => againstReference(selection, series));
  const judges = list
    .map((series, slot) => ({ series, comparison: comparisons[slot], tally: tallyOf(selection, comparisons[slot]) }))
    .filter(({ tally }) => tally.sums.count > 0);
  const [against, weighting, labels] = [
    other?.name ?? referenceName(selection),
    weightingOf(selection),
    categoryLabels(scale),
  ];
  const shares = valuesOf(state, "shares")[0] === "rows";
  const controls: Control[] = [
    {
      type: "select",
      key: "against",
      label: "Against",
      value: other?.id ?? "",
      options: [...(criterion.referenced > 0 ? [{ id: "", name: "The reference" }] : []), ...all],
    },
    {
      type: "select",
      key: "judge",
      label: "Show",
      value: one?.id ?? "",
      options: [{ id: "", name: "All raters" }, ...all.filter((series) => series !== other)],
    },
    {
      type: "select",
      key: "shares",
      label: "Cells",
      value: shares ? "rows" : "",
      options: [
        { id: "", name: "Counts" },
        { id: "rows", name: "Row shares" },
      ],
    },
    ...weightingControl(selection),
  ];
  const sql = other
    ? categoriesSql(selection, [other, ...list])
    : figureSql(selection, {
        from: "errors",
        series: list,
        groupBy: ["rater", "reference_category", "category"],
        select: ["count(*) AS n"],
      });
  const panels = judges.map(({ series, tally }) => ({
    title: series.name,
    note: `${kappaName(weighting)} ${show(kappaEstimate(selection, tally, weighting).value)}, n = ${show(tally.sums.count, "count")}`,
    href: one ? undefined : links.here({ judge: [series.id] }),
    chart: matrixChart(shortLabels(scale), tally.matrix, {
      shares,
      rowAxis: shorten(other?.name ?? "Reference", 22),
      columnAxis: shorten(series.name, 22),
      href: (row, column) => `${links.here({ judge: [series.id], cell: [`${row}-${column}`], page: [] })}#${LIST}`,
    }),
  }));
  const models = judges.filter(({ series }) => series.kind === "model");
  return {
    ...headline(matchFinding(models.length > 0 ? models : judges, against)),
    blocks: [
      { type: "controls", controls },
      ...figure({
        id: "matrices",
        title: "Where the ratings land",
        subtitle: `Rows are ${against}, columns the rater. Matches lie on the diagonal. Choose a cell to list its items.`,
        chart: categoryCount(scale) <= MAX_DRAWN_CATEGORIES ? { type: "multiples", panels } : undefined,
        rows: judges.flatMap(({ series, tally }) => matrixRows(scale, series, tally.matrix)),
        notes: [
          bandsNote(selection),
          !other &&
            criterion.given < criterion.referenced &&
            selection.humans.length > 0 &&
            "Each person is held against the other people only, so their matrices are not like for like with the models'.",
        ],
        terms: ["reference", "kappa"],
        sql,
      }),
      ...(one && judges.length > 0 ? await cellItems(selection, links, judges[0], against) : []),
      ...figure({
        id: "scores",
        title: `Each rater against ${against}`,
        terms: ["kappa", "classes", "interval"],
        sql,
        rows: judges.map(({ series, tally }) => ({
          rater: series.id,
          name: series.name,
          n: tally.sums.count,
          agreement: agreementEstimate(tally),
          [kappaField(weighting)]: kappaEstimate(selection, tally, weighting),
          macro_f1: point(macroF1(tally.matrix)),
        })),
      }),
      ...figure({
        id: "classes",
        title: "Precision, recall and F1 for each rating",
        terms: ["classes"],
        sql,
        rows: judges.flatMap(({ series, tally }) =>
          classScores(tally.matrix).map(({ support, precision, recall, f1 }, category) => ({
            rater: series.id,
            name: series.name,
            category: labels[category],
            support,
            precision: point(precision),
            recall: point(recall),
            f1: point(f1),
          })),
        ),
      }),
    ],
  };
};

function matchFinding(judges: Judge[], against: string): string {
  if (judges.length === 0) return `No rater here shares an item with ${against}`;
  const shares = judges.map(({ tally }) => agreementEstimate(tally));
  if (judges.length === 1)
    return `${judges[0].series.name} matches ${against} on ${withInterval(shares[0], "percent")} of ratings`;
  const values = shares.map(({ value }) => value ?? 0);
  return `${judges[0].series.kind === "model" ? "Models" : "Raters"} match ${against} on ${show(Math.min(...values), "percent")} to ${show(Math.max(...values), "percent")} of ratings`;
}

async function cellItems(
  selection: Selection,
  links: Links,
  { series, comparison }: Judge,
  against: string,
): Promise<Block[]> {
  const [cell] = valuesOf(selection.state, "cell");
  if (cell === undefined) return [];
  const labels = categoryLabels(selection.scale);
  const [row, column] = cell.split("-").map(Number);
  if (labels[row] === undefined || labels[column] === undefined)
    throw new UsageError(`The matrix has no cell "${cell}".`);
  const rows = selectedRows(selection, comparison).filter(
    (at) => comparison.referenceCategory[at] === row && comparison.category[at] === column,
  );
  const { page, ...pager } = paged(selection, links, rows);
  const scores = new Map(page.map((at) => [comparison.item[at], comparison.score[at]]));
  const cards = await briefCards(selection, links, [...scores.keys()], (item) => [
    `${series.name}: ${valueName(selection.scale, scores.get(item) ?? 0)}`,
  ]);
  return [
    {
      type: "cards",
      heading: `${capital(against)} “${labels[row]}”, ${series.name} “${labels[column]}”`,
      cards,
      ...pager,
    },
  ];
}
