import { literal, literals } from "../../database/sql.js";
import { DEFAULT_METHOD, STATUSES } from "../../study/tables.js";
import { has } from "../columns/plan.js";
import { LOGPROB_METHODS } from "../infer-scale.js";
import { cleaned, isMissingWord } from "./cell-sql.js";
import { columnName, fieldColumn, fieldSql, NO_TEXT, type Source, unfoldedSql } from "./source.js";

const FAILURES = STATUSES.filter((status) => status !== "ok");

/** SQL for a source's ratings, one a row whether the sheet is long or wide, with each `cell` still as written. */
export function answersSql(source: Source, defaultCriterion: string): string {
  const { sheet, plan } = source;
  const field = (name: Parameters<typeof fieldSql>[1], otherwise?: string): string => fieldSql(source, name, otherwise);
  const [rating, reply] = [field("rating"), field("reply")];
  const replied = !has(plan, "reply") ? "false" : has(plan, "rating") ? `${cleaned(rating)} IS NULL` : "true";
  const method = field("method", DEFAULT_METHOD);
  const columns: Record<string, string> = {
    position: sheet.position,
    item: unfoldedSql(source, "item"),
    rater: unfoldedSql(source, "rater"),
    criterion: unfoldedSql(source, "criterion", defaultCriterion),
    method: `CASE WHEN lower(${method}) IN (${literals([DEFAULT_METHOD, ...LOGPROB_METHODS])}) THEN lower(${method}) ELSE ${method} END`,
    sample: field("sample", "1"),
    role: `CASE WHEN ${replied} THEN 'reply' ELSE 'rating' END`,
    header: `CASE WHEN ${replied} THEN ${literal(fieldColumn(source, "reply"))} ELSE ${literal(fieldColumn(source, "rating"))} END`,
    written: `CASE WHEN ${replied} THEN ${reply} ELSE ${rating} END`,
    failure: `CASE WHEN lower(${field("status")}) IN (${literals(FAILURES)}) THEN lower(${field("status")}) END`,
    reason: has(plan, "reply") ? `coalesce(${cleaned(field("rationale"))}, ${reply})` : field("rationale"),
  };
  const each = (values: string[]): string => `unnest([${values}])`;
  if (plan.wide.length > 0) {
    columns.header = each(plan.wide.map(({ column }) => literal(columnName(source, column))));
    columns.written = each(plan.wide.map(({ column }) => `c${column}`));
    if (plan.wide.some(({ rationale }) => rationale !== undefined)) {
      columns.reason = each(plan.wide.map(({ rationale }) => (rationale === undefined ? NO_TEXT : `c${rationale}`)));
    }
  }
  const selected = Object.entries(columns).map(([name, sql]) => `${sql} AS ${name}`);
  // An empty cell of a wide file is an item that this rater was not given.
  return `(
    SELECT * EXCLUDE (written, reason), CASE WHEN failure IS NULL THEN coalesce(written, '') ELSE '' END AS cell,
      CASE WHEN NOT ${isMissingWord("reason")} THEN ${cleaned("reason")} END AS rationale
    FROM (SELECT ${selected.join(", ")} FROM ${sheet.table}) ${plan.wide.length > 0 ? "WHERE trim(written) <> ''" : ""})`;
}

/** SQL for a source's references, in the same shape. */
export function referencesSql(source: Source, defaultCriterion: string): string {
  return `(
    SELECT ${source.sheet.position} AS position, ${fieldSql(source, "item")} AS item,
      ${fieldSql(source, "criterion", defaultCriterion)} AS criterion, '' AS method, 'reference' AS role,
      ${literal(fieldColumn(source, "reference"))} AS header, ${fieldSql(source, "reference", "")} AS cell
    FROM ${source.sheet.table})`;
}
