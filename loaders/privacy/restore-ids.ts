import { literal } from "../../src/lib/database/sql.js";
import type { Draft } from "../../src/lib/reading/draft.js";
import { LABELLER } from "../../src/lib/reading/kinds/rater-names.js";
import { count, quoteAll } from "../../src/lib/reading/problems.js";
import { FORMULA } from "../../src/lib/tables/csv.js";
import { ITEM_IDS, PUBLISHED_ID, publishedIdSql } from "./published-id.js";
import { applyRenamed } from "./rewrite.js";

/** What version 0.1.0 wrote in place of a name inside an id. */
const OLD_PSEUDONYM = String.raw`(?:Person|Rater) \d+|\[name\]|\[e-mail address\]`;
const RATING_FIELDS = ["rater", "criterion", "method", "sample", "value", "status"];

/**
 * Files that were exported from the study's site name items as the site does: by a replaced id, or with the apostrophe
 * that keeps a spreadsheet from running one. This puts their rows on the study's own items.
 */
export async function restoreIds(draft: Draft): Promise<void> {
  const { db, manifest } = draft;
  const isExported = `(starts_with(id, '''') OR (starts_with(id, 'item-') AND regexp_full_match(id, '${PUBLISHED_ID}')))`;
  const exported = `SELECT id FROM (SELECT id FROM items UNION ALL SELECT item FROM decisions) WHERE ${isExported}`;
  if ((await db.query(`${exported} LIMIT 1`)).length > 0) {
    // An export may be older than the key.
    const forms = [...new Set([manifest.publish.key, undefined])].map((key) => publishedIdSql("id", key));
    const quoted = `CASE WHEN regexp_matches(id, ${literal(FORMULA.source)}) THEN '''' || id END`;
    await moveItems(
      draft,
      `SELECT * FROM (SELECT unnest([${[...forms, quoted]}]) AS stale, id AS fresh FROM (${ownIdsSql(draft)}))
       WHERE stale IN (${exported})`,
    );
  }
  if ((await db.query("SELECT 1 FROM decisions LIMIT 1")).length > 0) await restoreArbitrated(draft);
}

/** Call it last. An id that is still the site's stands for an item that the study no longer has. */
export async function warnOfLostIds(draft: Draft): Promise<void> {
  const isLabeller = (id: string): string => `regexp_matches(${id}, ${literal(LABELLER.source)})`;
  if ((await draft.db.query(`SELECT 1 FROM raters WHERE ${isLabeller("id")} LIMIT 1`)).length === 0) return;
  // Only beside other raters, since an export can also be looked at alone.
  const lost = await draft.db.query<{ id: string }>(`
    SELECT item AS id FROM ratings
    WHERE regexp_full_match(item, '${PUBLISHED_ID}') AND EXISTS (FROM ratings WHERE NOT ${isLabeller("rater")})
    GROUP BY item HAVING bool_and(${isLabeller("rater")}) ORDER BY 1`);
  if (lost.length === 0) return;
  const ids = lost.map(({ id }) => id);
  draft.warn(
    `Exported labels name ${count(ids.length, "item")} that the study does not have: ${quoteAll(ids, 3)}. ` +
      "An item's id or publish.key has changed since the export. Change it back, or correct those rows.",
  );
}

function ownIdsSql({ ratingsAreView }: Draft): string {
  return `SELECT id FROM items ${ratingsAreView ? "" : "UNION SELECT item FROM ratings"}`;
}

/** Version 0.1.0 exported "essay by Person 2". Where only one item fits the rest of such an id, it is that item. */
async function restoreArbitrated(draft: Draft): Promise<void> {
  const escaped = String.raw`regexp_replace(regexp_replace(id, ' #\d+$', ''), '[%_!]', '!\0', 'g')`;
  await moveItems(
    draft,
    `WITH old AS (
       SELECT item AS id FROM decisions WHERE regexp_matches(item, ${literal(OLD_PSEUDONYM)})
       EXCEPT SELECT item FROM ratings)
     SELECT stale, min(own.id) AS fresh
     FROM (SELECT id AS stale, regexp_replace(${escaped}, ${literal(OLD_PSEUDONYM)}, '%', 'g') AS pattern FROM old)
     JOIN (${ownIdsSql(draft)}) own ON own.id LIKE pattern ESCAPE '!' AND own.id NOT IN (FROM old)
     GROUP BY stale HAVING count(*) = 1`,
  );
}

/** `pairs` gives `stale` and `fresh` ids. What the study itself says of an item stands. */
async function moveItems(draft: Draft, pairs: string): Promise<void> {
  const { db } = draft;
  await db.run(`CREATE TABLE renamed AS ${pairs}`);
  if ((await db.query("SELECT 1 FROM renamed LIMIT 1")).length > 0) {
    await draft.storeRatings();
    draft.census = undefined;
    const dropKnown = (table: string, item: string, same: string[]): Promise<void> =>
      db.run(`
        DELETE FROM ${table} WHERE rowid IN (
          SELECT copy.rowid FROM ${table} copy JOIN renamed ON copy.${item} = stale JOIN ${table} own ON own.${item} = fresh
          ${same.map((column) => `AND own.${column} IS NOT DISTINCT FROM copy.${column}`).join(" ")})`);
    await db.run("DELETE FROM items WHERE id IN (SELECT stale FROM renamed)");
    await dropKnown("facets", "item", ["name"]);
    await dropKnown("given", "item", ["criterion", "value"]);
    await dropKnown("decisions", "item", ["criterion", "arbiter"]);
    await dropKnown("ratings", "item", RATING_FIELDS);
  }
  await applyRenamed(db, ITEM_IDS);
}
