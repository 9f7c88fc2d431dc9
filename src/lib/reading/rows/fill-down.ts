import { columnKey, LIKELY_NAMES } from "../columns/names.js";
import type { Draft } from "../draft.js";
import { columnName, type Source } from "../tables/source.js";

/**
 * Merged cells saved as CSV leave an article on the first row of its block alone. That is told from a column that is
 * merely sparse: the first row has one, none occurs twice, and most items have none.
 */
export async function fillArticlesDown(draft: Draft, source: Source): Promise<void> {
  const { sheet, plan, sample } = source;
  const likely = [...plan.facets].filter(([name]) => LIKELY_NAMES.article?.includes(columnKey(name)));
  const items = sample.keys(plan.fields.get("item") ?? []);
  for (const column of [...(plan.fields.get("article") ?? []), ...likely.map(([, column]) => column)]) {
    const filled = sample.filled(column);
    const blocks = filled.length > 1 && sample.texts(column)[0] !== "" && new Set(filled).size === filled.length;
    if (!blocks || filled.length > new Set(items).size / 2) continue;
    const cell = `c${column}`;
    await draft.db.run(`
      UPDATE ${sheet.table} SET ${cell} = above FROM (
        SELECT rowid AS own, last_value(nullif(trim(${cell}), '') IGNORE NULLS) OVER (ORDER BY rowid) AS above
        FROM ${sheet.table}) blocks WHERE ${sheet.table}.rowid = own`);
    draft.warn("is filled only where it changes, as merged cells are, so each value holds for the rows below it.", {
      file: sheet.file,
      column: columnName(source, column),
    });
  }
}
