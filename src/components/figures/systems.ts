import { greatest } from "d3-array";
import { leadingJudge } from "../../lib/analysis/corrected.js";
import { measuresOf } from "../../lib/analysis/labels.js";
import { ratedBy, ratersName } from "../../lib/analysis/responses.js";
import { rankedMeasure } from "../../lib/analysis/systems.js";
import { chosenOne } from "../../lib/selection/filters.js";
import type { Selection } from "../../lib/selection/selection.js";
import { scaleRange } from "../../lib/study/scale.js";
import { valuesOf } from "../../lib/study/state.js";
import { systemAgreement, systemArticles, systemRanking, systems } from "../../lib/tables/systems.js";
import { SOME } from "../../lib/tables/table.js";
import { capital, type Format, show } from "../../lib/text/format.js";
import { failingName, labelsName, scaleEnds } from "../../lib/text/words.js";
import { type Control, type Option, optionsOf } from "../blocks.js";
import type { Ramp } from "../charts/chart-spec.js";
import { dot, heatmapOf, rampOver, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { firstOf, MAX_ARTICLE_ROWS, scoreAxis, valueOn } from "./shared.js";

function places({ rank_low, rank_high }: { rank_low: number | null; rank_high: number | null }): string {
  return rank_low === rank_high ? `place ${rank_low}` : `place ${rank_low} to ${rank_high}`;
}

/** How a figure shows the mean score or, on a scale of words, the share. */
function shown(selection: Selection): { key: "als" | "share"; label: string; format: Format; ends?: [string, string] } {
  return rankedMeasure(selection) === "als"
    ? { key: "als", label: "Average score", format: "number", ends: scaleEnds(selection) }
    : { key: "share", label: failingName(selection.criterion), format: "percent" };
}

function rampOf(selection: Selection, values: (number | null)[]): Ramp {
  const { label, format } = shown(selection);
  return rampOver(values, { label, format });
}

export const rankedSystems = figure({
  table: systemRanking,
  columns: ["author", "n", "als", "rank", "rank_low", "rank_high"],
  // On a model's own page, only if it wrote something.
  applies: ({ state, catalogue }) => {
    const own = chosenOne(state, "model", catalogue.raters);
    return own === undefined || catalogue.authors.includes(catalogue.raters.indexOf(own));
  },
  finding: "systems",
  terms: ["als", "place", "interval"],
  draw(rows, { selection, links, names }) {
    const subject = chosenOne(selection.state, "model", selection.catalogue.raters);
    return {
      title: subject
        ? `${subject.name}'s responses among the models'`
        : "The models, by the average score of their responses",
      subtitle: `${selection.criterion.title}, as rated by ${ratersName(selection)}.`,
      chart: {
        ...scoreAxis(selection),
        keys: subject && [
          { label: subject.name, colour: "one" },
          { label: "Other models", colour: "muted" },
        ],
        rows: rows.map((row) => ({
          label:
            row.rank === null || rows.length === 1
              ? names.rater(row.author)
              : `${names.rater(row.author)} (${places(row)})`,
          href: links.model(row.author),
          n: row.n,
          dots: [dot(row.als, Number(subject !== undefined && row.author !== subject.id))],
        })),
      },
    };
  },
});

export const systemsByRater = figure({
  table: systems,
  columns: (selection) => [
    "author",
    "rater",
    "n",
    ...measuresOf(selection).toReversed(),
    "rank",
    "rank_low",
    "rank_high",
  ],
  terms: ["als", "place"],
  draw(rows, { selection, links, names }) {
    const { key, label, format } = shown(selection);
    const raterName = (id: string | null): string => (id === null ? capital(labelsName(selection)) : names.rater(id));
    const cells = rows.map((row) => ({
      row: row.author,
      column: row.rater,
      value: row[key]?.value ?? null,
      tip:
        `${names.rater(row.author)}, by ${raterName(row.rater)}: ` +
        `${valueOn(row[key], format, row.n, "response")}; ${places(row)}`,
      href: links.model(row.author),
    }));
    const fullest = greatest(rows, ({ n }) => n)?.rater;
    const ranked = sortedBy(rows, ({ rater, rank }) => (rater === fullest ? rank : null), "lowest");
    return {
      title: "Each model's responses, by who rated them",
      subtitle: `${label}. Each rater is taken on the responses that it rated, which may not be the same ones.`,
      chart: heatmapOf(cells, {
        rows: { keys: ranked.map(({ author }) => author), name: names.rater },
        columns: { keys: rows.map(({ rater }) => rater), name: raterName },
        ramp: rampOf(
          selection,
          cells.map(({ value }) => value),
        ),
      }),
    };
  },
});

/** The judge that the setting `judge` names, or the one that rated most. Null is the people. */
function raterShown(selection: Selection): string | null {
  if (ratedBy(selection) === "people" && valuesOf(selection.state, "judge").length === 0) return null;
  return leadingJudge(selection)?.id ?? null;
}

function raterControl(selection: Selection): Control[] {
  const people = ratedBy(selection) === "people" ? [{ id: "", name: capital(labelsName(selection)) }] : [];
  return judgeControl([...people, ...selection.models], raterShown(selection) ?? "");
}

export function judgeControl(options: Option[], value: string): Control[] {
  return options.length > 1
    ? [{ type: "select", key: "judge", label: "Rated by", options: optionsOf(options), value }]
    : [];
}

export const systemsByArticle = figure({
  table: systemArticles,
  columns: (selection) => ["article", "author", "n", ...measuresOf(selection).toReversed()],
  only: (selection) => ({ author: SOME, rater: raterShown(selection) }),
  controls: raterControl,
  terms: ["als"],
  draw(all, { selection, links, names }) {
    const { key, label, format, ends } = shown(selection);
    const { articles, terms } = selection.catalogue;
    const rater = raterShown(selection);
    const subtitle = `As rated by ${rater === null ? labelsName(selection) : names.rater(rater)}.`;
    const href = ({ article, author }: (typeof all)[number]) =>
      links.to("items", { article: [article], author: [author ?? ""] });
    if (new Set(all.map(({ author }) => author)).size === 1) {
      const rows = sortedBy(all, (row) => row[key]?.value ?? null);
      return {
        rows,
        title: `${names.rater(rows[0].author)}'s responses, by ${terms.article}`,
        subtitle,
        hint: "Choose a row to read them.",
        chart: {
          type: "dots",
          axis: label,
          ends,
          format,
          include: key === "als" ? scaleRange(selection.scale) : [0],
          rows: rows.map((row) => ({
            label: `${names.article(row.article)} (${show(row.n, "count")})`,
            href: href(row),
            n: row.n,
            dots: [dot(row[key])],
          })),
        },
        notes: ["The number of responses is in brackets. With only a few, the order is mostly chance."],
      };
    }
    const present = new Set(all.map(({ article }) => article));
    const ids = articles.map(({ id }) => id).filter((id) => present.has(id));
    const { rows, keys, note } = firstOf(all, ({ article }) => article, {
      keys: ids,
      most: MAX_ARTICLE_ROWS,
      what: "rows",
    });
    const cells = rows.map((row) => ({
      row: row.article,
      column: row.author,
      value: row[key]?.value ?? null,
      tip: `${names.rater(row.author)}, ${names.article(row.article)}: ${valueOn(row[key], format, row.n, "response")}`,
      href: href(row),
    }));
    return {
      rows,
      title: `${label}, by model and ${terms.article}`,
      subtitle,
      hint: "Choose a cell to read them.",
      chart: heatmapOf(cells, {
        rows: { keys, name: names.article },
        columns: { keys: rows.map(({ author }) => author), name: names.rater },
        ramp: rampOf(
          selection,
          cells.map(({ value }) => value),
        ),
      }),
      notes: [note],
    };
  },
});

export const rankingAgreement = figure({
  table: systemAgreement,
  columns: ["rater", "systems", "n", "tau", "r"],
  finding: "system-agreement",
  terms: ["tau"],
  draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, ({ tau }) => tau.value);
    return {
      rows,
      title: "Whether a judge ranks the models as the labels do",
      subtitle: `Each judge's averages for the models against those of ${labelsName(selection)}, on the responses that both rated.`,
      chart: {
        type: "dots",
        axis: "Agreement, where 1 is perfect",
        format: "number",
        include: [0, 1],
        rules: [{ value: 0 }],
        keys: [
          { label: "In their order (τ)", colour: "one" },
          { label: "In their averages (r)", colour: "muted" },
        ],
        rows: rows.map((row) => ({
          label: names.rater(row.rater),
          href: links.model(row.rater),
          n: row.n,
          dots: [dot(row.tau), dot(row.r, 1)],
        })),
      },
    };
  },
});
