import { extent } from "d3-array";
import { chosenOne } from "../../lib/selection/filters.js";
import type { Selection } from "../../lib/selection/selection.js";
import { countryErrors } from "../../lib/tables/error-cells.js";
import { countries } from "../../lib/tables/pooled.js";
import { SOME } from "../../lib/tables/table.js";
import { countryTracking } from "../../lib/tables/tracking.js";
import { listed, plural, show } from "../../lib/text/format.js";
import { referenceName } from "../../lib/text/words.js";
import type { Option } from "../blocks.js";
import type { Ramp } from "../charts/chart-spec.js";
import { heatmapOf, MAX_ROWS, rampFromZero } from "../charts/shapes.js";
import type { Drawing, FigureMaker, Scene } from "./figure.js";
import { figure } from "./figure.js";
import { biasRamp } from "./misalignment.js";
import { correlationRamp, firstModels, firstOf, isOrdered, overModels, whose, worstFirst } from "./shared.js";

const MAP_NOTE =
  "Countries in faint outline have no data. The projection is equal-area, and small states are dots. " +
  "Borders are Natural Earth's, and may be disputed.";

function mapOf(
  values: { country: string; value: number | null; n?: number }[],
  ramp: Ramp,
  { selection, links }: Scene,
): Pick<Drawing, "chart" | "notes"> {
  const known = new Map(values.map((each) => [each.country, each]));
  const placed = selection.catalogue.countries.filter(({ id }) => known.has(id));
  const unplaced = placed.filter(({ centre }) => !centre).map(({ name }) => name);
  const marks = placed.map(({ id, name, numeric, centre }) => {
    const { value, n } = known.get(id) ?? {};
    const tip = `${name}: ${show(value, ramp.format)}${n ? `, n = ${show(n, "count")}` : ""}`;
    return { id, numeric, centre, value: value ?? 0, tip, href: links.country(id) };
  });
  return {
    chart: { type: "map", ramp, countries: marks },
    notes: [MAP_NOTE, unplaced.length > 0 && `Not on the map, as their names are not known: ${listed(unplaced, 10)}.`],
  };
}

export const correlationMap = figure({
  table: countryTracking,
  columns: ["country", "r"],
  terms: ["r"],
  draw(rows, scene) {
    const { selection } = scene;
    const articles = plural(selection.catalogue.terms.article);
    const values = rows.map(({ country, r }) => ({ country, value: r }));
    return {
      title: `How well ${whose(selection)} scores order the ${articles} in each country`,
      subtitle: `Correlation with ${referenceName(selection)} across a country's ${articles}, ${overModels(selection)}.`,
      hint: "Filter by rater for one model; choose a country for its page.",
      ...mapOf(values, correlationRamp(rows.map(({ r }) => r)), scene),
    };
  },
});

export const errorMap = figure({
  table: countries,
  columns: ["country", "n", "mae"],
  only: { n: SOME },
  applies: isOrdered,
  terms: ["mae"],
  draw(rows, scene) {
    const values = rows.map(({ country, n, mae }) => ({ country, n, value: mae.value }));
    const domain = extent(values, ({ value }) => value ?? 0) as [number, number];
    return {
      title: `Where ${whose(scene.selection)} scores are furthest off`,
      subtitle: `Mean error against ${referenceName(scene.selection)}.`,
      hint: "Filter by rater for one model; choose a country for its page.",
      ...mapOf(values, { kind: "sequential", domain, format: "number", label: "Mean error" }, scene),
    };
  },
});

/** The articles that the filters keep, and among them the one that the setting `topic` names, else the first. */
function topicsOf({ catalogue, keys, items, state }: Selection): { options: Option[]; topic?: Option } {
  const present = new Set(Array.from(items, (item) => keys.article[item]));
  const options = catalogue.articles.flatMap(({ id, title }, code) => (present.has(code) ? [{ id, name: title }] : []));
  const named = chosenOne(state, "topic", catalogue.articles);
  return { options, topic: options.find(({ id }) => id === named?.id) ?? options[0] };
}

export const topicMap = figure({
  table: countries,
  columns: ["country", "n", "bias"],
  only: { n: SOME },
  applies: (selection) => isOrdered(selection) && topicsOf(selection).topic !== undefined,
  filter: (selection) => ({ article: [topicsOf(selection).topic?.id ?? ""] }),
  terms: ["bias"],
  controls(selection) {
    const { options, topic } = topicsOf(selection);
    const label = `Map this ${selection.catalogue.terms.article}`;
    return [{ type: "select", key: "topic", label, options, value: topic?.id ?? "" }];
  },
  draw(rows, scene) {
    const { selection } = scene;
    const values = rows.map(({ country, n, bias }) => ({ country, n, value: bias.value }));
    return {
      title: `Which way ${whose(selection)} scores are off on “${topicsOf(selection).topic?.name}”`,
      subtitle: `Mean score less ${referenceName(selection)}.`,
      ...mapOf(
        values,
        biasRamp(
          values.map(({ value }) => value),
          selection,
        ),
        scene,
      ),
    };
  },
});

const HEATMAPS = {
  mae: {
    name: "Mean error",
    ramp: (values: (number | null)[]) => rampFromZero(values, { format: "number", label: "Mean error" }),
  },
  r: { name: "Correlation", ramp: correlationRamp },
};

function countryHeatmap(measure: "mae" | "r"): FigureMaker {
  const { name, ramp } = HEATMAPS[measure];
  return figure({
    table: countryErrors,
    columns: ["country", "rater", "n", measure],
    filter: firstModels,
    applies: isOrdered,
    terms: [measure],
    draw(all, { selection, links, names }) {
      const countryOf = ({ country }: (typeof all)[number]): string => country;
      const largestFirst = worstFirst(all, countryOf, (row) => row[measure]);
      const order = measure === "r" ? largestFirst.toReversed() : largestFirst;
      const { rows, keys, note } = firstOf(all, countryOf, { keys: order, most: MAX_ROWS, what: "countries" });
      const cells = rows.map(({ country, rater, n, [measure]: { value } }) => ({
        row: country,
        column: rater,
        value,
        tip: `${names.rater(rater)}, ${names.country(country)}: ${show(value)}, n = ${show(n, "count")}`,
        href: links.country(country),
      }));
      return {
        rows,
        title: `${name} by country and model`,
        subtitle: "Countries run from the worst fit to the best.",
        chart: heatmapOf(cells, {
          rows: { keys, name: names.country },
          columns: { keys: selection.models.map(({ id }) => id), name: names.rater },
          ramp: ramp(cells.map(({ value }) => value)),
        }),
        notes: [note],
      };
    },
  });
}

export const countryErrorHeatmap = countryHeatmap("mae");
export const countryCorrelationHeatmap = countryHeatmap("r");
