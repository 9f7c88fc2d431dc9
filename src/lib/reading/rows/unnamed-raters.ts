import { literal, literals } from "../../database/sql.js";
import type { Draft } from "../draft.js";
import { KIND_WORDS, unnamedRater } from "../kinds/rater-names.js";
import { fieldSql, type Source } from "../tables/source.js";

/** Numbers each item's ratings that name no rater, after those of earlier files. Returns the last number used. */
export async function numberUnnamedRaters(draft: Draft, source: Source, used: number): Promise<number> {
  const { sheet, plan } = source;
  const named = fieldSql({ ...source, plan: { ...plan, made: new Map() } }, "rater");
  const key = (["item", "criterion", "method", "sample"] as const).map((field) => fieldSql(source, field, ""));
  const modelWords = [...KIND_WORDS].filter(([, kind]) => kind === "model").map(([word]) => word);
  const isModel = `lower(trim(${fieldSql(source, "kind", "")})) IN (${literals(modelWords)})`;
  await draft.db.run(`ALTER TABLE ${sheet.table} ADD COLUMN slot INTEGER`);
  await draft.db.run(`
    UPDATE ${sheet.table} SET slot = turn FROM (
      SELECT rowid AS own, ${used} + row_number() OVER (PARTITION BY concat_ws(chr(31), ${key}) ORDER BY rowid) AS turn
      FROM ${sheet.table} WHERE ${named} IS NULL AND NOT ${isModel}) turns WHERE ${sheet.table}.rowid = own`);
  plan.made.set("rater", `coalesce(${named}, ${literal(unnamedRater(""))} || slot::VARCHAR, 'model')`);
  const [{ last }] = await draft.db.query<{ last: number | null }>(`SELECT max(slot) AS last FROM ${sheet.table}`);
  return last ?? used;
}
