import { identifier } from "../database/sql.js";
import { countriesSql } from "../store/score-views.js";
import { openParts, openWhole } from "../store/store.js";
import { facetColumn } from "../store/stored-tables.js";
import type { Catalogue } from "../study/catalogue.js";
import { messageOf, UsageError } from "../study/errors.js";
import { checkedCondition } from "./condition-text.js";
import type { StudyData } from "./study-data.js";

const OWN_COLUMNS = [
  ...["item", "title", "text", "article", "article_group", "country", "region"],
  ...["author", "parent", "sample", "cluster"],
];
/** A fault of the condition's own. After any other failure the engine may be unsound. */
const FAULT = /^(Binder|Catalog|Conversion|Invalid Input|Not implemented|Out of Range|Parser|Syntax) Error: /;

let tables = 0;

/** What a condition may name. All of it is text. */
export function conditionColumns(catalogue: Catalogue): string[] {
  return [...OWN_COLUMNS, ...catalogue.itemColumns.map((id) => facetColumn(catalogue, id))];
}

/** By item: 1 if a SQL condition holds for it. */
export function itemsWhere(study: StudyData, condition: string): Promise<Uint8Array> {
  return study.once(`where ${condition}`, () => evaluate(study, condition));
}

async function evaluate({ store, catalogue }: StudyData, condition: string): Promise<Uint8Array> {
  const { sql, words } = checkedCondition(condition);
  const all = conditionColumns(catalogue);
  const explain = (error: unknown): never => {
    throw explained(error, all);
  };
  // Only a subquery can name a table, a file or an address, and DuckDB's parser allows none in a constraint.
  const declared = all.map((name) => `${identifier(name)} VARCHAR`);
  await store.db.run(`CREATE OR REPLACE TEMP TABLE "the items" (${declared}, CHECK (${sql} IS NULL))`).catch(explain);

  // The texts are most of a study's bytes, so they are fetched only for a condition that names them.
  const withText = words.includes("text");
  const [parts, articles] = await Promise.all([
    openParts(store, withText ? "texts" : "items"),
    openWhole(store, "articles"),
  ]);
  const kept = new Uint8Array(catalogue.items);
  let texts = 0;
  for (const part of parts) {
    const items = `SELECT t.*, a."group" AS article_group, c.region FROM ${part} t
      LEFT JOIN ${articles} a ON a.id = t.article LEFT JOIN ${countriesSql(catalogue)} ON c.id = t.country`;
    const query = `SELECT i, (CASE WHEN ${sql} THEN 1 ELSE 0 END)::INTEGER AS holds,
      (${withText ? "text IS NOT NULL" : "true"})::INTEGER AS written FROM (${items}) "the items"`;
    // A result that fails part of the way ends there in the browser's engine, with no error. Making a table reports it.
    const table = identifier(`condition ${++tables}`);
    await store.db.run(`CREATE TEMP TABLE ${table} AS ${query}`).catch(explain);
    await store.db.scan(`SELECT * FROM ${table}`, ({ i, holds, written }, length) => {
      for (let row = 0; row < length; row++) {
        kept[i[row]] = holds[row];
        texts += written[row];
      }
    });
    await store.db.run(`DROP TABLE ${table}`);
  }
  if (texts === 0) throw new UsageError('The SQL condition names "text", but this study publishes no texts.');
  return kept;
}

function explained(error: unknown, columns: string[]): unknown {
  const [message] = messageOf(error).split("\n");
  if (!FAULT.test(message)) return error;
  const missing = /does not contain (?:referenced )?column "?([^"]+?)"?(?: referenced|$)/.exec(message)?.[1];
  if (missing !== undefined) {
    return new UsageError(
      `Items have no column "${missing}". The SQL condition can name: ${columns.join(", ")}. ` +
        "A value stands in single quotes.",
    );
  }
  if (/subquer|aggregate|window function/i.test(message)) {
    return new UsageError(
      "The SQL condition looks at one item at a time, so it can hold no subquery, aggregate or window. " +
        "The notebook runs whole queries.",
    );
  }
  const cause = message.replace(FAULT, "").replace(/ in CHECK constraints?/i, "");
  const cast = /VARCHAR|convert/.test(cause)
    ? " Every column is text: for a number, write TRY_CAST(name AS DOUBLE)."
    : "";
  return new UsageError(`The SQL condition failed: ${cause.replace(/\.?$/, ".")}${cast}`);
}
