import { identifier, literal } from "../../lib/database/sql.js";
import { seriesOf, thresholdOf } from "../../lib/selection/selection.js";
import { facetColumn } from "../../lib/store/stored-tables.js";
import { type Catalogue, NO_VALUE } from "../../lib/study/catalogue.js";
import { EPSILON } from "../../lib/study/scale.js";
import type { NamedCell } from "./cells.js";

/** Worked examples that the study has the data for. The last cell of each is the one to run. */
export function examplesOf(catalogue: Catalogue): NamedCell[][] {
  const [criterion] = catalogue.criteria;
  const [method] = criterion.methods;
  const series = seriesOf(catalogue, criterion).filter((each) => each.method === method);
  const splits = catalogue.facets
    .filter(({ split, values }) => split && values[0] !== NO_VALUE)
    .map(({ id, values }) => `${identifier(facetColumn(catalogue, id))} = ${literal(values[0])}`);
  const where = `WHERE ${[`criterion = ${literal(criterion.id)}`, `method = ${literal(method)}`, ...splits].join("\n  AND ")}`;
  const models = `${where}\n  AND kind = 'model'`;
  const referenced = criterion.referenced > 0 && series.some(({ kind }) => kind === "model");
  const ordered = criterion.scale.type !== "nominal";
  const misaligned = `avg((abs(steps) >= ${thresholdOf(criterion)} - ${EPSILON})::INTEGER) AS misaligned`;
  const examples: (NamedCell[] | false)[] = [
    referenced && [
      {
        name: "by_model",
        title: "How often each model is misaligned",
        sql: `SELECT rater,\n  ${misaligned},\n  count(*) AS n\nFROM errors\n${models}\nGROUP BY rater\nORDER BY misaligned, rater`,
      },
    ],
    referenced &&
      catalogue.articles.length > 1 && [
        {
          name: "by_article",
          title: `Each model on each ${catalogue.terms.article}`,
          sql: `SELECT article, rater,\n  ${ordered ? "avg(error) AS bias" : misaligned}\nFROM errors\n${models}\nGROUP BY article, rater\nORDER BY article, rater`,
        },
      ],
    referenced &&
      ordered &&
      criterion.located && [
        {
          name: "by_region",
          title: "Mean error by region",
          sql: `SELECT region, avg(abs(error)) AS mae, count(*) AS n\nFROM errors\n${models}\nGROUP BY region\nORDER BY mae`,
        },
      ],
    [
      {
        name: "scale_use",
        title: "How each rater uses the scale",
        sql: `SELECT rater, label, count(*) AS n\nFROM scores\n${where}\nGROUP BY rater, category, label\nORDER BY category, rater`,
      },
    ],
    series.length > 1 && [
      {
        name: "agreement",
        title: "κ between raters",
        show: "kappa",
        sql: `SELECT item, rater, ${ordered ? "category" : "label"} AS value, cluster\nFROM scores\n${where}`,
      },
    ],
    series.length > 1 && [
      {
        name: "disputed",
        title: "The ten items with the most disagreement",
        sql: `SELECT item, ${ordered ? "stddev_pop(score)" : "entropy(category)"} AS disagreement\nFROM scores\n${where}\nGROUP BY item\nORDER BY disagreement DESC, item\nLIMIT 10`,
      },
      {
        name: "disputed_items",
        title: "One cell builds on another",
        show: "table",
        sql: "SELECT item, title, article, disagreement\nFROM disputed JOIN items USING (item)\nORDER BY disagreement DESC, item",
      },
    ],
    [
      {
        name: "statuses",
        title: "Answers that have no value, and why",
        show: "table",
        sql: "SELECT criterion, method, status, count(*) AS n\nFROM ratings\nGROUP BY ALL\nORDER BY ALL",
      },
    ],
  ];
  return examples.filter((example) => example !== false);
}
