import { identifier, literal, literals } from "../../lib/database/sql.js";
import type { Choice, ItemField } from "../../lib/selection/filters.js";
import { boundsSql, parseBounds } from "../../lib/selection/ranges.js";
import type { Selection } from "../../lib/selection/selection.js";
import { NO_VALUE } from "../../lib/study/catalogue.js";
import type { State } from "../../lib/study/state.js";
import { SETTING_KEYS, SQL_KEY, valuesOf } from "../../lib/study/state.js";
import type { Only, Table } from "../../lib/tables/table.js";
import { SOME } from "../../lib/tables/table.js";
import type { SharedCell } from "../notebook/link.js";

/** A figure's own table in SQL, and the scores that it was worked out from. */
export function notebookCells(table: Table, keys: string[], only: Only, selection: Selection): SharedCell[] {
  return [
    { name: "figure", title: "The figure's table", sql: tableSql(table, keys, only, selection) },
    { name: "beneath", title: "The scores beneath it, before any statistic", sql: scoresSql(selection) },
  ];
}

function tableSql({ name, columns, perMethod }: Table, keys: string[], only: Only, selection: Selection): string {
  const fields = keys.flatMap((key) => (columns[key].interval ? [key, `${key}_low`, `${key}_high`] : [key]));
  const where = Object.entries(reportState(selection, perMethod)).flatMap(([key, values]) =>
    values.map((value) => `${key}=${value}`),
  );
  const tests = Object.entries(only).map(([key, wanted]) => {
    if (wanted === SOME) return `${identifier(key)} ${columns[key].type === "count" ? "> 0" : "IS NOT NULL"}`;
    return `${identifier(key)} ${wanted === null ? "IS NULL" : `= ${literal(wanted)}`}`;
  });
  return [
    `SELECT ${fields.map(identifier).join(", ")}`,
    `FROM report(${literals([name, ...where])})`,
    ...(tests.length > 0 ? [`WHERE ${tests.join(" AND ")}`] : []),
  ].join("\n");
}

/** What `report` needs in order to give this selection's rows and no others. */
function reportState({ state, criterion, filters, method }: Selection, perMethod?: boolean): State {
  const kept = Object.entries(state).filter(([key]) => ["method", "rater", SQL_KEY, ...SETTING_KEYS].includes(key));
  return {
    criterion: [criterion.id],
    ...Object.fromEntries(kept),
    ...(perMethod && criterion.methods.length > 1 && { method: [method] }),
    ...Object.fromEntries(filters.map(({ field, choices }) => [field.key, choices.map(({ id }) => id)])),
  };
}

function scoresSql({ criterion, filters, series, state }: Selection): string {
  const among = (column: string, values: string[]): string => `${column} IN (${literals([...new Set(values)])})`;
  const tests = [
    `criterion = ${literal(criterion.id)}`,
    ...(valuesOf(state, "method").length > 0
      ? [
          among(
            "method",
            series.map(({ method }) => method),
          ),
        ]
      : []),
    ...(valuesOf(state, "rater").length > 0
      ? [
          among(
            "rater",
            series.map(({ id }) => id),
          ),
        ]
      : []),
    ...filters.map(({ field, choices }) => {
      if (choices.some(({ bounds }) => bounds)) return rangesSql(field, choices);
      const ids = choices.map(({ id }) => id);
      const column = identifier(field.column);
      return among(field.split && ids.includes(NO_VALUE) ? `coalesce(${column}, ${literal(NO_VALUE)})` : column, ids);
    }),
  ];
  return `SELECT item, rater, method, score, category, label, cluster\nFROM scores\nWHERE ${tests.join("\n  AND ")}`;
}

function rangesSql({ key, column, range }: ItemField, choices: Choice[]): string {
  const value = range?.length ? "length(text)" : `${identifier(column)}::DOUBLE`;
  const test = choices.map(({ id }) => boundsSql(value, parseBounds(key, id))).join(" OR ");
  return range?.length ? `item IN (SELECT item FROM texts WHERE ${test})` : `(${test})`;
}
