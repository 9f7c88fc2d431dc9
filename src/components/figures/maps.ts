import { errorCells, errorsBy } from "../../lib/analysis/breakdown.js";
import { measureOf } from "../../lib/analysis/errors.js";
import { byCountry, TOGETHER } from "../../lib/analysis/grouping.js";
import { chosenOne } from "../../lib/selection/filters.js";
import { narrow, type Selection } from "../../lib/selection/selection.js";
import { listed, show } from "../../lib/text/format.js";
import { directions, referenceName } from "../../lib/text/words.js";
import type { Figure } from "../../page/page.js";
import type { Links } from "../../views/context.js";
import type { MapSpec, Ramp } from "../charts/chart-spec.js";
import {
  cutNote,
  figure,
  heatmap,
  MAX_COLUMNS,
  MAX_ROWS,
  rampAroundZero,
  rampFromZero,
  scalingNote,
} from "./figure.js";
import { errorsSql } from "./figure-sql.js";

function mapOf(
  selection: Selection,
  links: Links,
  measure: "mae" | "bias",
  rampOf: (values: number[]) => Ramp,
): Pick<Figure, "chart" | "sql"> & Pick<Parameters<typeof figure>[0], "rows" | "notes"> {
  const entries = errorsBy(selection, selection.models, byCountry(selection), TOGETHER).map(({ group, sums }) => ({
    ...selection.catalogue.countries[group],
    sums,
    value: measureOf(selection, sums, measure) as number,
  }));
  const ramp = rampOf(entries.map(({ value }) => value));
  const countries: MapSpec["countries"] = entries.map(({ id, numeric, centre, name, value }) => ({
    id,
    numeric,
    centre,
    value,
    tip: `${name}: ${show(value, ramp.format)}`,
    href: links.country(id),
  }));
  const unplaced = entries.filter(({ centre }) => !centre).map(({ name }) => name);
  return {
    chart: { type: "map", ramp, countries },
    rows: entries.map(({ id, name, sums, value }) => ({
      country: id,
      country_name: name,
      n: sums.count,
      [measure]: value,
    })),
    notes: [
      "Countries in faint outline have no data. The projection is equal-area, and small states are dots. Borders are Natural Earth's, and may be disputed.",
      unplaced.length > 0 && `Not on the map, as their names are not known: ${listed(unplaced, 10)}.`,
      scalingNote(selection, [selection.method]),
    ],
    sql: errorsSql(selection, ["country"]),
  };
}

export function mapFigures(selection: Selection, links: Links): Figure[] {
  const { catalogue, keys, state, study } = selection;
  const present = new Set(Array.from(selection.items, (item) => keys.article[item]));
  const topics = catalogue.articles
    .map(({ id, title }, code) => ({ id, name: title, code }))
    .filter(({ code }) => present.has(code));
  const topic = topics.find(({ id }) => id === chosenOne(state, "topic", catalogue.articles)?.id) ?? topics[0];
  const field = study.fields.find(({ key }) => key === "article");
  const { high, low } = directions(selection.criterion);
  const whose = selection.models.length === 1 ? `${selection.models[0].name}'s` : "the models'";
  const overall = figure({
    id: "map",
    title: `Where ${whose} scores are furthest off`,
    terms: ["mae"],
    subtitle: `Mean error against ${referenceName(selection)}. Filter by rater for one model; choose a country for its page.`,
    ...mapOf(selection, links, "mae", (values) => ({
      kind: "sequential",
      domain: [Math.min(...values), Math.max(...values)],
      format: "number",
      label: "Mean error",
    })),
  });
  if (!topic || !field) return overall;
  const onTopic = {
    ...narrow(selection, (item) => keys.article[item] === topic.code),
    filters: [...selection.filters, { field, choices: [topic] }],
  };
  const signed = figure({
    id: "topic-map",
    title: `Which way ${whose} scores are off on “${topic.name}”`,
    subtitle: `Mean score less ${referenceName(selection)}.`,
    terms: ["bias"],
    controls: [
      { type: "select", key: "topic", label: `Map this ${catalogue.terms.article}`, options: topics, value: topic.id },
    ],
    ...mapOf(onTopic, links, "bias", (values) =>
      rampAroundZero(values, { format: "signed", label: "Score less reference", ends: [low, high] }),
    ),
  });
  return [...overall, ...signed];
}

export function countryHeatmap(selection: Selection, links: Links): Figure[] {
  const { countries } = selection.catalogue;
  const error = ({ sums }: { sums: Parameters<typeof measureOf>[1] }): number =>
    measureOf(selection, sums, "mae") as number;
  const all = errorsBy(selection, selection.models, byCountry(selection), TOGETHER).sort((a, b) => error(b) - error(a));
  const shown = all.slice(0, MAX_ROWS).map(({ group }) => group);
  const models = selection.models.slice(0, MAX_COLUMNS);
  const cells = errorCells(selection, models, byCountry(selection)).filter(({ group }) => shown.includes(group));
  return figure({
    id: "countries",
    title: "Mean error by country and model",
    subtitle: "Countries run from the largest error to the smallest.",
    chart: heatmap(
      {
        rows: shown.map((group) => [group, countries[group].name]),
        columns: models.map((series) => [series, series.name]),
        ramp: rampFromZero(cells.map(error), { format: "number", label: "Mean error" }),
      },
      cells.map((cell) => ({
        row: cell.group,
        column: cell.series,
        value: error(cell),
        tip: `${cell.series.name}, ${countries[cell.group].name}`,
        href: links.country(countries[cell.group].id),
      })),
    ),
    rows: cells.map(({ group, series, sums }) => ({
      country: countries[group].id,
      country_name: countries[group].name,
      rater: series.id,
      name: series.name,
      n: sums.count,
      mae: error({ sums }),
    })),
    notes: [cutNote(shown.length, all.length, "countries"), cutNote(models.length, selection.models.length, "models")],
    terms: ["mae"],
    sql: errorsSql(selection, ["country", "rater"]),
  });
}
