import { literal } from "../../database/sql.js";
import { ITEM_FIELDS } from "../columns/names.js";
import { has } from "../columns/plan.js";
import { resolveCountries } from "../countries.js";
import type { Draft } from "../draft.js";
import { count, quote, quoteAll } from "../problems.js";
import { mayRepeat } from "../repeats.js";
import { cleaned } from "./cell-sql.js";
import { findConflicts } from "./conflicts.js";
import { type Facet, findFacets } from "./facets.js";
import { fieldSql, NO_TEXT, placeOfBoth, type Source, unfoldedSql } from "./source.js";

/** Fills `items` and `facets` from every source that names items. A value need stand on only one of an item's rows. */
export async function addItems(draft: Draft, sources: Source[], answers: Map<Source, string>): Promise<void> {
  const { db } = draft;
  const own = sources.filter((source) => answers.has(source) || source.entry.table === "items");
  if (own.length === 0) return;
  const fields: string[] = ITEM_FIELDS.filter(
    (field) => own.some(({ plan }) => has(plan, field)) || (field === "title" && own.some(hasQuestions)),
  );
  let facets = findFacets(draft, own);
  const columns = [...fields, ...facets.map(({ column }) => column)];
  await db.run(`CREATE TABLE facts AS ${own.map((source) => factsSql(source, fields, facets)).join(" UNION ALL ")}`);
  if (fields.includes("country")) {
    await db.run("UPDATE facts SET country = NULL WHERE lower(country) IN ('n/a', '#n/a', '-')");
    await resolveCountries(db, "facts");
  }
  await warnOfUnlistedItems(draft, own);

  let merged = "facts";
  if (await mayRepeat(db, "facts", ["item"])) {
    const varying = await findVarying(draft, columns);
    for (const field of fields.filter((field) => varying.has(field))) await reportField(draft, sources, field);
    for (const facet of facets.filter(({ column }) => varying.has(column))) await reportFacet(draft, sources, facet);
    facets = facets.filter(({ column }) => !varying.has(column));
    const earliest = columns.map(
      (name) => `, arg_min(${name}, source * 1e12 + position) FILTER (WHERE ${name} IS NOT NULL) AS ${name}`,
    );
    await db.run(
      `CREATE TABLE merged AS SELECT item, 0 AS source, min(source * 1e12 + position) AS position ${earliest.join("")} FROM facts GROUP BY item`,
    );
    merged = "merged";
  }
  const [{ loaded }] = await db.query<{ loaded: number }>("SELECT count(*) AS loaded FROM items");
  if (loaded > 0 && fields.length > 0) {
    const updates = fields.map((field) => `${field} = coalesce(m.${field}, items.${field})`);
    await db.run(`UPDATE items SET ${updates} FROM ${merged} m WHERE m.item = items.id`);
  }
  await db.run(`
    INSERT INTO items (${["id", ...fields]}) SELECT ${["item", ...fields]} FROM ${merged}
    ${loaded > 0 ? "WHERE item NOT IN (SELECT id FROM items)" : ""} ORDER BY source, position`);
  for (const { name, column } of facets) {
    await db.run(
      `INSERT INTO facets SELECT item, ${literal(name)}, ${column} FROM ${merged} WHERE ${column} IS NOT NULL ORDER BY source, position`,
    );
  }
  await db.run("DROP TABLE facts; DROP TABLE IF EXISTS merged");
}

/** A form whose header has a row of its questions, which are then its items' titles. */
function hasQuestions({ sheet, plan }: Source): boolean {
  return plan.layout === "item-columns" && sheet.questions !== undefined && plan.wide.every(({ as }) => !as);
}

/** What a source says of its items: each distinct statement once, and only then cleaned. */
function factsSql(source: Source, fields: string[], facets: Facet[]): string {
  const cells = new Map([
    ...ITEM_FIELDS.filter((field) => fields.includes(field)).map((field) => [field, fieldSql(source, field)] as const),
    ...facets.map(({ column, cells }) => [column, cells.get(source) ?? NO_TEXT] as const),
  ]);
  if (hasQuestions(source)) {
    cells.set("title", `unnest([${source.plan.wide.map(({ column }) => literal(source.sheet.questions?.[column]))}])`);
  }
  const written = [...cells].map(([name, sql]) => `, ${sql} AS ${name}`).join("");
  const tidied = [...cells.keys()].map((name) => `, ${cleaned(name)} AS ${name}`).join("");
  return `
    SELECT item, ${source.index} AS source, position ${tidied} FROM (
      SELECT ${["item", ...cells.keys()]}, min(position) AS position FROM (
        SELECT ${source.sheet.position} AS position, ${unfoldedSql(source, "item")} AS item ${written} FROM ${source.sheet.table})
      GROUP BY ${["item", ...cells.keys()]})`;
}

async function findVarying(draft: Draft, columns: string[]): Promise<Set<string>> {
  if (columns.length === 0) return new Set();
  const [varies] = await draft.db.query(`
    SELECT ${columns.map((name) => `bool_or(${name}) AS ${name}`)}
    FROM (SELECT ${columns.map((name) => `min(${name}) <> max(${name}) AS ${name}`)} FROM facts GROUP BY item)`);
  return new Set(columns.filter((name) => varies[name]));
}

async function reportField(draft: Draft, sources: Source[], field: string): Promise<void> {
  for (const { key, first, second } of await findConflicts(draft, "facts", ["item"], field)) {
    const cause = `item ${quote(key.item)} has both ${quote(first.shown)} and ${quote(second.shown)} as its ${field}.`;
    const fix = "If these are two items, give them two ids.";
    const join = `Or join the columns in a manifest: "columns: {item: [item, ${field}]}".`;
    const place = { ...placeOfBoth(sources, first, second, field), about: "columns" as const, fix: join };
    if (field === "text" || field === "title") draft.warn(`${cause} The first is shown. ${fix}`, place);
    else draft.fail(`${cause} Correct one. ${fix}`, place);
  }
}

async function reportFacet(draft: Draft, sources: Source[], { name, column }: Facet): Promise<void> {
  const [{ key, first, second }] = await findConflicts(draft, "facts", ["item"], column);
  draft.warn(
    `differs within item ${quote(key.item)} (${quote(first.shown)}, ${quote(second.shown)}), so it does not describe items and is not read.`,
    {
      ...placeOfBoth(sources, first, second, name),
      about: "columns",
      fix: 'In a manifest, map it to the rationale, sample or method, join it to the item, or list it under "ignore:".',
    },
  );
}

/** An id that an items file lacks is often a slip, such as 7 for 007. */
async function warnOfUnlistedItems(draft: Draft, sources: Source[]): Promise<void> {
  const lists = sources.filter(({ entry }) => entry.table === "items");
  if (lists.length === 0) return;
  for (const { index, sheet } of sources.filter((source) => !lists.includes(source))) {
    const unlisted = await draft.db.query<{ item: string; n: number }>(`
      SELECT item, count(*) OVER () AS n FROM (SELECT item FROM facts WHERE source = ${index}
        EXCEPT SELECT item FROM facts WHERE source IN (${lists.map((list) => list.index)})) ORDER BY item LIMIT 5`);
    if (unlisted.length === 0) continue;
    const such = quoteAll(unlisted.map(({ item }) => item));
    draft.warn(
      `rates ${count(unlisted[0].n, "item")} that no items file lists, such as ${such}. Check that the ids match.`,
      { file: sheet.file },
    );
  }
}
