import { literal } from "../../src/lib/database/sql.js";
import type { Column } from "./rewrite.js";

export const PUBLISHED_ID = "item-[0-9a-f]{16}";

/** Every place where an item's id is stored. */
export const ITEM_IDS: Column[] = [
  ["items", "id"],
  ["items", "parent"],
  ["ratings", "item"],
  ["facets", "item"],
  ["given", "item"],
  ["similarities", "item"],
  ["decisions", "item"],
];

/**
 * SQL for what stands in for an id that is not published. It depends on nothing but the id and the key, so it outlasts
 * any other change to the study. Exported files hold these ids: the recipe must never change.
 */
export function publishedIdSql(id: string, key = ""): string {
  return `'item-' || left(sha256(${literal(`alignment-atlas item\n${key}\n`)} || ${id}), 16)`;
}
