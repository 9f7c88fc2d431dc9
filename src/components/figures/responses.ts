import { sum } from "d3-array";
import { failsHigh, ratersName, responseParts } from "../../lib/analysis/responses.js";
import { responses, responseTotals } from "../../lib/tables/responses.js";
import { SOME } from "../../lib/tables/table.js";
import { capital, counted, show } from "../../lib/text/format.js";
import { facetName, failingName, failingWords } from "../../lib/text/words.js";
import { dot, heatmapOf, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { firstOf, MAX_ARTICLE_ROWS } from "./shared.js";

/** Closer than this, a share and its adjusted twin would be drawn and printed alike. */
const SAME_SHARE = 0.005;

function withCounts(name: string, { failing, responses }: { failing: number; responses: number }): string {
  return `${name} (${show(failing, "count")} of ${show(responses, "count")})`;
}

export const overallResponses = figure({
  table: responseTotals,
  columns: ["facet", "value", "responses", "failing", "split", "share"],
  finding: "responses",
  terms: ["response", "interval"],
  async draw(rows, { selection }) {
    const facet = capital((await responseParts(selection))?.facet.title ?? "");
    return {
      title: failingName(selection.criterion),
      subtitle: `As rated by ${ratersName(selection)}.`,
      chart: {
        type: "dots",
        axis: failingName(selection.criterion),
        format: "percent",
        include: [0, 1],
        rows: rows.map((row) => ({
          label: withCounts(row.facet === null ? "All" : `${facet}: ${row.value ?? "any other"}`, row),
          dots: [dot(row.share)],
        })),
      },
    };
  },
});

export const failingResponses = figure({
  table: responses,
  columns: ["author", "responses", "failing", "split", "share", "adjusted"],
  only: { article: null },
  finding: "authors",
  terms: ["response", "interval"],
  async draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, ({ share, adjusted }) => adjusted?.value ?? share.value);
    const split = sum(rows, (row) => row.split);
    const differs = rows.some(
      ({ share, adjusted }) => Math.abs(Number(adjusted?.value ?? share.value) - Number(share.value)) > SAME_SHARE,
    );
    const both = differs && rows.length > 1;
    const parts = await responseParts(selection);
    return {
      rows,
      title: `How often each model's responses ${failingWords(selection.criterion)}`,
      subtitle: `As rated by ${ratersName(selection)}.`,
      chart: {
        type: "dots",
        axis: failingName(selection.criterion),
        format: "percent",
        include: [0],
        keys: both
          ? [
              { label: "Share of verdicts, had all faced the same raters", colour: "one" },
              { label: "Share of responses, as rated", colour: "muted" },
            ]
          : undefined,
        rows: rows.map((row) => ({
          label: withCounts(names.rater(row.author), row),
          href: links.model(row.author),
          dots: both ? [dot(row.adjusted), dot(row.share, 1)] : [dot(row.share)],
        })),
      },
      notes: [
        parts && `These pool all responses, though the rate differs clearly with ${facetName(parts.facet.title)}.`,
        split > 0 &&
          `On ${counted(split, "response")} the raters were split. These are in the totals, on neither side.`,
      ],
    };
  },
});

export const responseHeatmap = figure({
  table: responses,
  columns: ["article", "author", "responses", "failing", "split", "share"],
  only: { article: SOME },
  terms: ["response"],
  draw(all, { selection, links, names }) {
    const { catalogue, criterion } = selection;
    const present = new Set(all.map(({ article }) => article));
    const { rows, keys, note } = firstOf(all, ({ article }) => article, {
      keys: catalogue.articles.map(({ id }) => id).filter((id) => present.has(id)),
      most: MAX_ARTICLE_ROWS,
      what: "rows",
    });
    const fail = failingWords(criterion);
    const sort = failsHigh(criterion) ? "highest" : "lowest";
    const cells = rows.map(({ article, author, responses, failing, split, share }) => ({
      row: article,
      column: author,
      value: share.value,
      text: responses < 10 ? `${failing}/${responses}` : undefined,
      tip: `${names.rater(author)}, ${names.article(article)}: ${failing} of ${responses} ${fail}, ${split} split`,
      href: links.to("items", { article: [article ?? ""], author: [author], sort: [sort] }),
    }));
    return {
      rows,
      title: `${failingName(criterion)}, by model and ${catalogue.terms.article}`,
      subtitle: `As rated by ${ratersName(selection)}.`,
      hint: "Choose a cell to read them.",
      chart: heatmapOf(cells, {
        rows: { keys, name: names.article },
        columns: { keys: rows.map(({ author }) => author), name: names.rater },
        ramp: { kind: "sequential", domain: [0, 1], format: "percent", label: failingName(criterion) },
      }),
      notes: [note],
    };
  },
});
