import { identifier, literal, literals } from "../../lib/database/sql.js";
import type { Selection, Series } from "../../lib/selection/selection.js";
import { NO_VALUE } from "../../lib/study/catalogue.js";
import { EPSILON } from "../../lib/study/scale.js";

interface Query {
  select: string[];
  /** One of the notebook's views. */
  from: "scores" | "errors";
  /** Default: the models, by the one method shown. */
  series?: Series[];
  groupBy?: string[];
  where?: string[];
}

/** The SQL that a figure opens in the notebook: its rows, under the reader's filters. */
export function figureSql(
  selection: Selection,
  { select, from, series = selection.models, groupBy = [], where = [] }: Query,
): string {
  const methods = [...new Set(series.map(({ method }) => method))];
  const raters = (method: string): string =>
    `method = ${literal(method)} AND rater IN (${literals(series.filter((each) => each.method === method).map(({ id }) => id))})`;
  const tests = [
    `criterion = ${literal(selection.criterion.id)}`,
    methods.length === 1
      ? raters(methods[0])
      : `(${methods.map((method) => `(${raters(method)})`).join("\n    OR ") || "false"})`,
    ...selection.filters.map(({ field, choices }) => {
      const ids = choices.map(({ id }) => id);
      const column = identifier(field.column);
      return `${field.split && ids.includes(NO_VALUE) ? `coalesce(${column}, ${literal(NO_VALUE)})` : column} IN (${literals(ids)})`;
    }),
    ...where,
  ];
  const grouping = groupBy.length > 0 ? `\nGROUP BY ${groupBy.join(", ")}\nORDER BY ${groupBy.join(", ")}` : "";
  return `SELECT ${[...groupBy, ...select].join(",\n  ")}\nFROM ${from}\nWHERE ${tests.join("\n  AND ")}${grouping}`;
}

/** The error measures, by some columns. */
export function errorsSql(selection: Selection, groupBy: string[], series?: Series[]): string {
  const misaligned = `avg((abs(steps) >= ${selection.threshold} - ${EPSILON})::INTEGER) AS misaligned`;
  const ordered = ["avg(abs(error)) AS mae", "avg(error) AS bias", "corr(score, reference) AS r"];
  return figureSql(selection, {
    from: "errors",
    groupBy,
    series,
    select: [misaligned, ...(selection.scale.type === "nominal" ? [] : ordered), "count(*) AS n"],
  });
}

/** Rows of `item, rater, value`, which the notebook can send to the κ and confusion charts. */
export function categoriesSql(selection: Selection, series: Series[]): string {
  // The notebook takes numbers as ordered, and words as not.
  const value = selection.scale.type === "nominal" ? "label" : "category";
  return figureSql(selection, { from: "scores", series, select: [`item, rater, ${value} AS value, cluster`] });
}
