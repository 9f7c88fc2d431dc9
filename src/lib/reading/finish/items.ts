import { literal } from "../../database/sql.js";
import { enforceLimit } from "../../study/limits.js";
import { resolveCountries } from "../countries.js";
import type { Draft } from "../draft.js";
import { count, quote, quoteAll } from "../problems.js";

/** Adds the items that are only mentioned, settles their countries, and passes parents' fields to their children. */
export async function finishItems(draft: Draft): Promise<void> {
  const { db } = draft;
  const rated = draft.ratingsAreView ? "" : "UNION SELECT item FROM ratings";
  const parented = await db.query("SELECT 1 FROM items WHERE parent IS NOT NULL LIMIT 1");
  if (rated || parented.length > 0)
    await db.run(`
    INSERT INTO items (id) SELECT id FROM (SELECT DISTINCT parent AS id FROM items WHERE parent IS NOT NULL ${rated}) mentioned
    WHERE NOT EXISTS (SELECT 1 FROM items WHERE items.id = mentioned.id) ORDER BY id`);
  const [found] = await db.query<{ items: number; children: number; countries: number }>(
    "SELECT count(*) AS items, count(parent) AS children, count(country) AS countries FROM items",
  );
  enforceLimit("items", found.items, draft.id, "Split the study.");
  if (found.countries > 0) await settleCountries(draft);
  if (found.children > 0) await inherit(draft);
}

async function settleCountries(draft: Draft): Promise<void> {
  const unknown = await resolveCountries(draft.db, "items");
  if (unknown.length === 0) return;
  const kept = count(unknown.length, "name that is not a known country", "names that are not known countries");
  draft.note(`Kept as written, and left off the map: ${kept} (${quoteAll(unknown, 20)}).`);
}

async function inherit(draft: Draft): Promise<void> {
  const { db } = draft;
  const nested = await db.query<{ id: string; parent: string }>(`
    SELECT child.id, child.parent FROM items child JOIN items above ON above.id = child.parent
    WHERE above.parent IS NOT NULL ORDER BY 1 LIMIT ${literal(draft.examples)}`);
  for (const { id, parent } of nested) {
    draft.fail(`Item ${quote(id)} has the parent ${quote(parent)}, which has a parent too. Name the topmost item.`);
  }
  const fields = ["article", "country", "cluster"];
  await db.run(`
    UPDATE items SET ${fields.map((field) => `${field} = coalesce(items.${field}, above.${field})`).join(", ")}
    FROM (SELECT id, ${fields.join(", ")} FROM items WHERE parent IS NULL) above WHERE above.id = items.parent`);
  await db.run(`
    INSERT INTO facets
    SELECT child.id, above.name, above.value FROM items child JOIN facets above ON above.item = child.parent
    WHERE NOT EXISTS (SELECT 1 FROM facets own WHERE own.item = child.id AND own.name = above.name) ORDER BY 1, 2`);
}
