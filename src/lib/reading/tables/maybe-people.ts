import type { Database } from "../../database/database.js";
import { columnKey } from "../columns/names.js";
import type { Draft } from "../draft.js";
import { quoteAll } from "../problems.js";
import { fieldColumn, fieldSql, type Source } from "./source.js";

const FOR_PEOPLE = /^(?:annotator|reviewer|coder|labell?er|worker|participant|respondent|expert|user|e ?mail|name)\b/;

/**
 * A rater with no kind is a model. One from a column such as "annotator" may well be a person, though,
 * so it is listed in the table `maybe_people`, and its name is not published.
 */
export async function listMaybePeople(draft: Draft, sources: Source[]): Promise<void> {
  const { db, manifest } = draft;
  const declared = new Set(manifest.raters.map(({ id }) => id));
  for (const source of sources) {
    const column = fieldColumn(source, "rater");
    if (source.entry.table !== "ratings" || !FOR_PEOPLE.test(columnKey(column ?? ""))) continue;
    const found = await db.query<{ id: string }>(`
      SELECT ${fieldSql(source, "rater")} AS id FROM ${source.sheet.table}
      EXCEPT SELECT id FROM raters WHERE kind IS NOT NULL ORDER BY 1`);
    const unsure = found.filter(({ id }) => !declared.has(id));
    if (unsure.length === 0) continue;
    await db.run("CREATE TABLE IF NOT EXISTS maybe_people (id VARCHAR)");
    await db.insert("maybe_people", { id: "VARCHAR" }, unsure);
    draft.warn(
      `nothing says whether ${quoteAll(
        unsure.map(({ id }) => id),
        3,
      )} are people, so they count as models and are published under pseudonyms. ` +
        'Add a "kind" column of "human" or "model", or list the raters in a manifest.',
      { file: source.sheet.file, column },
    );
  }
}

export async function maybePeople(db: Database): Promise<Set<string>> {
  const listed = await db.query("SELECT 1 FROM duckdb_tables() WHERE table_name = 'maybe_people'");
  const rows = listed.length === 0 ? [] : await db.query<{ id: string }>("SELECT id FROM maybe_people");
  return new Set(rows.map(({ id }) => id));
}
