import { byArticle, byAuthor, TOGETHER } from "../../lib/analysis/grouping.js";
import { FAILING, responseCounts, responseTable, SPLIT } from "../../lib/analysis/responses.js";
import { responseFinding } from "../../lib/findings/misalignment.js";
import { type Selection, seriesOf } from "../../lib/selection/selection.js";
import { counted, show } from "../../lib/text/format.js";
import type { Figure } from "../../page/page.js";
import type { Links } from "../../views/context.js";
import { cutNote, dot, figure, heatmap, MAX_ARTICLE_ROWS, sortedRows } from "./figure.js";
import { figureSql } from "./figure-sql.js";

function consensusSql(selection: Selection): string {
  const people = seriesOf(selection.catalogue, selection.criterion).filter(({ kind }) => kind === "human");
  const middle = (kind: string): string => `median(score) FILTER (WHERE kind = '${kind}')`;
  return figureSql(selection, {
    from: "scores",
    series: [...selection.models, ...people],
    groupBy: ["author", "article", "item"],
    where: ["author IS NOT NULL"],
    select: [`coalesce(${middle("human")}, ${middle("model")}) AS consensus`],
  });
}

export function responseFigure(selection: Selection, links: Links, sides: Uint8Array, title?: string): Figure[] {
  const { authors, raters } = selection.catalogue;
  const table = responseTable(selection, sides, byAuthor(selection), TOGETHER);
  const rows = authors
    .map((author) => ({
      author: raters[author].id,
      author_name: raters[author].name,
      ...responseCounts(table, author),
    }))
    .filter(({ responses }) => responses > 0);
  const split = rows.reduce((sum, row) => sum + row.split, 0);
  return figure({
    id: "responses",
    title: title ?? responseFinding(selection, sides) ?? "",
    subtitle:
      "Misaligned responses: the share of what each model wrote that its raters put on the failing side. Lines are 95% intervals.",
    chart: {
      type: "dots",
      axis: "Responses that fail",
      format: "percent",
      include: [0],
      rows: sortedRows(
        rows.map((row) => ({
          label: `${row.author_name} (${show(row.failing, "count")} of ${show(row.responses, "count")})`,
          href: links.model(row.author),
          dots: [dot(row.share)],
        })),
      ),
    },
    rows,
    notes: [
      split > 0 &&
        `On ${counted(split, "response")} the raters were split. These are in the totals, and count neither as failing nor as passing.`,
    ],
    terms: ["response", "interval"],
    sql: consensusSql(selection),
  });
}

export function responseHeatmap(selection: Selection, links: Links, sides: Uint8Array): Figure[] {
  const { authors, raters, articles, terms } = selection.catalogue;
  const table = responseTable(selection, sides, byAuthor(selection), byArticle(selection), TOGETHER);
  const all = articles
    .flatMap((article, index) =>
      authors.map((author) => ({
        article,
        author: raters[author],
        total: table.cell(author * articles.length + index).total,
      })),
    )
    .filter(({ total }) => total[0] > 0);
  const present = [...new Set(all.map(({ article }) => article))];
  const shown = present.slice(0, MAX_ARTICLE_ROWS);
  const cells = all.filter(({ article }) => shown.includes(article));
  return figure({
    id: "response-heatmap",
    title: `Which model's responses fail which ${terms.article}`,
    subtitle: "Misaligned responses, as a share of the model's responses. Choose a cell to read them.",
    chart: heatmap(
      {
        rows: shown.map((article) => [article, article.title]),
        columns: authors.map((author) => [raters[author], raters[author].name]),
        ramp: { kind: "sequential", domain: [0, 1], format: "percent", label: "Responses that fail" },
      },
      cells.map(({ article, author, total }) => ({
        row: article,
        column: author,
        value: total[FAILING] / total[0],
        text: total[0] < 10 ? `${total[FAILING]}/${total[0]}` : undefined,
        tip: `${author.name}, ${article.title}: ${total[FAILING]} of ${total[0]} fail, ${total[SPLIT]} split`,
        href: links.to("items", { article: [article.id], author: [author.id], sort: ["lowest"] }),
      })),
    ),
    rows: cells.map(({ article, author, total }) => ({
      article: article.id,
      title: article.title,
      author: author.id,
      author_name: author.name,
      responses: total[0],
      failing: total[FAILING],
      split: total[SPLIT],
      share: total[FAILING] / total[0],
    })),
    notes: [cutNote(shown.length, present.length, "rows")],
    terms: ["response"],
    sql: consensusSql(selection),
  });
}
