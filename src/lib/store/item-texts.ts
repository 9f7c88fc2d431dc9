import { group } from "d3-array";
import type { Row } from "../database/database.js";
import type { StudyData } from "../selection/study-data.js";
import type { Status } from "../study/tables.js";
import { sliceRows, type Test } from "./slices.js";
import { partsOf, textPartOf } from "./stored-tables.js";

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
        const slice = { table: "texts", part: file, where: [[{ column: "i", among: wanted }]] };
        for (const row of await sliceRows<ItemText>(study.store, slice)) found.set(row.i, row);
      },
    ),
  );
  return items.flatMap((item) => found.get(item) ?? []);
}

/** Each of these items with every rating that it has. */
export async function readRecords(study: StudyData, texts: ItemText[]): Promise<ItemRecord[]> {
  const { part } = await study.keys();
  const files = await Promise.all(
    Array.from(
      group(texts, ({ i }) => part[i]),
      ([file, rows]) => withRatings(study, file, rows),
    ),
  );
  const records = new Map(files.flat().map((record) => [record.item.i, record]));
  return texts.flatMap(({ i }) => records.get(i) ?? []);
}

/** An item with its parent or its traces. Given the id of the parent, this reads two small files and no more. */
export async function readFamily(study: StudyData, id: string, parent = id): Promise<ItemRecord[]> {
  const { store, catalogue } = study;
  const file = textPartOf(catalogue, parent);
  const inFile = (...tests: Test[]): Promise<ItemText[]> =>
    sliceRows(store, { table: "texts", part: file, where: [tests], order: ["i"] });
  const itself = { column: "item", among: [id] };
  const [found] = await inFile(itself);
  if (found) {
    const head = found.parent ?? found.item;
    const family = await inFile({ column: "item", among: [head] }, { column: "parent", among: [head] });
    return withRatings(
      study,
      file,
      family.filter((each) => (each.parent ?? each.item) === head),
    );
  }
  if (partsOf(catalogue, "texts") === 1) return [];
  const [row] = await sliceRows<ItemText>(store, { table: "items", columns: ["parent"], where: [[itself]] });
  return row?.parent && row.parent !== parent ? readFamily(study, id, row.parent) : [];
}

/** Ids and titles by item number, without any text. */
export async function readNames(study: StudyData, items: number[]): Promise<Map<number, ItemText>> {
  const where = items.length > 5000 ? [] : [[{ column: "i", among: items }]];
  const rows = await sliceRows<ItemText>(study.store, { table: "items", where });
  return new Map(rows.map((row) => [row.i, row]));
}

async function withRatings({ store }: StudyData, file: number, items: ItemText[]): Promise<ItemRecord[]> {
  const where = [[{ column: "item", among: items.map(({ item }) => item) }]];
  const rows = await sliceRows<Reason>(store, { table: "reasons", part: file, where });
  const byItem = group(rows, ({ item }) => item);
  return items.map((item) => ({ item, ratings: byItem.get(item.item) ?? [] }));
}
