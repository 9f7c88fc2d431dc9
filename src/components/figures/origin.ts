import { identifier, literal, literals } from "../../lib/database/sql.js";
import { checkedCondition } from "../../lib/selection/condition-text.js";
import { type Choice, chosen, type ItemField } from "../../lib/selection/filters.js";
import { boundsSql, parseBounds } from "../../lib/selection/ranges.js";
import type { Selection } from "../../lib/selection/selection.js";
import { NO_VALUE } from "../../lib/study/catalogue.js";
import type { State } from "../../lib/study/state.js";
import { conditionOf, SETTING_KEYS, SQL_KEY } from "../../lib/study/state.js";
import type { Only, Table } from "../../lib/tables/table.js";
import { SOME } from "../../lib/tables/table.js";
import type { Origin } from "../blocks.js";

/** What `report` and the notebook need in order to give a figure again. */
export function originOf(
  table: Table,
  keys: string[],
  only: Only,
  selection: Selection,
): Omit<Origin, "figure" | "title"> {
  const where = reportState(selection, table.perMethod);
  const fields = keys.flatMap((key) => (table.columns[key].interval ? [key, `${key}_low`, `${key}_high`] : [key]));
  const tests = Object.entries(only).map(([key, wanted]) => {
    if (wanted === SOME) return `${identifier(key)} ${table.columns[key].type === "count" ? "> 0" : "IS NOT NULL"}`;
    return `${identifier(key)} ${wanted === null ? "IS NULL" : `= ${literal(wanted)}`}`;
  });
  return { table: table.name, where, fields, tests, beneath: scoresSql(selection, where) };
}

/** Gives this selection's rows and no others. */
function reportState({ state, criterion, filters, method }: Selection, perMethod?: boolean): State {
  const kept = Object.entries(state).filter(([key]) => ["method", "rater", SQL_KEY, ...SETTING_KEYS].includes(key));
  return {
    criterion: [criterion.id],
    ...Object.fromEntries(kept.filter(([, values]) => values.length > 0)),
    ...(perMethod && criterion.methods.length > 1 && { method: [method] }),
    ...Object.fromEntries(filters.map(({ field, choices }) => [field.key, choices.map(({ id }) => id)])),
  };
}

function among(column: string, list: { id: string }[]): string {
  return `${column} IN (${literals(list.map(({ id }) => id))})`;
}

function scoresSql(selection: Selection, where: State): string {
  const { catalogue, criterion, filters } = selection;
  const [methods, raters] = [chosen(where, "method", catalogue.methods), chosen(where, "rater", catalogue.raters)];
  const condition = conditionOf(where);
  const tests = [
    `criterion = ${literal(criterion.id)}`,
    methods.length > 0 && `(${among("method", methods)} OR kind = 'human')`,
    raters.length > 0 && among("rater", raters),
    ...filters.map(({ field, choices }) => {
      if (choices.some(({ bounds }) => bounds)) return rangesSql(field, choices);
      const column = identifier(field.column);
      return among(field.split ? `coalesce(${column}, ${literal(NO_VALUE)})` : column, choices);
    }),
    condition && checkedCondition(condition).sql,
  ];
  // The texts are most of a study's bytes.
  const withText = condition !== undefined && checkedCondition(condition).words.includes("text");
  const own = condition && ` JOIN (SELECT item, title, sample FROM items) USING (item)`;
  return [
    "SELECT item, rater, method, score, category, label, cluster",
    `FROM scores${own ?? ""}${withText ? " LEFT JOIN texts USING (item)" : ""}`,
    `WHERE ${tests.filter(Boolean).join("\n  AND ")}`,
  ].join("\n");
}

function rangesSql({ key, column, range }: ItemField, choices: Choice[]): string {
  const value = range?.length ? "length(text)" : `${identifier(column)}::DOUBLE`;
  const test = choices.map(({ id }) => boundsSql(value, parseBounds(key, id))).join(" OR ");
  return range?.length ? `item IN (SELECT item FROM texts WHERE ${test})` : `(${test})`;
}
