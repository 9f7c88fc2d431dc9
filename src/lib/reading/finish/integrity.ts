import { literal } from "../../database/sql.js";
import type { Draft } from "../draft.js";
import { quote } from "../problems.js";
import { mayRepeat, RATING_KEY, ratingsMayRepeat, suspectRows } from "../repeats.js";
import type { Series } from "./census.js";

const KEYS = {
  items: ["id"],
  facets: ["item", "name"],
  given: ["item", "criterion"],
  similarities: ["item", "rater"],
  ratings: RATING_KEY,
};

export async function checkDuplicates(draft: Draft, census: Series[]): Promise<void> {
  for (const [table, key] of Object.entries(KEYS)) {
    const checked = draft.ratingsAreView && (table === "ratings" || table === "items");
    if (checked) continue;
    const suspect =
      table === "ratings" ? ratingsMayRepeat(draft.db, table, key, census) : mayRepeat(draft.db, table, key);
    if (!(await suspect)) continue;
    const repeats = await draft.db.query(`
      SELECT ${key} FROM ${suspectRows(table, key)} GROUP BY ${key} HAVING count(*) > 1
      ORDER BY ${key} LIMIT ${literal(draft.examples)}`);
    for (const repeat of repeats) {
      const fields = Object.entries(repeat).map(([name, value]) => `${name} ${quote(String(value))}`);
      draft.fail(`The study's ${table} hold ${fields.join(", ")} more than once. Keep one of them.`);
    }
  }
}

export async function checkDanglingIds(draft: Draft): Promise<void> {
  const links = [
    ["facets", "item", "items"],
    ["given", "item", "items"],
    ["similarities", "item", "items"],
    ["similarities", "rater", "raters"],
  ];
  for (const [table, column, target] of links) {
    const dangling = await draft.db.query<{ id: string }>(`
      SELECT DISTINCT ${column} AS id FROM ${table} t WHERE NOT EXISTS (SELECT 1 FROM ${target} WHERE id = t.${column})
      ORDER BY 1 LIMIT ${literal(draft.examples)}`);
    for (const { id } of dangling) {
      draft.fail(
        `The study's ${table} name the ${column} ${quote(String(id))}, which does not exist. Add or remove it.`,
      );
    }
  }
}
