import { enforceLimit, LIMITS } from "../../study/limits.js";
import { TABLE_COLUMNS } from "../../study/tables.js";
import type { Field } from "../columns/names.js";
import { has } from "../columns/plan.js";
import type { Draft } from "../draft.js";
import { kindOfWord } from "../kinds/rater-names.js";
import { quote, quoteAll } from "../problems.js";
import { cleaned, isMissingWord } from "./cell-sql.js";
import { fieldColumn, fieldSql, type Origin, placeOf, placeOfBoth, type Source } from "./source.js";

type Entry = Record<string, string | null> & { id: string };

/** Fills `articles` and `raters` from their own files, and from what ratings files say of their raters. */
export async function addArticlesAndRaters(draft: Draft, sources: Source[]): Promise<void> {
  const describesRaters = ({ entry, plan }: Source): boolean =>
    entry.table === "raters" || (entry.table === "ratings" && (has(plan, "kind") || has(plan, "family")));
  const articles = sources.filter(({ entry }) => entry.table === "articles");
  await addDirectory(draft, sources, articles, "articles", ["title", "text", "group", "url"]);
  await addDirectory(draft, sources, sources.filter(describesRaters), "raters", ["name", "kind", "family"]);
  for (const { entry, plan, sheet } of sources) {
    if ((entry.table !== "articles" && entry.table !== "raters") || plan.facets.size === 0) continue;
    draft.warn(`not read, as ${entry.table} have no such field: ${quoteAll([...plan.facets.keys()])}.`, {
      file: sheet.file,
      about: "columns",
      fix: "Map or ignore them in the manifest.",
    });
  }
}

async function addDirectory(
  draft: Draft,
  sources: Source[],
  own: Source[],
  table: "articles" | "raters",
  fields: Field[],
): Promise<void> {
  const noun = table === "articles" ? "article" : "rater";
  const entries = new Map<string, Entry>();
  const origins = new Map<string, Origin>();
  for (const source of own) {
    for (const { position, ...row } of await readEntries(draft, source, table, fields)) {
      const here = { source: source.index, position };
      const entry: Entry = entries.get(row.id) ?? { id: row.id };
      entries.set(row.id, entry);
      for (const field of fields) {
        const value = checked(draft, source, position, field, row[field]);
        const earlier = origins.get(`${field} ${row.id}`);
        if (value === null || value === entry[field]) continue;
        if (earlier) {
          const cause = `${noun} ${quote(row.id)} has both ${quote(entry[field] ?? "")} and ${quote(value)} as its ${field}.`;
          draft.fail(`${cause} Correct one.`, placeOfBoth(sources, earlier, here, field));
        }
        entry[field] = value;
        origins.set(`${field} ${row.id}`, here);
      }
    }
  }
  await draft.db.insert(table, TABLE_COLUMNS[table], [...entries.values()]);
}

async function readEntries(
  draft: Draft,
  source: Source,
  table: "articles" | "raters",
  fields: Field[],
): Promise<(Entry & { position: number })[]> {
  const { sheet, plan } = source;
  const id = table === "articles" ? "article" : "rater";
  const cells = fields.map((field) => `${fieldSql(source, field)} AS "${field}"`);
  const tidied = fields.map(
    (field) => `CASE WHEN NOT ${isMissingWord(`"${field}"`)} THEN ${cleaned(`"${field}"`)} END AS "${field}"`,
  );
  const most = LIMITS[table][0] * 10;
  const rows = await draft.db.query<Entry & { position: number }>(`
    SELECT id, position, ${tidied} FROM (
      SELECT ${fieldSql(source, id)} AS id, ${cells}, min(${sheet.position}) AS position FROM ${sheet.table}
      GROUP BY ${[id, ...fields].map((_, column) => column + 1)}) ORDER BY position LIMIT ${most}`);
  enforceLimit(
    table,
    rows.length < most ? new Set(rows.map((row) => row.id)).size : most,
    sheet.file,
    `Check its ${id} column.`,
  );
  // A wide file's kind and family hold for each of its raters.
  return has(plan, id)
    ? rows
    : rows.flatMap((row) => plan.wide.map((wide) => ({ ...row, id: wide.as?.rater ?? wide.name }) as typeof row));
}

function checked(draft: Draft, source: Source, position: number, field: Field, value: string | null): string | null {
  if (value === null) return null;
  const place = placeOf(source, position, fieldColumn(source, field));
  if (field === "kind") {
    const kind = kindOfWord(value);
    if (!kind)
      draft.fail(`${quote(value)} is not a kind of rater. Write "human" or "model", or rename the column.`, place);
    return kind ?? null;
  }
  if (field !== "url" || /^https?:\/\/\S+$/i.test(value)) return value;
  draft.warn(`${quote(value)} is not a web address, and is left out. Begin it with https://.`, place);
  return null;
}
