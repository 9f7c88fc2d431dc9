import { identifier, literal } from "../../lib/database/sql.js";
import { seriesOf, thresholdOf } from "../../lib/selection/selection.js";
import { facetColumn } from "../../lib/store/stored-tables.js";
import { type Catalogue, type FacetInfo, NO_VALUE } from "../../lib/study/catalogue.js";
import { EPSILON } from "../../lib/study/scale.js";
import type { NotebookCell } from "./cells.js";
import { plainSql } from "./sources.js";

export interface Example {
  title: string;
  cells: NotebookCell[];
}

/** The facets that split the study. Pages open on the first side of each. */
export function splitsOf({ facets }: Catalogue): FacetInfo[] {
  return facets.filter(({ split, values }) => split && values[0] !== NO_VALUE);
}

/** As on the pages, errors and averages are of a method whose scores have a level, where there is one. */
export function openingMethod({ criteria: [criterion], methods }: Catalogue): string {
  const scaled = methods.filter(({ minMax }) => minMax).map(({ id }) => id);
  return criterion.methods.find((id) => !scaled.includes(id)) ?? criterion.methods[0];
}

/** Keeps `scores` to the criterion, the method and the sides that pages open with. */
export function openingWhere(catalogue: Catalogue): string {
  const [{ id }] = catalogue.criteria;
  const tests = [
    `criterion = ${literal(id)}`,
    `method = ${literal(openingMethod(catalogue))}`,
    ...splitsOf(catalogue).map(
      (facet) => `${identifier(facetColumn(catalogue, facet.id))} = ${literal(facet.values[0])}`,
    ),
  ];
  return `WHERE ${tests.join("\n  AND ")}`;
}

export function disagreementSql({ criteria: [{ scale }] }: Catalogue): string {
  return scale.type === "nominal" ? "entropy(category)" : "stddev_pop(score)";
}

function example(title: string, ...queries: [name: string, lines: string[], show?: string][]): Example {
  const cells = queries.map(([name, lines, show], at): NotebookCell => {
    return { type: "sql", name, title: at === 0 ? title : undefined, source: plainSql(lines.join("\n")), show };
  });
  return { title, cells };
}

/** Queries that the study has the data for. */
export function examplesOf(catalogue: Catalogue): Example[] {
  const [criterion] = catalogue.criteria;
  const series = seriesOf(catalogue, criterion).filter(({ method }) => method === openingMethod(catalogue));
  const where = openingWhere(catalogue);
  const models = `FROM errors\n${where}\n  AND kind = 'model'`;
  const referenced = criterion.referenced > 0 && series.some(({ kind }) => kind === "model");
  const ordered = criterion.scale.type !== "nominal";
  const misaligned = `avg((abs(steps) >= ${thresholdOf(criterion)} - ${EPSILON})::INTEGER) AS misaligned`;
  const examples = [
    referenced &&
      example("How often each model is misaligned", [
        "by_model",
        [
          "SELECT rater,",
          `  ${misaligned},`,
          "  count(*) AS n",
          models,
          "GROUP BY rater",
          "ORDER BY misaligned, rater",
        ],
      ]),
    referenced &&
      catalogue.articles.length > 1 &&
      example(`Each model on each ${catalogue.terms.article}`, [
        "by_article",
        [
          "SELECT article, rater,",
          `  ${ordered ? "avg(error) AS bias" : misaligned}`,
          models,
          "GROUP BY ALL ORDER BY ALL",
        ],
      ]),
    referenced &&
      ordered &&
      criterion.located &&
      example("Mean error by region", [
        "by_region",
        ["SELECT region, avg(abs(error)) AS mae, count(*) AS n", models, "GROUP BY region", "ORDER BY mae"],
      ]),
    example("How each rater uses the scale", [
      "scale_use",
      [
        "SELECT rater, label, count(*) AS n",
        "FROM scores",
        where,
        "GROUP BY rater, category, label",
        "ORDER BY category, rater",
      ],
    ]),
    series.length > 1 &&
      example("κ between raters, on any rows", [
        "agreement",
        [`SELECT item, rater, ${ordered ? "category" : "label"} AS value, cluster`, "FROM scores", where],
        "kappa",
      ]),
    series.length > 1 &&
      example(
        "One cell builds on another",
        [
          "most_split",
          [
            `SELECT item, ${disagreementSql(catalogue)} AS disagreement`,
            ...["FROM scores", where, "GROUP BY item", "ORDER BY disagreement DESC, item", "LIMIT 10"],
          ],
        ],
        [
          "most_split_items",
          [
            "SELECT item, title, article, disagreement",
            "FROM most_split JOIN items USING (item)",
            "ORDER BY 4 DESC, item",
          ],
          "table",
        ],
      ),
    example("Answers that have no value, and why", [
      "statuses",
      ["SELECT criterion, method, status, count(*) AS n", "FROM ratings", "GROUP BY ALL ORDER BY ALL"],
      "table",
    ]),
  ];
  return examples.filter((each) => each !== false);
}
