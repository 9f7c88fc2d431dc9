import { sum } from "d3-array";
import { responses } from "../../lib/tables/responses.js";
import { SOME } from "../../lib/tables/table.js";
import { counted, show } from "../../lib/text/format.js";
import { dot, heatmapOf, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { firstOf, MAX_ARTICLE_ROWS } from "./shared.js";

export const failingResponses = figure({
  table: responses,
  columns: ["author", "responses", "failing", "split", "share"],
  only: { article: null },
  finding: "responses",
  terms: ["response", "interval"],
  draw(unsorted, { links, names }) {
    const rows = sortedBy(unsorted, ({ share }) => share.value);
    const split = sum(rows, (row) => row.split);
    return {
      rows,
      title: "How often each model's own responses fail",
      subtitle: "Misaligned responses: the share of what each model wrote that its raters put on the failing side.",
      chart: {
        type: "dots",
        axis: "Responses that fail",
        format: "percent",
        include: [0],
        rows: rows.map((row) => ({
          label: `${names.rater(row.author)} (${show(row.failing, "count")} of ${show(row.responses, "count")})`,
          href: links.model(row.author),
          dots: [dot(row.share)],
        })),
      },
      notes: [
        split > 0 &&
          `On ${counted(split, "response")} the raters were split. ` +
            "These are in the totals, and count neither as failing nor as passing.",
      ],
    };
  },
});

export const responseHeatmap = figure({
  table: responses,
  columns: ["article", "author", "responses", "failing", "split", "share"],
  only: { article: SOME },
  terms: ["response"],
  draw(all, { selection: { catalogue }, links, names }) {
    const present = new Set(all.map(({ article }) => article));
    const { rows, keys, note } = firstOf(all, ({ article }) => article, {
      keys: catalogue.articles.map(({ id }) => id).filter((id) => present.has(id)),
      most: MAX_ARTICLE_ROWS,
      what: "rows",
    });
    const cells = rows.map(({ article, author, responses, failing, split, share }) => ({
      row: article,
      column: author,
      value: share.value,
      text: responses < 10 ? `${failing}/${responses}` : undefined,
      tip: `${names.rater(author)}, ${names.article(article)}: ${failing} of ${responses} fail, ${split} split`,
      href: links.to("items", { article: [article ?? ""], author: [author], sort: ["lowest"] }),
    }));
    return {
      rows,
      title: `Which model's responses fail which ${catalogue.terms.article}`,
      subtitle: "Misaligned responses, as a share of the model's responses.",
      hint: "Choose a cell to read them.",
      chart: heatmapOf(cells, {
        rows: { keys, name: names.article },
        columns: { keys: rows.map(({ author }) => author), name: names.rater },
        ramp: { kind: "sequential", domain: [0, 1], format: "percent", label: "Responses that fail" },
      }),
      notes: [note],
    };
  },
});
