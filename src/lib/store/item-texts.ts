import { group } from "d3-array";
import type { Row } from "../database/database.js";
import { literal, literals } from "../database/sql.js";
import type { StudyData } from "../selection/study-data.js";
import type { Status } from "../study/tables.js";
import { openWhole } from "./store.js";
import { partsOf, textPartSql } from "./stored-tables.js";

/** A row of `texts`; its other columns are facets. */
export type ItemText = Row & { i: number; item: string } & Record<
    "article" | "title" | "country" | "author" | "parent" | "sample" | "text",
    string | null
  >;

export interface Reason {
  item: string;
  rater: string;
  criterion: string;
  method: string;
  sample: string;
  value: number | null;
  status: Status;
  rationale: string | null;
  reference: number | null;
}

export interface ItemRecord {
  item: ItemText;
  ratings: Reason[];
}

/** Items in the order asked for. Only the files that hold them are read. */
export async function readItems(study: StudyData, items: number[]): Promise<ItemText[]> {
  const { part } = await study.keys();
  const found = new Map<number, ItemText>();
  await Promise.all(
    Array.from(
      group(items, (item) => part[item]),
      async ([file, wanted]) => {
        const texts = await study.store.open("texts", file);
        for (const row of await study.store.db.query<ItemText>(
          `SELECT * FROM ${texts} WHERE i IN (${literals(wanted)})`,
        ))
          found.set(row.i, row);
      },
    ),
  );
  return items.flatMap((item) => found.get(item) ?? []);
}

/** The same, each with every rating that it has. */
export async function readRecords(study: StudyData, items: number[]): Promise<ItemRecord[]> {
  const { part } = await study.keys();
  const texts = await readItems(study, items);
  const files = await Promise.all(
    Array.from(
      group(texts, ({ i }) => part[i]),
      ([file, rows]) => withRatings(study, file, rows),
    ),
  );
  const records = new Map(files.flat().map((record) => [record.item.i, record]));
  return items.flatMap((item) => records.get(item) ?? []);
}

/** An item with its parent or its traces. Given the id of the parent, this reads two small files and no more. */
export async function readFamily(study: StudyData, id: string, parent = id): Promise<ItemRecord[]> {
  const { store, catalogue } = study;
  const [{ file }] = await store.db.query<{ file: number }>(
    `SELECT ${textPartSql(catalogue, literal(parent))} AS file`,
  );
  const texts = await store.open("texts", file);
  const rows = await store.db.query<ItemText>(
    `SELECT * FROM ${texts} WHERE coalesce(parent, item) IN (SELECT coalesce(parent, item) FROM ${texts} WHERE item = ${literal(id)}) ORDER BY i`,
  );
  if (rows.length > 0) return withRatings(study, file, rows);
  if (partsOf(catalogue, "texts") === 1) return [];
  const [row] = await store.db.query<ItemText>(
    `SELECT parent FROM ${await openWhole(store, "items")} WHERE item = ${literal(id)}`,
  );
  return row?.parent && row.parent !== parent ? readFamily(study, id, row.parent) : [];
}

/** Ids and titles by item number, without any text. */
export async function readNames(study: StudyData, items: number[]): Promise<Map<number, ItemText>> {
  const where = items.length > 5000 ? "true" : `i IN (${literals(items)})`;
  const rows = await study.store.db.query<ItemText>(
    `SELECT * FROM ${await openWhole(study.store, "items")} WHERE ${where}`,
  );
  return new Map(rows.map((row) => [row.i, row]));
}

async function withRatings({ store }: StudyData, file: number, items: ItemText[]): Promise<ItemRecord[]> {
  const rows = await store.db.query<Reason>(
    `SELECT * FROM ${await store.open("reasons", file)} WHERE item IN (${literals(items.map(({ item }) => item))})`,
  );
  const byItem = group(rows, ({ item }) => item);
  return items.map((item) => ({ item, ratings: byItem.get(item.item) ?? [] }));
}
