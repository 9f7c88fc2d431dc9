import { headlineYardstick } from "../../lib/analysis/model-ranking.js";
import { isScaled } from "../../lib/analysis/scaling.js";
import { twoModelsOf } from "../../lib/analysis/two-models.js";
import { hasScores, type Selection } from "../../lib/selection/selection.js";
import { compareArticles, compareCountries } from "../../lib/tables/compare.js";
import type { RowOf } from "../../lib/tables/table.js";
import { capital } from "../../lib/text/format.js";
import type { Term } from "../../lib/text/glossary.js";
import type { Control } from "../blocks.js";
import { optionsOf } from "../blocks.js";
import type { DotsSpec } from "../charts/chart-spec.js";
import { dot, sortedBy } from "../charts/shapes.js";
import type { Drawing, Scene } from "./figure.js";
import { figure } from "./figure.js";
import { findingRow } from "./shared.js";

type Contrast = Pick<RowOf<typeof compareCountries.columns>, "a" | "b" | "measure" | "difference">;

const COLUMNS = ["a", "b", "measure", "n", "a_value", "b_value", "difference"] as const;

function modelControls(selection: Selection): Control[] {
  const two = twoModelsOf(selection);
  const options = optionsOf(selection.models);
  if (!two) return [];
  return [
    { type: "select", key: "a", label: "Compare", options, value: two.a.id },
    { type: "select", key: "b", label: "With", options, value: two.b.id },
  ];
}

function differenceDots(
  [{ a, b, measure }]: Contrast[],
  { selection, names }: Scene,
  rows: DotsSpec["rows"],
): Pick<Drawing, "subtitle" | "chart"> {
  const by = measure === "als" ? { name: "average score", format: "number" } : headlineYardstick(selection);
  const [first, second] = [names.rater(a), names.rater(b)];
  const ahead = measure === "als" ? "" : ` ${measure === "r" ? "Right" : "Left"} of 0, ${first} does better.`;
  return {
    subtitle: `${capital(by.name)} of ${first} less that of ${second}, on the same items.${ahead}`,
    chart: {
      type: "dots",
      axis: `Difference in ${by.name}`,
      format: by.format === "percent" ? "points" : "signed",
      include: [0],
      rules: [{ value: 0 }],
      rows,
    },
  };
}

function inOrder<Row extends Contrast>(rows: Row[]): Row[] {
  return sortedBy(rows, ({ difference }) => difference.value, "lowest");
}

function terms(selection: Selection): Term[] {
  return [twoModelsOf(selection)?.measure ?? "als", "interval"];
}

/** Without a reference only averages can be compared, and scaled scores have none to speak of. */
function applies(selection: Selection): boolean {
  return hasScores(selection) && !(twoModelsOf(selection)?.measure === "als" && isScaled(selection));
}

export const articleContrasts = figure({
  table: compareArticles,
  columns: ["article", ...COLUMNS],
  applies,
  finding: "compare",
  terms,
  controls: modelControls,
  draw(rows, scene) {
    const { selection, names, links, finding } = scene;
    const line = ({ article, n, difference }: (typeof rows)[number]): DotsSpec["rows"][number] => ({
      label: article === null ? "Overall" : names.article(article),
      href: links.article(article),
      n,
      dots: [dot(difference)],
    });
    const general = finding?.test?.general ? [findingRow(finding, "Overall")] : [];
    return {
      beside: general.map(({ label }) => ({ article: label, difference: finding?.estimate ?? null })),
      title: `The difference overall and by ${selection.catalogue.terms.article}`,
      general: true,
      ...differenceDots(rows, scene, [
        ...general,
        ...rows.filter(({ article }) => article === null).map(line),
        ...inOrder(rows.filter(({ article }) => article !== null)).map(line),
      ]),
    };
  },
});

export const countryContrasts = figure({
  table: compareCountries,
  columns: ["country", ...COLUMNS],
  applies,
  terms,
  draw: (rows, scene) => ({
    title: "The difference by country",
    ...differenceDots(
      rows,
      scene,
      inOrder(rows).map(({ country, n, difference }) => ({
        label: scene.names.country(country),
        href: scene.links.country(country),
        n,
        dots: [dot(difference)],
      })),
    ),
  }),
});
