import { briefCards } from "../components/figures/cards.js";
import { dot, figure, scalingNote, sortedRows } from "../components/figures/figure.js";
import { errorsSql, figureSql } from "../components/figures/figure-sql.js";
import { PAGE_SIZE, paged, pageNumber } from "../components/figures/paging.js";
import {
  againstRater,
  againstReference,
  type Comparison,
  coveredByAll,
  selectedRows,
} from "../lib/analysis/comparison.js";
import { errorTable, type Measure, resample } from "../lib/analysis/errors.js";
import { byArticle, byCountry, type Grouping, TOGETHER } from "../lib/analysis/grouping.js";
import { orderItems } from "../lib/analysis/item-order.js";
import { errorYardstick } from "../lib/analysis/model-ranking.js";
import { chosenOne } from "../lib/selection/filters.js";
import { narrow, type Selection, type Series } from "../lib/selection/selection.js";
import { clearSign, interval, testable } from "../lib/statistics/interval.js";
import { difference, type Resampled } from "../lib/statistics/jackknife.js";
import { point } from "../lib/statistics/value.js";
import { capital, withInterval } from "../lib/text/format.js";
import { byMethod, itemsCounted, onSide, referenceName, valueName } from "../lib/text/words.js";
import type { Block, Control, Figure } from "../page/page.js";
import type { Links, View } from "./context.js";

interface Contrast {
  n: number;
  a: Resampled;
  b: Resampled;
  gap: Resampled;
}

export const compare: View = async (all, links) => {
  const { models, state, catalogue } = all;
  const named = (key: string): Series | undefined =>
    models.find(({ id }) => id === chosenOne(state, key, catalogue.raters)?.id);
  const a = named("a") ?? models.find((series) => series !== named("b"));
  const b = (named("b") === a ? undefined : named("b")) ?? models.find((series) => series !== a);
  if (!a || !b)
    return {
      title: "Comparing needs two models scored by one method",
      lead: "Remove a filter, or choose another method.",
      blocks: [],
    };
  const options = models.map(({ id, name }) => ({ id, name }));
  const controls: Control[] = [
    { type: "select", key: "a", label: "Compare", options, value: a.id },
    { type: "select", key: "b", label: "With", options, value: b.id },
  ];
  const [direct] = againstRater(all, [a], b);
  const against = [a, b].map((series) => againstReference(all, series));
  const shared = narrow(all, coveredByAll(all, against));
  const referenced = shared.items.length > 0;
  const selection = referenced ? shared : all;
  const by = referenced
    ? errorYardstick(all)
    : { name: "average score", format: "number" as const, measure: "als" as const };
  // Without a reference, the two are held against each other, and only their averages can differ.
  const contrasts = (groups: Grouping): Contrast[] => {
    const sides: [Comparison, Measure][] = referenced
      ? against.map((each) => [each, by.measure])
      : [
          [direct, "als"],
          [direct, "reference_als"],
        ];
    const tables = sides.map(([comparison]) => errorTable(selection, [comparison], groups));
    return Array.from({ length: groups.size }, (_, group) => {
      const [first, second] = tables.map((table, side) => resample(selection, table.cell(group), sides[side][1]));
      return { n: tables[0].cell(group).count, a: first, b: second, gap: difference(first, second) };
    });
  };
  const format = by.format === "percent" ? "points" : "signed";
  const breakdown = (
    id: string,
    title: string,
    column: string,
    entries: (Contrast & { label: string; href?: string })[],
  ): Figure[] =>
    figure({
      id,
      title,
      terms: [by.measure, "interval"],
      notes: [scalingNote(all, [all.method])],
      subtitle: `${capital(by.name)} of ${a.name} less that of ${b.name}, on the same items.${referenced ? ` Left of 0, ${a.name} is closer.` : ""}`,
      chart: {
        type: "dots",
        axis: `Difference in ${by.name}`,
        format,
        include: [0],
        rules: [{ value: 0 }],
        rows: sortedRows(
          entries.filter(({ n }) => n > 0).map(({ label, href, gap }) => ({ label, href, dots: [dot(interval(gap))] })),
          "lowest",
        ),
      },
      rows: entries
        .filter(({ n }) => n > 0)
        .map((entry) => ({
          name: entry.label,
          n: entry.n,
          a_value: point(entry.a.value),
          b_value: point(entry.b.value),
          difference: interval(entry.gap),
        })),
      sql: referenced
        ? errorsSql(all, [column, "rater"], [a, b])
        : figureSql(all, { from: "scores", series: [a, b], groupBy: [column, "rater"], select: ["avg(score) AS als"] }),
    });
  const [overall] = contrasts(TOGETHER);
  const sign = clearSign(overall.gap);
  const [lower, higher] = sign < 0 ? [a, b] : [b, a];
  const verdict = !testable(overall.gap)
    ? `There is too little data to rank ${a.name} and ${b.name}`
    : referenced
      ? sign === 0
        ? `Neither ${a.name} nor ${b.name} is clearly closer to ${referenceName(all)}`
        : `${lower.name} is closer to ${referenceName(all)} than ${higher.name}`
      : sign === 0
        ? `Neither ${a.name} nor ${b.name} clearly scores higher`
        : `${higher.name} scores higher than ${lower.name}`;
  const { articles, countries, terms } = catalogue;
  return {
    title:
      overall.n === 0
        ? `${a.name} and ${b.name} cannot be compared on these items`
        : `${verdict}${onSide(all)}${byMethod(all)}`,
    lead:
      overall.n === 0
        ? undefined
        : `On the ${itemsCounted(all, overall.n)} that both rated, the ${by.name} is ${withInterval(interval(overall.a), by.format)} for ${a.name} and ${withInterval(interval(overall.b), by.format)} for ${b.name}. The paired difference is ${withInterval(interval(overall.gap), format)}.`,
    blocks: [
      { type: "controls", controls },
      ...breakdown("articles", `The difference overall and by ${terms.article}`, "article", [
        { ...overall, label: "Overall" },
        ...contrasts(byArticle(all)).map((each, at) => ({
          ...each,
          label: articles[at].title,
          href: links.article(articles[at].id),
        })),
      ]),
      ...breakdown(
        "countries",
        "The difference by country",
        "country",
        contrasts(byCountry(all)).map((each, at) => ({
          ...each,
          label: countries[at].name,
          href: links.country(countries[at].id),
        })),
      ),
      await splitItems(all, links, direct, [a, b]),
    ],
  };
};

async function splitItems(selection: Selection, links: Links, direct: Comparison, [a, b]: Series[]): Promise<Block> {
  const rows = Int32Array.from(selectedRows(selection, direct).filter((row) => direct.steps[row] !== 0));
  const { page, ...pager } = paged(
    selection,
    links,
    orderItems(rows, (row) => Math.abs(direct.steps[row]), pageNumber(selection) * PAGE_SIZE),
  );
  const facts = new Map(
    page.map((row) => [
      direct.item[row],
      [
        `${a.name}: ${valueName(selection.scale, direct.score[row])}`,
        `${b.name}: ${valueName(selection.scale, direct.reference[row])}`,
      ],
    ]),
  );
  return {
    type: "cards",
    heading: "The items that split them most",
    cards: await briefCards(selection, links, [...facts.keys()], (item) => facts.get(item) ?? []),
    ...pager,
  };
}
