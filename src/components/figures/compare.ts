import { errorYardstick } from "../../lib/analysis/model-ranking.js";
import { twoModelsOf } from "../../lib/analysis/two-models.js";
import type { Selection } from "../../lib/selection/selection.js";
import { compareArticles, compareCountries } from "../../lib/tables/compare.js";
import type { RowOf } from "../../lib/tables/table.js";
import { capital } from "../../lib/text/format.js";
import type { Term } from "../../lib/text/glossary.js";
import type { Control } from "../blocks.js";
import { optionsOf } from "../blocks.js";
import { dot, sortedBy } from "../charts/shapes.js";
import type { Drawing, Scene } from "./figure.js";
import { figure } from "./figure.js";
import { scalingNote } from "./shared.js";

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

function differenceDots<Row extends Contrast>(
  rows: Row[],
  { selection, names }: Scene,
  about: (row: Row) => { label: string; href?: string },
): Omit<Drawing<Row>, "title"> {
  const [{ a, b, measure }] = rows;
  const by = measure === "als" ? { name: "average score", format: "number" } : errorYardstick(selection);
  const closer = measure === "als" ? "" : ` Left of 0, ${names.rater(a)} is closer.`;
  return {
    subtitle: `${capital(by.name)} of ${names.rater(a)} less that of ${names.rater(b)}, on the same items.${closer}`,
    chart: {
      type: "dots",
      axis: `Difference in ${by.name}`,
      format: by.format === "percent" ? "points" : "signed",
      include: [0],
      rules: [{ value: 0 }],
      rows: sortedBy(rows, ({ difference }) => difference.value, "lowest").map((row) => ({
        ...about(row),
        dots: [dot(row.difference)],
      })),
    },
    notes: [scalingNote(selection)],
  };
}

function terms(selection: Selection): Term[] {
  return [twoModelsOf(selection)?.measure === "als" ? "als" : errorYardstick(selection).measure, "interval"];
}

export const articleContrasts = figure({
  table: compareArticles,
  columns: ["article", ...COLUMNS],
  finding: "compare",
  terms,
  controls: modelControls,
  draw: (rows, scene) => ({
    title: `The difference overall and by ${scene.selection.catalogue.terms.article}`,
    ...differenceDots(rows, scene, ({ article }) => ({
      label: article === null ? "Overall" : scene.names.article(article),
      href: scene.links.article(article),
    })),
  }),
});

export const countryContrasts = figure({
  table: compareCountries,
  columns: ["country", ...COLUMNS],
  terms,
  draw: (rows, scene) => ({
    title: "The difference by country",
    ...differenceDots(rows, scene, ({ country }) => ({
      label: scene.names.country(country),
      href: scene.links.country(country),
    })),
  }),
});
