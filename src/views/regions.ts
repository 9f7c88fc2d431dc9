import { dot, figure, scalingNote, sortedRows } from "../components/figures/figure.js";
import { errorsSql } from "../components/figures/figure-sql.js";
import { countryHeatmap, mapFigures } from "../components/figures/maps.js";
import { besideR } from "../lib/analysis/beside-r.js";
import { BY_ERROR, BY_R } from "../lib/analysis/model-ranking.js";
import {
  baselineGap,
  countrySums,
  errorsByRegion,
  type GapMeasure,
  gapOf,
  gapTests,
  meanGap,
  ratedCountries,
  westernFlags,
} from "../lib/analysis/regions.js";
import type { Selection } from "../lib/selection/selection.js";
import { clearSign, coefficientInterval, interval } from "../lib/statistics/interval.js";
import type { Sums } from "../lib/statistics/sums.js";
import { point } from "../lib/statistics/value.js";
import { counted, pValue, show, withInterval } from "../lib/text/format.js";
import { byMethod, onSide } from "../lib/text/words.js";
import type { Figure } from "../page/page.js";
import type { View } from "./context.js";
import { headed } from "./headed.js";

export const regions: View = (selection, links) => {
  const { countries } = selection.catalogue;
  const sums = selection.models.map((series) => countrySums(selection, series));
  const flags = westernFlags(selection);
  const present = ratedCountries(selection, sums);
  if (present.length === 0) return headed([], "");
  const west = present.filter((country) => flags[country]).length;
  const byRegion = errorsByRegion(selection, sums);
  return headed(
    [
      {
        type: "controls",
        controls: [
          {
            type: "checks",
            key: "western",
            label: "Western group",
            options: countries.map(({ id, name }) => ({ id, name })),
            value: countries.filter((_, country) => flags[country]).map(({ id }) => id),
          },
        ],
      },
      ...gapFigure(selection, sums, "r"),
      {
        type: "text",
        paragraphs: [
          "r rises with the spread of opinion in a group, so read it together with the error below. The EvalMORAAL paper lists no Western countries: the grouping is this study's, and you can change it above.",
        ],
      },
      ...gapFigure(selection, sums, "mae"),
      ...mapFigures(selection, links),
      ...figure({
        id: "regions",
        title: "Mean error by world region",
        subtitle: "The mean over the models. The table has r as well.",
        chart: {
          type: "dots",
          axis: BY_ERROR.axis,
          format: "number",
          include: [0],
          rows: sortedRows(
            byRegion.map(({ region, countries, mae }) => ({
              label: `${region} (${counted(countries, "country")})`,
              dots: [dot(interval(mae, [0, Infinity]))],
            })),
          ),
        },
        rows: byRegion.map(({ r, mae, ...region }) => ({
          ...region,
          r: coefficientInterval(r),
          ...besideR(selection, (country) => countries[country].region === region.region),
          mae: interval(mae, [0, Infinity]),
        })),
        terms: ["mae", "interval"],
        sql: errorsSql(selection, ["region", "rater"]),
      }),
      ...countryHeatmap(selection, links),
    ],
    "Correlation in Western and in other countries",
    `Western countries here: ${west}. Others: ${present.length - west}.`,
  );
};

function gapFigure(selection: Selection, sums: Sums[], measure: GapMeasure): Figure[] {
  const gaps = sums.map((each) => gapOf(selection, each, measure));
  const mean = meanGap(gaps);
  const tests = gapTests(selection, sums, measure);
  const level = measure === "r" ? coefficientInterval : interval;
  const blind = baselineGap(selection, measure);
  const rows = [
    ...selection.models.map(({ id, name }, slot) => ({ id: id as string | null, name, p: tests[slot], ...gaps[slot] })),
    { id: null, name: "Mean of the models", p: tests[sums.length], ...mean },
  ];
  const drawn = ({
    name,
    western,
    other,
  }: Omit<(typeof rows)[number], "id" | "p">): { label: string; dots: ReturnType<typeof dot>[] } => ({
    label: name,
    dots: [dot(level(western)), dot(level(other), 1)],
  });
  const flags = westernFlags(selection);
  const within =
    measure === "r"
      ? [true, false].map((side) => besideR(selection, (country) => flags[country] === side).r_within_article)
      : undefined;
  const what = measure === "r" ? "Correlation" : "Mean error";
  const gap = interval(mean.gap);
  const verdict =
    gap.low === null
      ? "cannot be compared with confidence between Western and other countries"
      : [
          "is lower in Western countries than elsewhere",
          "shows no clear gap between Western and other countries",
          "is higher in Western countries than elsewhere",
        ][clearSign(mean.gap) + 1];
  return figure({
    id: `gap-${measure}`,
    title:
      gap.value === null
        ? "These filters leave one of the two groups of countries without enough ratings"
        : `${what}${onSide(selection)}${byMethod(selection)} ${verdict}: ${show(mean.western.value)} against ${show(mean.other.value)}`,
    subtitle:
      gap.value === null
        ? undefined
        : `On average over the models the gap is ${withInterval(gap, "signed")}; by permutation over countries, ${pValue(tests[sums.length])}.`,
    chart: {
      type: "dots",
      axis: (measure === "r" ? BY_R : BY_ERROR).axis,
      format: "number",
      include: [0],
      keys: [
        { label: "Western", colour: "one" },
        { label: "Other countries", colour: "two" },
      ],
      rows: [
        drawn(rows[sums.length]),
        ...(within ? [{ label: "Mean of the models, within topics", dots: within.map(dot) }] : []),
        drawn({ name: "Country-blind baseline", ...blind }),
        ...sortedRows(rows.slice(0, -1).map(drawn), measure === "r" ? "highest" : "lowest"),
      ],
    },
    rows: [...rows, { id: null, name: "Country-blind baseline", p: undefined, ...blind }].map(
      ({ id, name, western, other, gap, p }) => ({
        rater: id,
        name,
        [`${measure}_western`]: level(western),
        [`${measure}_non_western`]: level(other),
        [`${measure}_gap`]: interval(gap),
        [`${measure}_gap_p`]: p === undefined ? null : point(p),
        ...(within &&
          id === null &&
          p !== undefined && { r_within_western: within[0], r_within_non_western: within[1] }),
      }),
    ),
    notes: [
      gap.low !== null &&
        "The verdict rests on the interval. Near the margin, the permutation test can fall on the other side.",
      measure === "mae" && scalingNote(selection, [selection.method]),
    ],
    terms: [measure, "baseline", "permutation", "interval"],
    sql: errorsSql(selection, ["country", "rater"]),
  });
}
